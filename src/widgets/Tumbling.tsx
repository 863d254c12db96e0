import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { claimRoll } from '../state/choices/shown';
import { setting } from '../state/settings';
import { Thrown } from '../ui/dice/Die';
import './tumbling.css';

interface TumblingProps {
  /** The entry whose dice are inside. */
  id: string;
  class: string;
  children: ComponentChildren;
}

/** Sets a new result in motion. It is all in the page from the start, so nothing waits for that, and a tap ends it. */
export function Tumbling({ id, class: classes, children }: TumblingProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [isMoving, setMoving] = useState(() => claimRoll(id));
  useEffect(() => {
    if (!isMoving) return;
    const listening = new AbortController();
    const settle = (): void => setMoving(false);
    for (const event of ['pointerdown', 'keydown']) addEventListener(event, settle, { signal: listening.signal });
    const motions = element.current?.getAnimations({ subtree: true }) ?? [];
    void Promise.allSettled(motions.map(({ finished }) => finished)).then(settle);
    return () => listening.abort();
  }, [isMoving]);
  // Real dice have landed on the table already.
  const isThrown = isMoving && !setting('realDice');
  return (
    <div ref={element} class={`${classes} ${isMoving ? 'tumbling' : ''} ${isThrown ? 'thrown' : ''}`}>
      <Thrown.Provider value={isThrown}>{children}</Thrown.Provider>
      {isThrown && <div class="curtain" />}
    </div>
  );
}
