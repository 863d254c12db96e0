import { startedFromCache } from '../platform/updates';

const GRACE_MS = 1000;

/** When whatever the first roll can do without may load. A first visit has to be cached at once. */
export const afterStart: Promise<void> = new Promise((resolve) => setTimeout(resolve, startedFromCache ? GRACE_MS : 0));
