import encodeQR from 'qr';
import { ASKS_EACH_LAUNCH, cameraTrouble, closeCamera, type Facing, openCamera } from '../../platform/camera';
import { isIphone } from '../../platform/install';
import { codesIn } from '../../platform/qr-reader';
import type { Finding } from './finding';

const PATIENCE_MS = 8000;
const TRIAL_TEXT = 'BISMUTH CHECK';

/** The size of the first picture that a camera gives. */
async function firstPicture(facing: Facing): Promise<string> {
  const stream = await openCamera({ facing });
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true, className: 'unseen' });
  video.srcObject = stream;
  document.body.append(video);
  try {
    await new Promise((playing, fail) => {
      video.play().then(playing, fail);
      setTimeout(() => fail(new Error('The camera gave no picture.')), PATIENCE_MS);
    });
    return `${video.videoWidth}×${video.videoHeight}`;
  } finally {
    closeCamera(stream);
    video.remove();
  }
}

function trialCode(): ImageData {
  const rows = encodeQR(TRIAL_TEXT, 'raw', { border: 4, scale: 4 });
  const pixels = rows.flat().flatMap((dark) => (dark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
  return new ImageData(Uint8ClampedArray.from(pixels), rows.length);
}

export async function checkCameras(): Promise<Finding> {
  const instead = 'Phones can also sync by file or by text.';
  try {
    const pictures = `Rear ${await firstPicture('environment')}, front ${await firstPicture('user')}.`;
    const codes = await codesIn(trialCode()).catch((): string[] => []);
    return codes.includes(TRIAL_TEXT)
      ? {
          verdict: 'works',
          seen: `${pictures} A trial code was read.`,
          advice: isIphone() ? ASKS_EACH_LAUNCH : undefined,
        }
      : { verdict: 'fails', seen: `${pictures} The code reader did not work.`, advice: instead };
  } catch (error) {
    return { verdict: 'fails', seen: String(error), advice: `${cameraTrouble(error)} ${instead}` };
  }
}
