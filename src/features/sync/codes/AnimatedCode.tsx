import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import encodeQR from 'qr';
import { type Density, framesOf } from '../../../sync/frames';
import type { ShownCode } from './shown-code';

const QUIET_MODULES = 4;
const BLACK = Uint8Array.of(0, 0, 0);

const MASKS = 8;

/** A pixel for each module. The styles enlarge it. */
function paint(canvas: HTMLCanvasElement | null, text: string, mask?: number): void {
  if (!canvas) return;
  const modules = encodeQR(text, 'raw', { ecc: 'low', border: QUIET_MODULES, mask });
  const size = modules.length;
  const picture = new ImageData(size, size);
  picture.data.fill(255);
  modules.forEach((row, y) => {
    row.forEach((dark, x) => {
      if (dark) picture.data.set(BLACK, (y * size + x) * 4);
    });
  });
  canvas.width = canvas.height = size;
  canvas.getContext('2d')?.putImageData(picture, 0, 0);
}

export function StillCode({ text, label }: { text: string; label: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paint(canvas.current, text), [text]);
  return <canvas ref={canvas} class="still-code" role="img" aria-label={label} />;
}

export function AnimatedCode({ code, density }: { code: ShownCode; density: Density }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const frameText = framesOf(code.bytes, density);
    let frame = 0;
    // Choosing the best mask is most of the work, and gains little on compressed bytes.
    const advance = (): void => paint(canvas.current, frameText(frame), frame++ % MASKS);
    advance();
    const timer = setInterval(advance, 1000 / density.framesPerSecond);
    return () => clearInterval(timer);
  }, [code.bytes, density]);
  return <canvas ref={canvas} class="sync-code" role="img" aria-label="Sync code" aria-busy={!code.isCurrent} />;
}
