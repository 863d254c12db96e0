import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { frameCatcher } from '../../exchange/frames';
import type { Bytes } from '../../exchange/share';
import { cameraTrouble } from '../../platform/camera';
import { scanCodes } from '../../platform/qr-reader';
import { keepAwake } from '../../platform/wake-lock';
import { explain } from '../../state/notices';
import { Callout } from '../../ui/Panel';

export function Viewfinder({ onPacked }: { onPacked: (packed: Bytes) => unknown }): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const [progress, setProgress] = useState(0);
  const [hint, setHint] = useState('Point at the code on the other phone, and hold still.');
  const [trouble, setTrouble] = useState<string>();

  useLayoutEffect(() => {
    const screen = video.current;
    if (!screen) return undefined;
    const leaving = new AbortController();
    leaving.signal.addEventListener('abort', keepAwake());
    const catchFrame = frameCatcher();
    function onCode(text: string): void {
      try {
        const caught = catchFrame(text);
        if (caught.foreign) {
          setHint('That code is not a Bismuth share. On the other phone, open Log and tap Share.');
          return;
        }
        setHint('Reading. Keep the code in view.');
        setProgress(caught.progress);
        if (caught.packed) onPacked(caught.packed);
      } catch (error) {
        setHint(explain(error));
      }
    }
    scanCodes(screen, { facing: 'environment', signal: leaving.signal, onCode }).catch((error) => {
      leaving.abort();
      setTrouble(cameraTrouble(error));
    });
    return () => leaving.abort();
  }, []);

  if (trouble) {
    return (
      <Callout tone="gold">
        <p>{trouble} Ask for the share as a file or as text instead.</p>
      </Callout>
    );
  }
  const percent = Math.round(progress * 100);
  return (
    <div class="stack tight">
      <div class="viewfinder">
        <video ref={video} muted playsInline />
        <svg viewBox="0 0 100 100" role="progressbar" aria-label="Share received" aria-valuenow={percent}>
          <circle cx="50" cy="50" r="46" />
          <circle cx="50" cy="50" r="46" pathLength="100" stroke-dasharray={`${percent} 100`} />
        </svg>
      </div>
      <p aria-live="polite">{hint}</p>
    </div>
  );
}
