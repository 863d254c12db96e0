import { Aperture, SwitchCamera } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CODE_VERSION } from '../../../exchange/packed';
import { ASKS_EACH_LAUNCH, cameraTrouble, type Facing, rearLenses } from '../../../platform/camera';
import { isIphone } from '../../../platform/install';
import { remembered } from '../../../platform/remembered';
import { scanCodes } from '../../../platform/scan';
import { explain } from '../../../state/notices';
import { frameCatcher } from '../../../sync/frames';
import { Button } from '../../../ui/Button';
import type { Inbox } from '../arrivals/inbox';

const chosenCamera = remembered<Facing>('phone', 'camera');
const chosenLens = remembered<string>('phone', 'lens');

/** The rear lens that a phone picks for itself often cannot focus close up. */
function LensButton({ inUse }: { inUse: string }): VNode | null {
  const [lenses, setLenses] = useState<string[]>([]);
  useEffect(() => void rearLenses().then((found) => setLenses(found.map(({ label }) => label))), [inUse]);
  if (lenses.length < 2) return null;
  // From the one asked for, or a lens that will not start could never be passed.
  const next = (lenses.indexOf(lenses.find((lens) => lens === chosenLens.value) ?? inUse) + 1) % lenses.length;
  function change(): void {
    chosenLens.value = lenses[next];
  }
  return (
    <Button icon={Aperture} onClick={change}>
      Blurred? Try lens {next + 1} of {lenses.length}
    </Button>
  );
}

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
  const [track, setTrack] = useState<MediaStreamTrack>();
  const [attempt, setAttempt] = useState(0);
  const lens = chosenLens.value;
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
    scanCodes(video.current, { camera: { facing, lens }, signal: leaving.signal, onCode, onOpen: setTrack }).catch(
      (error) => {
        if (!leaving.signal.aborted) setTrouble(cameraTrouble(error));
      },
    );
    return () => leaving.abort();
  }, [facing, lens, attempt]);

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
          {trouble ? `${trouble} To swap codes as text or as a file, tap No camera.` : (hint ?? prompt)}
        </p>
        {isIphone() && !trouble && (large || !track) && <p class="muted">{ASKS_EACH_LAUNCH}</p>}
      </div>
      {trouble && <Button onClick={() => setAttempt(attempt + 1)}>Try the camera again</Button>}
      {/* The lens that was chosen may be the trouble. */}
      {track && facing === 'environment' && <LensButton inUse={track.label} />}
    </div>
  );
}
