import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';

const [WIDTH, HEIGHT] = [640, 480];

/** Records distinct frames of the sync code as a camera would see them: small, tilted and a little blurred. */
export async function film(phone, frames) {
  const pictures = await phone.find('img', 'Sync code').evaluate(
    async (code, [count, width, height]) => {
      const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      const taken = [];
      for (let last = ''; taken.length < count; await new Promise(requestAnimationFrame)) {
        const showing = code.toDataURL();
        if (showing === last) continue;
        last = showing;
        pen.reset();
        pen.fillStyle = '#333';
        pen.fillRect(0, 0, width, height);
        pen.translate(width / 2, height / 2);
        pen.rotate(0.08);
        pen.filter = 'blur(0.7px)';
        pen.imageSmoothingEnabled = false;
        pen.drawImage(code, -200, -200, 400, 400);
        const { data } = pen.getImageData(0, 0, width, height);
        // Grey, so the lowest byte of each pixel is its brightness.
        taken.push(new Uint8Array(new Uint32Array(data.buffer)).toBase64());
      }
      return taken;
    },
    [frames, WIDTH, HEIGHT],
  );
  return pictures.map((picture) => Buffer.from(picture, 'base64'));
}

const HEADER = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\n`);
const GREY = Buffer.alloc(WIDTH * HEIGHT, 128);

function reel(pictures, length) {
  const noColour = GREY.subarray(0, GREY.length / 2);
  const frames = Array.from({ length }, (_, frame) => [
    Buffer.from('FRAME\n'),
    pictures[frame % pictures.length],
    noColour,
  ]);
  return Buffer.concat([HEADER, ...frames.flat()]);
}

/** Restarts a phone with a camera that plays a loop of `length` pictures, ten a second. It starts out seeing nothing. */
export function fitCamera(phone, length = 24) {
  phone.camera = { file: join(phone.site.root, 'camera.y4m'), length };
  writeFileSync(phone.camera.file, reel([GREY], length));
  return phone.restart({
    args: [
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-video-capture=${phone.camera.file}`,
    ],
  });
}

/** Chrome reads the file as it plays, so writing over it in place turns a camera that is already on. */
export function pointAt({ camera }, pictures = [GREY]) {
  const file = openSync(camera.file, 'r+');
  writeSync(file, reel(pictures, camera.length));
  closeSync(file);
}
