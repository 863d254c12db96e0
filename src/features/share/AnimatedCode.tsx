import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import encodeQR from 'qr';
import { framesOf, type Pitch } from '../../exchange/frames';
import type { Bytes } from '../../exchange/share';
import { keepAwake } from '../../platform/wake-lock';

const QUIET_MODULES = 4;
const PIXELS_PER_MODULE = 6;

function paint(canvas: HTMLCanvasElement, text: string): void {
  const modules = encodeQR(text, 'raw', { ecc: 'low', border: QUIET_MODULES });
  canvas.width = canvas.height = modules.length * PIXELS_PER_MODULE;
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.scale(PIXELS_PER_MODULE, PIXELS_PER_MODULE);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, modules.length, modules.length);
  pen.fillStyle = '#000';
  for (const [y, row] of modules.entries()) for (const [x, dark] of row.entries()) if (dark) pen.fillRect(x, y, 1, 1);
}

export function AnimatedCode({ packed, pitch }: { packed: Bytes; pitch: Pitch }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(keepAwake, []);
  useLayoutEffect(() => {
    const frameText = framesOf(packed, pitch);
    let frame = 0;
    const advance = (): void => void (canvas.current && paint(canvas.current, frameText(frame++)));
    advance();
    const timer = setInterval(advance, 1000 / pitch.framesPerSecond);
    return () => clearInterval(timer);
  }, [packed, pitch]);
  return <canvas ref={canvas} class="share-code" role="img" aria-label="Share code" />;
}
