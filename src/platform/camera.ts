import { isInstalled, isIphone } from './install';

/** Towards the person holding the phone, or away from them. */
export type Facing = 'user' | 'environment';

export interface CameraChoice {
  facing: Facing;
  /** A rear lens, by its label: some browsers give it a new id at each launch. */
  lens?: string;
}

/** Its message is fit to show. */
export class CameraFault extends Error {}

/** The cameras that do not face the person holding the phone. They have labels only once the camera is allowed. */
export async function rearLenses(): Promise<MediaDeviceInfo[]> {
  const facesUser = (device: MediaDeviceInfo): boolean =>
    /front/i.test(device.label) || !!(device as InputDeviceInfo).getCapabilities?.().facingMode?.includes('user');
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter((device) => device.kind === 'videoinput' && device.label && !facesUser(device));
}

function open(which: MediaTrackConstraints): Promise<MediaStream> {
  return navigator.mediaDevices.getUserMedia({ video: { ...which, width: { ideal: 1280 }, height: { ideal: 720 } } });
}

export function closeCamera(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

/** A lens that is gone, or will not start, gives way to the phone's own choice. */
export async function openCamera({ facing, lens }: CameraChoice): Promise<MediaStream> {
  const openAny = () => open({ facingMode: facing });
  if (facing === 'user' || !lens) return openAny();
  const unlocking = (await rearLenses()).length === 0 ? await openAny() : undefined;
  const chosen = (await rearLenses()).find(({ label }) => label === lens);
  if (!chosen) return unlocking ?? openAny();
  if (unlocking) closeCamera(unlocking);
  return open({ deviceId: { exact: chosen.deviceId } }).catch((error) =>
    isRefusal(error) ? Promise.reject(error) : openAny(),
  );
}

const errorName = (error: unknown): string => (error instanceof Error ? error.name : '');

export const isRefusal = (error: unknown): boolean => errorName(error) === 'NotAllowedError';

export function cameraTrouble(error: unknown): string {
  if (!isSecureContext) return 'Browsers allow the camera only on https.';
  if (error instanceof CameraFault) return error.message;
  if (isRefusal(error)) {
    return isIphone() && isInstalled()
      ? 'The camera was refused. Close Bismuth and open it again to be asked afresh.'
      : 'The camera was refused. You can allow it in the browser’s settings.';
  }
  return errorName(error) === 'NotFoundError' ? 'This device has no camera.' : 'The camera could not be started.';
}

export const ASKS_EACH_LAUNCH = 'On an iPhone, the installed app may ask for the camera at each launch.';
