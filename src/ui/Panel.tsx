import { EyeOff, Info, TriangleAlert } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './Icon';

export type Tone = 'cyan' | 'gold' | 'rose' | 'violet' | 'good' | 'bad' | 'muted';

interface PanelProps {
  title?: string;
  /** Sits across from the title. */
  aside?: ComponentChildren;
  /** Marks it as something that players must not see. */
  secret?: boolean;
  children?: ComponentChildren;
}

export function Panel({ title, aside, secret, children }: PanelProps): VNode {
  return (
    <section class={`panel stack ${secret ? 'secret' : ''}`}>
      {title && (
        <div class="panel-head">
          <h2>{title}</h2>
          {secret && <SecretTag />}
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}

export function SecretTag({ children = 'GM only' }: { children?: string }): VNode {
  return (
    <span class="tag tone-gold">
      <Icon shape={EyeOff} size={13} />
      {children}
    </span>
  );
}

export function Tag({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return <span class={`tag tone-${tone}`}>{children}</span>;
}

export function Callout({ tone = 'cyan', children }: { tone?: Tone; children: ComponentChildren }): VNode {
  return (
    <div class={`callout tone-${tone}`}>
      <Icon shape={tone === 'bad' || tone === 'rose' ? TriangleAlert : Info} size={18} />
      <div class="stack tight">{children}</div>
    </div>
  );
}

export function Facts({ facts }: { facts: readonly (readonly [term: string, value: ComponentChildren])[] }): VNode {
  return (
    <dl class="facts">
      {facts.map(([term, value], index) => (
        <div key={index}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
