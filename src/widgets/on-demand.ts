import { lazy } from '../ui/lazy';

/** It brings the table reader with it, and only GM view shows it. */
export const PreparedCarcasses = lazy(async () => (await import('./PreparedCarcasses')).PreparedCarcasses);
