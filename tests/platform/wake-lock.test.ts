import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

const iphone = (version) => `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15`;
const ipad = (version) => `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/${version} Safari/605.1.15`;

test.each([
  [iphone('16_4'), true, false],
  [iphone('18_3_1'), true, false],
  [ipad('17.6'), true, false],
  [iphone('18_3_1'), false, true],
  [iphone('18_4'), true, true],
  [ipad('26.0'), true, true],
  ['Mozilla/5.0 (Linux; Android 10; K) Version/4.0 Chrome/120.0.0.0 Mobile', true, true],
])('%s, installed %s, can hold the screen on: %s', async (userAgent, standalone, expected) => {
  vi.resetModules();
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('matchMedia', () => ({ matches: standalone }));
  vi.stubGlobal('navigator', { userAgent, maxTouchPoints: 5, wakeLock: {} });
  expect((await import('../../src/platform/wake-lock')).canKeepAwake).toBe(expected);
});
