import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import encodeQR from 'qr';
import type { Bytes } from '../../exchange/packed';
import { framesOf, type Pitch } from '../../sync/frames';

const QUIET_MODULES = 4;
const PIXELS_PER_MODULE = 6;

const MASKS = 8;

function paint(canvas: HTMLCanvasElement | null, text: string, mask?: number): void {
  const modules = encodeQR(text, 'raw', { ecc: 'low', border: QUIET_MODULES, mask });
  const pen = canvas?.getContext('2d');
  if (!canvas || !pen) return;
  canvas.width = canvas.height = modules.length * PIXELS_PER_MODULE;
  pen.scale(PIXELS_PER_MODULE, PIXELS_PER_MODULE);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, modules.length, modules.length);
  for (const [y, row] of modules.entries()) for (const [x, dark] of row.entries()) if (dark) pen.rect(x, y, 1, 1);
  pen.fillStyle = '#000';
  pen.fill();
}

export function StillCode({ text, label }: { text: string; label: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paint(canvas.current, text), [text]);
  return <canvas ref={canvas} class="still-code" role="img" aria-label={label} />;
}

export function AnimatedCode({ packed, pitch }: { packed: Bytes; pitch: Pitch }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const frameText = framesOf(packed, pitch);
    let frame = 0;
    // Choosing the best mask is most of the work, and gains little on compressed bytes.
    const advance = (): void => paint(canvas.current, frameText(frame), frame++ % MASKS);
    advance();
    const timer = setInterval(advance, 1000 / pitch.framesPerSecond);
    return () => clearInterval(timer);
  }, [packed, pitch]);
  return <canvas ref={canvas} class="sync-code" role="img" aria-label="Sync code" />;
}
