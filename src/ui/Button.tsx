import type { IconNode } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useObstacle } from './forms/Form';
import { Icon } from './Icon';
import { useOnce } from './once';

export interface ButtonProps {
  /** A returned promise holds off further taps until it settles. */
  onClick: () => unknown;
  look?: 'main' | 'strong' | 'quiet' | 'danger';
  icon?: IconNode;
  /** The accessible name, where there is no text or the text is too short. */
  label?: string;
  disabled?: boolean;
  /** It acts on the fields around it, so an invalid one disables it. Main and strong buttons do, unless told not to. */
  submits?: boolean;
  /** Each tap counts, however quick. Otherwise a double tap is one. */
  rapid?: boolean;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): VNode {
  const { onClick, look, icon, label, disabled, rapid, children } = props;
  const { submits = look === 'main' || look === 'strong' } = props;
  const once = useOnce();
  const obstacle = useObstacle();
  return (
    <button
      type="button"
      class={`button ${look ?? ''} ${children ? '' : 'icon'}`}
      aria-label={label}
      data-rapid={rapid || undefined}
      disabled={disabled || (submits && !!obstacle)}
      aria-disabled={once.working}
      onClick={() => once.run(onClick)}
    >
      {icon && <Icon shape={icon} />}
      {children}
    </button>
  );
}

export function LinkButton({ to, look, icon, label, children }: Omit<ButtonProps, 'onClick'> & { to: string }): VNode {
  return (
    <a class={`button ${look ?? ''} ${children ? '' : 'icon'}`} href={`#/${to}`} aria-label={label}>
      {icon && <Icon shape={icon} />}
      {children}
    </a>
  );
}
