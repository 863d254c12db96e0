import { lazy } from '../ui/lazy';

/** It brings the table reader with it, and only GM view shows it. */
export const PreparedCarcasses = lazy(async () => (await import('./carcasses/PreparedCarcasses')).PreparedCarcasses);

export const NameSheet = lazy(async () => (await import('./characters/NameSheet')).NameSheet);

export const NumbersAge = lazy(async () => (await import('./characters/NumbersAge')).NumbersAge);

/** The pictures are no part of the start. They come with the tabs, and a result does without them until then. */
const loadEmblems = () => import('../ui/pictures/Emblems').catch(() => undefined);
const nothing = (): null => null;

export const SalvageIcon = lazy(async () => (await loadEmblems())?.SalvageIcon ?? nothing);

export const MajorEmblem = lazy(async () => (await loadEmblems())?.MajorEmblem ?? nothing);
