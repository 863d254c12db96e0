import { BarcodeDetector, prepareZXingModule } from 'barcode-detector/ponyfill';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

// Left alone, the library fetches its decoder from a CDN.
prepareZXingModule({ overrides: { locateFile: () => wasmUrl } });

const detector = new BarcodeDetector({ formats: ['qr_code'] });

addEventListener('message', ({ data: picture, ports: [port] }: MessageEvent<ImageData>) => {
  detector.detect(picture).then(
    (codes) => port?.postMessage(codes.map((code) => code.rawValue)),
    (error) => port?.postMessage(String(error)),
  );
});
