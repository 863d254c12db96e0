import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

const DOUBLE_TAP_MS = 400;

export interface ButtonProps {
  /** A returned promise holds off further taps until it settles. */
  onClick: () => unknown;
  look?: 'main' | 'strong' | 'quiet' | 'danger';
  icon?: LucideIcon;
  /** The accessible name, where there is no text or the text is too short. */
  label?: string;
  disabled?: boolean;
  /** Ignores the second half of a double tap. */
  once?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, look, icon: Icon, label, disabled, once, children }: ButtonProps): VNode {
  const held = useRef(false);
  const [resting, setResting] = useState(false);
  async function press(): Promise<void> {
    if (held.current) return;
    held.current = true;
    if (once) setResting(true);
    try {
      await Promise.all([onClick(), once && new Promise((rested) => setTimeout(rested, DOUBLE_TAP_MS))]);
    } finally {
      held.current = false;
      setResting(false);
    }
  }
  return (
    <button
      type="button"
      class={`button ${look ?? ''} ${children ? '' : 'icon'}`}
      aria-label={label}
      aria-disabled={resting || undefined}
      disabled={disabled}
      onClick={press}
    >
      {Icon && <Icon aria-hidden="true" />}
      {children}
    </button>
  );
}

export function LinkButton({
  to,
  look,
  icon: Icon,
  label,
  children,
}: Omit<ButtonProps, 'onClick'> & { to: string }): VNode {
  return (
    <a class={`button ${look ?? ''} ${children ? '' : 'icon'}`} href={`#/${to}`} aria-label={label}>
      {Icon && <Icon aria-hidden="true" />}
      {children}
    </a>
  );
}
