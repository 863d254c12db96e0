import { findChromium, findHeadlessShell } from '../../scripts/find-program.js';

/** Emulating a graphics card costs more than drawing without one. */
const NO_GPU = ['--disable-gpu', '--disable-software-rasterizer'];

/** Launch options. The headless shell is cheaper, but cannot install an app and is not what people run. */
export function browserFor({ fullBrowser = false, args = [] }) {
  // With no path, Playwright uses its own download.
  if (fullBrowser) return { executablePath: findChromium(), channel: 'chromium', args };
  return { executablePath: findHeadlessShell() ?? findChromium(), args: [...NO_GPU, ...args] };
}
