import { type Facing, runCamera } from './camera';

/** It is a megabyte, so it loads only once there is a camera to read. */
export const loadDecoder = () => import('./qr-reader');

interface Scan {
  facing: Facing;
  /** Ends the scan and frees the camera. To change camera, abort and scan again. */
  signal: AbortSignal;
  onCode: (text: string) => void;
}

async function readCodes(video: HTMLVideoElement, { signal, onCode }: Scan): Promise<void> {
  let lastRead: number | undefined;
  let decoder: Awaited<ReturnType<typeof loadDecoder>> | undefined;
  while (!signal.aborted) {
    const hasPicture = video.readyState >= video.HAVE_CURRENT_DATA && video.videoWidth > 0;
    // The picture may be gone by the time that the decoder has loaded, so it waits for the next.
    if (hasPicture && !decoder) decoder = await loadDecoder();
    else if (hasPicture && decoder && video.currentTime !== lastRead) {
      lastRead = video.currentTime;
      const codes = await decoder.codesIn(video);
      if (!signal.aborted) for (const code of codes) onCode(code);
    }
    await new Promise(requestAnimationFrame);
  }
}

/** Shows the camera in `video` and reports each QR code seen. If it rejects, `cameraTrouble` puts that in words. */
export async function scanCodes(video: HTMLVideoElement, scan: Scan): Promise<void> {
  const scanning = new AbortController();
  const stop = (): void => scanning.abort();
  const { signal } = scanning;
  scan.signal.addEventListener('abort', stop);
  await Promise.all([runCamera(video, scan.facing, signal), readCodes(video, { ...scan, signal })]).finally(stop);
}
