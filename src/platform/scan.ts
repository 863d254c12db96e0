import { type CameraChoice, CameraFault, closeCamera, isRefusal, openCamera } from './camera';
import { codesIn, middleOf, startDecoder } from './qr-reader';

const LOOK_EVERY_MS = 20;
const FROZEN_AFTER_MS = 3000;
/** A camera that stops sooner than this has not recovered. */
const STEADY_AFTER_MS = 5000;
const MOST_FALSE_STARTS = 3;
const REOPEN_PAUSE_MS = 500;
/** Another app, or a call, may hold the camera for a moment longer. */
const REOPEN_TRIES = 10;
const MOST_REJECTED_IN_A_ROW = 5;

interface Scan {
  camera: CameraChoice;
  /** Ends the scan and frees the camera. To change camera, abort and scan again. */
  signal: AbortSignal;
  onCode: (text: string) => void;
  /** Told each time that a camera has been opened. */
  onOpen: (track?: MediaStreamTrack) => void;
}

const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** Reads a stream until it ends, freezes or stays muted. Returns for how many milliseconds it gave pictures. */
async function readWhileLive(video: HTMLVideoElement, stream: MediaStream, { signal, onCode }: Scan): Promise<number> {
  const opened = performance.now();
  let [lasted, waited, rejected] = [0, 0, 0];
  let lastRead: number | undefined;
  video.srcObject = stream;
  // It looks rather than listens, since a page may come back from the background with no event to say what it lost.
  for (; !signal.aborted && stream.active && waited < FROZEN_AFTER_MS; await pause(LOOK_EVERY_MS)) {
    if (document.hidden) continue;
    // Playing is refused only when it is interrupted, and the next look tries again.
    if (video.paused) video.play().catch(() => undefined);
    const hasPicture = video.readyState >= video.HAVE_CURRENT_DATA && video.videoWidth > 0;
    if (!hasPicture || video.currentTime === lastRead || stream.getVideoTracks()[0]?.muted) {
      waited += LOOK_EVERY_MS;
      continue;
    }
    lastRead = video.currentTime;
    lasted = performance.now() - opened;
    waited = 0;
    try {
      const codes = await codesIn(middleOf(video));
      rejected = 0;
      if (!signal.aborted) for (const code of codes) onCode(code);
    } catch (cause) {
      if (++rejected === MOST_REJECTED_IN_A_ROW) throw new CameraFault('The code reader did not work.', { cause });
    }
  }
  return lasted;
}

async function reopenCamera({ camera, signal }: Scan): Promise<MediaStream | undefined> {
  for (let tries = 1; ; tries++) {
    do await pause(REOPEN_PAUSE_MS);
    while (document.hidden && !signal.aborted);
    if (signal.aborted) return undefined;
    try {
      return await openCamera(camera);
    } catch (error) {
      if (tries === REOPEN_TRIES || isRefusal(error)) throw error;
    }
  }
}

/**
 * Shows the camera in `video` and reports each QR code seen, opening it again whenever the phone takes it away.
 * If it rejects, `cameraTrouble` puts that in words.
 */
export async function scanCodes(video: HTMLVideoElement, scan: Scan): Promise<void> {
  startDecoder();
  let falseStarts = 0;
  for (let stream: MediaStream | undefined = await openCamera(scan.camera); stream; stream = await reopenCamera(scan)) {
    // A phone opens one camera at a time, so this one goes at once when another is chosen.
    const close = closeCamera.bind(undefined, stream);
    // The screen may have been left while the permission prompt was up.
    if (scan.signal.aborted) return close();
    scan.signal.addEventListener('abort', close);
    scan.onOpen(stream.getVideoTracks()[0]);
    const lasted = await readWhileLive(video, stream, scan).finally(close);
    falseStarts = lasted < STEADY_AFTER_MS ? falseStarts + 1 : 0;
    if (falseStarts === MOST_FALSE_STARTS) throw new CameraFault('The camera keeps stopping. Another app may have it.');
  }
}
