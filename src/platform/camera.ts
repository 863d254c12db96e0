/** Shows the rear camera in a video element until `signal` aborts. */
export async function startCamera(video: HTMLVideoElement, signal: AbortSignal): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 720 } },
  });
  const release = (): void => {
    for (const track of stream.getTracks()) track.stop();
  };
  // The screen may have been left while the permission prompt was up.
  if (signal.aborted) return release();
  signal.addEventListener('abort', release);
  video.srcObject = stream;
  await video.play();
}
