import type { ComponentChildren, VNode } from 'preact';
import { useOnce } from './once';

interface ItemProps {
  picture?: ComponentChildren;
  title: string;
  detail?: ComponentChildren;
  aside?: ComponentChildren;
  /** A route to link to, or something to do. */
  onOpen: string | (() => unknown);
}

/** A tappable line of a list. */
export function Item({ picture, title, detail, aside, onOpen }: ItemProps): VNode {
  const once = useOnce();
  const content = (
    <>
      {picture}
      <span class="item-text">
        <strong>{title}</strong> {detail && <span class="muted">{detail}</span>}
      </span>
      {aside}
    </>
  );
  return (
    <li>
      {typeof onOpen === 'string' ? (
        <a class="item" href={`#/${onOpen}`}>
          {content}
        </a>
      ) : (
        <button type="button" class="item" aria-disabled={once.working} onClick={() => once.run(onOpen)}>
          {content}
        </button>
      )}
    </li>
  );
}
