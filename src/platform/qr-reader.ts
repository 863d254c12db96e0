let decoder: Worker | undefined;

/** The decoder is a megabyte, so it is best started while the camera is. */
export function startDecoder(): Worker {
  if (decoder) return decoder;
  const started = new Worker(new URL('./qr-worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('error', () => discard(started));
  decoder = started;
  return started;
}

/** One that failed to load or ran out of memory stays broken, so the next picture gets another. */
function discard(failed: Worker): void {
  failed.terminate();
  if (decoder === failed) decoder = undefined;
}

/** Decodes on another thread, which takes the picture's pixels away. */
export async function codesIn(picture: ImageData): Promise<string[]> {
  const worker = startDecoder();
  const { port1, port2 } = new MessageChannel();
  const answer = await new Promise<string[] | string>((answered) => {
    port1.onmessage = ({ data }) => answered(data);
    worker.onerror = () => answered('The decoder did not load.');
    worker.postMessage(picture, [port2, picture.data.buffer]);
  });
  port1.close();
  if (Array.isArray(answer)) return answer;
  discard(worker);
  throw new Error(answer);
}

let pen: OffscreenCanvasRenderingContext2D | null;

/** The square in the middle of a video, which is what a viewfinder shows. */
export function middleOf(video: HTMLVideoElement): ImageData {
  const { videoWidth, videoHeight } = video;
  const side = Math.min(videoWidth, videoHeight);
  if (pen?.canvas.width !== side) pen = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('There is no canvas to draw on.');
  pen.drawImage(video, (videoWidth - side) / 2, (videoHeight - side) / 2, side, side, 0, 0, side, side);
  return pen.getImageData(0, 0, side, side);
}
