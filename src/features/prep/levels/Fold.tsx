import { ChevronRight } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../../../ui/Icon';
import { unfolded } from '../place';

interface FoldProps {
  id: string;
  title: string;
  /** Until the GM opens or folds it. */
  startsOpen?: boolean;
  tools?: ComponentChildren;
  /** Drawn, and so read, only while it is open. */
  children: ComponentChildren;
}

export function Fold({ id, title, startsOpen = false, tools, children }: FoldProps): VNode {
  const isOpen = unfolded(id).value ?? startsOpen;
  function toggle(): void {
    unfolded(id).value = !isOpen;
  }
  return (
    <section id={id} class="stack tight">
      <div class="prep-fold">
        <h2>
          <button type="button" aria-expanded={isOpen} onClick={toggle}>
            <Icon shape={ChevronRight} />
            <span>{title}</span>
          </button>
        </h2>
        {tools}
      </div>
      {isOpen && children}
    </section>
  );
}
