// What phones' browsers are documented to do, played by desktop Chromium.

const IPHONE_AGENT =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/16.4 Mobile/15E148 Safari/604.1';

export const FAKE_CAMERA = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];

/** Options for a phone on which these run in every page, before the app does. */
export const standingIn = (...scripts) => ({
  async beforeLoad({ context }) {
    for (const script of scripts) await context.addInitScript(script);
  },
});

/** Takes away what the oldest supported browsers lack. */
export function oldestBrowser() {
  const later = [
    [window, 'requestIdleCallback scheduler navigation BarcodeDetector'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Array, 'fromAsync'],
    [Promise, 'withResolvers try'],
    [RegExp, 'escape'],
    [AbortSignal, 'any'],
    [URL, 'canParse parse'],
    [Uint8Array, 'fromBase64 fromHex'],
    [Uint8Array.prototype, 'toBase64 toHex'],
    [Set.prototype, 'union intersection difference isSubsetOf isSupersetOf'],
    [Iterator.prototype, 'map filter take drop flatMap reduce toArray forEach some every find'],
    [Blob.prototype, 'bytes'],
    [Response.prototype, 'bytes'],
    [ReadableStream.prototype, 'values'],
    [Element.prototype, 'moveBefore'],
    [Document.prototype, 'startViewTransition'],
    [HTMLElement.prototype, 'showPopover'],
    [HTMLVideoElement.prototype, 'requestVideoFrameCallback'],
    [StorageManager.prototype, 'estimate'],
  ];
  for (const [holder, names] of later) for (const name of names.split(' ')) delete holder[name];
  delete ReadableStream.prototype[Symbol.asyncIterator];
}

/** A share sheet. `shareSheet.next` makes it close unused, or refuse as it does when the tap was too long ago. */
export function withShareSheet() {
  window.shareSheet = { taken: [], next: undefined };
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => {
    const refusal = navigator.userActivation.isActive ? window.shareSheet.next : 'NotAllowedError';
    window.shareSheet.next = undefined;
    if (refusal) throw new DOMException('Not shared', refusal);
    for (const file of files) window.shareSheet.taken.push({ name: file.name, text: await file.text() });
  };
}

/** On the home screen of an iPhone, where a download saves nothing. */
function fromHomeScreen() {
  navigator.standalone = true;
  HTMLAnchorElement.prototype.click = () => {};
}

export const IPHONE_TAB = { userAgent: IPHONE_AGENT, ...standingIn(oldestBrowser, withShareSheet) };
export const INSTALLED_IPHONE = {
  userAgent: IPHONE_AGENT,
  ...standingIn(oldestBrowser, withShareSheet, fromHomeScreen),
};

export const sharedFiles = (phone) => phone.page.evaluate(() => window.shareSheet.taken);
export const shareSheetWill = (phone, next) =>
  phone.page.evaluate((name) => Object.assign(window.shareSheet, { next: name }), next);

export async function addNotch(phone, insets) {
  const devtools = await phone.context.newCDPSession(phone.page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
}

/** An iPhone's keyboard covers the page, and may push it up, without resizing it. */
export function showKeyboard(phone, height, pushedUp = 0) {
  return phone.page.evaluate(
    ([covered, offsetTop]) => {
      Object.defineProperties(visualViewport, {
        height: { value: innerHeight - covered, configurable: true },
        offsetTop: { value: offsetTop, configurable: true },
      });
      visualViewport.dispatchEvent(new Event('resize'));
    },
    [height, pushedUp],
  );
}

/**
 * iOS drops a database's connection in the background: `dropConnection(canReopen)`.
 * It has to be in place before the app starts, since Dexie binds `transaction` as it connects.
 */
export function droppableConnection() {
  const { transaction } = IDBDatabase.prototype;
  const [used, dropped] = [new Set(), new Set()];
  function lost() {
    window.refusals++;
    throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
  }
  IDBDatabase.prototype.transaction = function (...details) {
    used.add(this);
    return dropped.has(this) ? lost() : transaction.apply(this, details);
  };
  window.refusals = 0;
  window.dropConnection = (canReopen) => {
    for (const connection of used) dropped.add(connection);
    if (!canReopen) indexedDB.open = lost;
  };
}

/** When WebKit loses its network process, no further screen loads until the page does, cached or not. */
export async function loseNetworkProcess({ context, page }) {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.setBlockedURLs', { urls: ['*Screen-*.js'] });
  page.on('request', (request) => request.isNavigationRequest() && devtools.detach().catch(() => undefined));
}

/** Lists the camera's `streams` and the `lastRead`. It is `stillBusy` for so many tries, and its `tracksDie` if told to. */
export function watchedCamera() {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.streams = [];
  navigator.mediaDevices.getUserMedia = async (wish) => {
    if (window.stillBusy-- > 0) throw new DOMException('In use', 'NotReadableError');
    const stream = await open(wish);
    window.streams.push(stream);
    if (window.tracksDie) stream.getTracks()[0].stop();
    return stream;
  };
  const { drawImage } = OffscreenCanvasRenderingContext2D.prototype;
  OffscreenCanvasRenderingContext2D.prototype.drawImage = function (source, ...place) {
    window.lastRead = source.srcObject;
    return drawImage.call(this, source, ...place);
  };
}
