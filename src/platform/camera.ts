/** Towards the person holding the phone, or away from them. */
export type Facing = 'user' | 'environment';

const REOPEN_PAUSE_MS = 500;
/** Another app, or a call, may hold the camera for a moment longer. */
const REOPEN_TRIES = 10;

export function openCamera(facing: Facing): Promise<MediaStream> {
  return navigator.mediaDevices.getUserMedia({
    video: { facingMode: facing, width: { ideal: 1280 }, height: { ideal: 720 } },
  });
}

export function closeCamera(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

const errorName = (error: unknown): string => (error instanceof Error ? error.name : '');

export function cameraTrouble(error: unknown): string {
  if (!isSecureContext) return 'Browsers allow the camera only on https.';
  if (errorName(error) === 'NotAllowedError')
    return 'The camera was refused. You can allow it in the browser’s settings.';
  return errorName(error) === 'NotFoundError' ? 'This device has no camera.' : 'The camera could not be started.';
}

const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume, REOPEN_PAUSE_MS));

async function reopenCamera(facing: Facing, signal: AbortSignal): Promise<MediaStream | undefined> {
  for (let tries = 1; ; tries++) {
    do await pause();
    while (document.hidden && !signal.aborted);
    if (signal.aborted) return undefined;
    try {
      return await openCamera(facing);
    } catch (error) {
      if (tries === REOPEN_TRIES || errorName(error) === 'NotAllowedError') throw error;
    }
  }
}

/** Resolves when the stream's track ends or `signal` aborts. */
function show(stream: MediaStream, video: HTMLVideoElement, signal: AbortSignal): Promise<void> {
  return new Promise((over) => {
    const showing = new AbortController();
    const finish = (): void => {
      showing.abort();
      closeCamera(stream);
      over();
    };
    // A page that was in the background may come back paused, or with a dead track and no event to say so.
    const resume = (): void => {
      if (signal.aborted || !stream.active) finish();
      // Playing is refused only when it is interrupted, and the next resume tries again.
      else video.play().catch(() => undefined);
    };
    signal.addEventListener('abort', finish, { signal: showing.signal });
    stream.getVideoTracks()[0]?.addEventListener('ended', finish, { signal: showing.signal });
    document.addEventListener('visibilitychange', resume, { signal: showing.signal });
    // The screen may have been left, or the other camera chosen, while the permission prompt was up.
    if (!signal.aborted) video.srcObject = stream;
    resume();
  });
}

/** Shows a camera in a video element until `signal` aborts, opening it again whenever the phone takes it away. */
export async function runCamera(video: HTMLVideoElement, facing: Facing, signal: AbortSignal): Promise<void> {
  let stream: MediaStream | undefined = await openCamera(facing);
  while (stream) {
    await show(stream, video, signal);
    stream = await reopenCamera(facing, signal);
  }
}
