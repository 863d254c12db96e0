import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cameraTrouble, openCamera, rearLenses } from '../../src/platform/camera';
import { codesIn } from '../../src/platform/qr-reader';
import { scanCodes } from '../../src/platform/scan';

vi.mock('../../src/platform/qr-reader', () => ({ codesIn: vi.fn(), middleOf() {}, startDecoder() {} }));
vi.mock('../../src/platform/install', () => ({ isIphone: () => false }));

const LENSES = [
  { label: 'Back Camera', deviceId: 'main' },
  { label: 'Front Camera', deviceId: 'selfie' },
  { label: 'Caméra avant', deviceId: 'avant', getCapabilities: () => ({ facingMode: ['user'] }) },
  { label: 'Back Ultra Wide Camera', deviceId: 'macro' },
];

let tracks = [];
/** What is wrong with each track from now on. */
let flaw = {};

async function getUserMedia({ video }) {
  const track = { id: video.deviceId?.exact ?? 'main', active: true, ...flaw, stop: () => (track.active = false) };
  if (track.id === track.brokenLens) throw new DOMException('In use', 'NotReadableError');
  if (track.diesAfter) setTimeout(track.stop, track.diesAfter);
  tracks.push(track);
  return Object.assign(track, { getTracks: () => [track], getVideoTracks: () => [track] });
}

/** Labels are withheld until the camera has been allowed. */
const enumerateDevices = async () =>
  LENSES.map((lens) => ({ ...lens, kind: 'videoinput', label: tracks.length > 0 ? lens.label : '' }));

beforeEach(() => {
  [tracks, flaw] = [[], {}];
  vi.useFakeTimers();
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('navigator', { mediaDevices: { getUserMedia, enumerateDevices } });
  codesIn.mockReset().mockResolvedValue(['code']);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);
const running = () => tracks.filter(({ active }) => active);

function startScan() {
  const leaving = new AbortController();
  const video = {
    HAVE_CURRENT_DATA: 2,
    readyState: 4,
    videoWidth: 640,
    get currentTime() {
      return this.srcObject.frozen ? 0 : performance.now();
    },
  };
  const scan = { leave: () => leaving.abort(), readFrom: new Set() };
  const onCode = () => scan.readFrom.add(tracks.indexOf(video.srcObject));
  scanCodes(video, { camera: { facing: 'environment' }, signal: leaving.signal, onCode, onOpen() {} }).catch(
    (error) => (scan.trouble = cameraTrouble(error)),
  );
  return scan;
}

test.each([{ muted: true }, { frozen: true }, { active: false }])(
  'a track that turns %o is replaced, however often that happens in an evening',
  async (fault) => {
    const scan = startScan();
    for (let time = 0; time < 5; time++) {
      await wait(20);
      Object.assign(tracks.at(-1), fault);
    }
    await wait(20);
    expect([...scan.readFrom]).toEqual([0, 1, 2, 3, 4, 5]);
    expect(running()).toEqual([tracks[5]]);
    expect(scan.trouble).toBeUndefined();
  },
);

test.each([{ muted: true }, { frozen: true }, { diesAfter: 300 }])(
  'when every track is %o, the scan gives up and says so',
  async (fault) => {
    flaw = fault;
    const scan = startScan();
    await wait(12);
    expect(scan.trouble).toMatch('keeps stopping');
    expect(tracks).toHaveLength(3);
    expect(running()).toEqual([]);
  },
);

test('a track that is muted only while the page is hidden is kept', async () => {
  startScan();
  await wait(1);
  document.hidden = tracks[0].muted = true;
  await wait(60);
  document.hidden = false;
  await wait(1);
  tracks[0].muted = false;
  await wait(10);
  expect(running()).toEqual([tracks[0]]);
});

test('a picture that the decoder rejects is skipped, and a decoder that rejects them all is reported', async () => {
  codesIn.mockRejectedValueOnce(new Error('Bad picture'));
  const scan = startScan();
  await wait(1);
  expect([...scan.readFrom]).toEqual([0]);
  codesIn.mockRejectedValue(new Error('Out of memory'));
  await wait(1);
  expect(scan.trouble).toBe('The code reader did not work.');
  expect(running()).toEqual([]);
});

test('leaving while the permission prompt is up frees the camera', async () => {
  startScan().leave();
  await wait(5);
  expect(tracks).toHaveLength(1);
  expect(running()).toEqual([]);
});

test('a remembered lens is found at a new launch, before any lens has a label', async () => {
  await openCamera({ facing: 'environment', lens: 'Back Ultra Wide Camera' });
  expect(running().map(({ id }) => id)).toEqual(['macro']);
  expect((await rearLenses()).map(({ deviceId }) => deviceId)).toEqual(['main', 'macro']);
});

test.each(['Back Ultra Wide Camera', 'A lens that is gone'])('when "%s" will not open, another does', async (lens) => {
  flaw = { brokenLens: 'macro' };
  await openCamera({ facing: 'environment', lens });
  expect(running().map(({ id }) => id)).toEqual(['main']);
});
