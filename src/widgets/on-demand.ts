import { lazy } from '../ui/lazy';

/** It brings the table reader with it, and only GM view shows it. */
export const HiddenCarcasses = lazy(async () => (await import('./carcasses/HiddenCarcasses')).HiddenCarcasses);

export const NameSheet = lazy(async () => (await import('./characters/NameSheet')).NameSheet);

export const NumbersAge = lazy(async () => (await import('./characters/NumbersAge')).NumbersAge);
