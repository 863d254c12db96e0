import { SwitchCamera } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CODE_VERSION } from '../../exchange/packed';
import { cameraTrouble, type Facing } from '../../platform/camera';
import { remembered } from '../../platform/remembered';
import { loadDecoder, scanCodes } from '../../platform/scan';
import { explain } from '../../state/notices';
import { frameCatcher } from '../../sync/frames';
import { Button } from '../../ui/Button';
import type { Inbox } from './inbox';

const chosenCamera = remembered<Facing>('phone', 'camera');

interface ViewfinderProps {
  inbox: Inbox;
  /** What to do, until there is something else to say. */
  prompt: string;
  /** It has the screen to itself. */
  large?: boolean;
  /** Sits beside the picture, above the hint. */
  children?: ComponentChildren;
}

export function Viewfinder({ inbox, prompt, large, children }: ViewfinderProps): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const [catchFrame] = useState(frameCatcher);
  const [percent, setPercent] = useState(0);
  const [hint, setHint] = useState<string>();
  const [trouble, setTrouble] = useState<string>();
  const facing = chosenCamera.value ?? 'environment';

  function onCode(text: string): void {
    try {
      const caught = catchFrame(text);
      // An invite has the app's address beside it.
      if (caught.frame === 'foreign') setHint((now) => now ?? 'That is not a Bismuth code.');
      if (caught.frame !== 'caught') return;
      const { packed: bytes, progress } = caught;
      setPercent(bytes ? 0 : Math.round(progress * 100));
      setHint(bytes ? undefined : 'Reading. Keep the code in view.');
      if (bytes) void inbox.task.run((report) => inbox.receive([{ version: CODE_VERSION, bytes }], report));
    } catch (error) {
      setHint(explain(error));
    }
  }

  useLayoutEffect(() => {
    if (!video.current) return undefined;
    const leaving = new AbortController();
    setTrouble(undefined);
    scanCodes(video.current, { facing, signal: leaving.signal, onCode }).catch((error) => {
      if (!leaving.signal.aborted) setTrouble(cameraTrouble(error));
    });
    return () => leaving.abort();
  }, [facing]);

  // While the camera starts. If it fails, the scan says so.
  useEffect(() => void loadDecoder().catch(() => undefined), []);

  function turn(): void {
    chosenCamera.value = facing === 'user' ? 'environment' : 'user';
  }

  return (
    <div class={`scanner ${large ? 'large' : ''}`}>
      <div class={`viewfinder ${facing}`} hidden={!!trouble}>
        <video ref={video} muted playsInline />
        <svg viewBox="0 0 100 100" role="progressbar" aria-label="Code received" aria-valuenow={percent}>
          <circle cx="50" cy="50" r="46" />
          <circle cx="50" cy="50" r="46" pathLength="100" stroke-dasharray={`${percent} 100`} />
        </svg>
        <Button icon={SwitchCamera} label={`Use the ${facing === 'user' ? 'back' : 'front'} camera`} onClick={turn} />
      </div>
      <div class="stack tight">
        {children}
        <p class={trouble ? 'tone-gold toned' : 'muted'} aria-live="polite">
          {trouble ? `${trouble} Swap codes as text or as a file instead.` : (hint ?? prompt)}
        </p>
      </div>
    </div>
  );
}
