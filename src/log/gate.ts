import type { Entry, Secrecy } from './entry';

/** `outsider` is anyone not holding this phone: the reader of a share or of a player-view export. */
export type Viewer = 'gm' | 'player' | 'outsider';

const SIDES: Record<Viewer, (Secrecy | undefined)[]> = {
  gm: [undefined, 'own', 'gm'],
  player: [undefined, 'own'],
  outsider: [undefined],
};

/** The sides of the log that a viewer may read, public first. Screens, search, exports and shares all ask here. */
export function sidesFor(viewer: Viewer): readonly (Secrecy | undefined)[] {
  return SIDES[viewer];
}

export function canSee(viewer: Viewer, { secrecy }: { secrecy?: Secrecy }): boolean {
  return sidesFor(viewer).includes(secrecy);
}

export function canSeeRow(viewer: Viewer, { entry, veiled }: { entry: Entry; veiled?: boolean }): boolean {
  return canSee(viewer, entry) && (!veiled || viewer === 'gm');
}

/** An entry may need only entries that each of its readers can see too. */
export function mayNeed(entry: { secrecy?: Secrecy }, needed: { secrecy?: Secrecy }): boolean {
  return needed.secrecy === undefined || needed.secrecy === entry.secrecy || entry.secrecy === 'gm';
}

/** What an undone entry told is secret again, and so is whatever was built on it, since that repeats its words. */
export function isVeiled(undone: Entry, needs: readonly { veiled?: boolean }[]): boolean {
  return !!undone.tells || needs.some(({ veiled }) => veiled);
}

/** Whether only GM view may undo an entry. Anyone else could take a secret and then take back what it cost. */
export function isGmsToUndo({ byGm, tells }: Entry): boolean {
  return !!byGm || (!!tells && tells !== 'note');
}
