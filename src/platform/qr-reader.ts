import { BarcodeDetector, prepareZXingModule } from 'barcode-detector/ponyfill';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

// Left alone, the library fetches its decoder from a CDN.
prepareZXingModule({ overrides: { locateFile: () => wasmUrl } });

/** Reports each QR code seen in the video until `signal` aborts. */
export async function readCodes(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onCode: (text: string) => void,
): Promise<void> {
  const detector = new BarcodeDetector({ formats: ['qr_code'] });
  while (!signal.aborted) {
    const codes = await detector.detect(video);
    if (!signal.aborted) for (const code of codes) onCode(code.rawValue);
    await new Promise((resume) => video.requestVideoFrameCallback(resume));
  }
}
