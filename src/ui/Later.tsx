import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Few enough that a tap never waits long behind them. */
const AT_A_TIME = 2;

const waiting = new Set<(due: true) => void>();
let isDrawing = false;

function drawInNextFrame(): void {
  isDrawing = waiting.size > 0;
  if (!isDrawing) return;
  requestAnimationFrame(() => {
    for (const draw of [...waiting].slice(0, AT_A_TIME)) {
      waiting.delete(draw);
      draw(true);
    }
    drawInNextFrame();
  });
}

/** For what starts below the fold. It is drawn once the top of the screen has been painted, in turn with its like. */
export function Later({ children }: { children: ComponentChildren }): ComponentChildren {
  const [due, draw] = useState(false);
  useLayoutEffect(() => {
    waiting.add(draw);
    // The coming frame is for the top of the screen.
    if (!isDrawing) requestAnimationFrame(drawInNextFrame);
    isDrawing = true;
    return () => waiting.delete(draw);
  }, []);
  return due ? children : null;
}
