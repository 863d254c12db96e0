import { BarcodeDetector, prepareZXingModule } from 'barcode-detector/ponyfill';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

// Left alone, the library fetches its decoder from a CDN.
prepareZXingModule({ overrides: { locateFile: () => wasmUrl } });

const detector = new BarcodeDetector({ formats: ['qr_code'] });

export async function codesIn(picture: HTMLVideoElement | ImageData): Promise<string[]> {
  return (await detector.detect(picture)).map((code) => code.rawValue);
}
