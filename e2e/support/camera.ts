import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [WIDTH, HEIGHT] = [640, 480];

/** Records distinct frames of the share code as a camera would see them: small, tilted and a little blurred. */
export async function film(phone, frames) {
  const pictures = await phone.find('img', 'Share code').evaluate(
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
        pen.drawImage(code, -200, -200, 400, 400);
        const { data } = pen.getImageData(0, 0, width, height);
        taken.push(Uint8Array.from({ length: width * height }, (_, pixel) => data[pixel * 4]).toBase64());
      }
      return taken;
    },
    [frames, WIDTH, HEIGHT],
  );
  return pictures.map((picture) => Buffer.from(picture, 'base64'));
}

/** Restarts a phone with a camera that plays the pictures in a loop, ten a second. */
export function pointCameraAt(phone, pictures) {
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const video = join(phone.site.root, 'camera.y4m');
  const frames = pictures.flatMap((picture) => [Buffer.from('FRAME\n'), picture, noColour]);
  writeFileSync(
    video,
    Buffer.concat([Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\n`), ...frames]),
  );
  return phone.restart({
    args: [
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-video-capture=${video}`,
    ],
  });
}

/** Hands a share over as pasted text, up to the receiver's preview. */
export async function pasteShare(from, to) {
  await from.tap('Log', 'Share');
  const { text } = await from.download('Save as a file');
  await to.tap('Log', 'Scan');
  await to.type('Or paste a share', text);
  await to.tap('Read pasted text');
}
