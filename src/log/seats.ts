/** A player's seat goes by their character's id, and the GM's by this. */
export const GM_SEAT = 'thegamemaster';

/** What a seat keeps things under. A starter's id is also a solo campaign's, whose things may be another seat's. */
export function keeperOf(seat: string): string {
  return seat === GM_SEAT ? seat : `${seat}seat`;
}

/** Where this phone sits in a campaign. */
export interface Seating {
  /** The game's id. A solo campaign has none. */
  game?: string;
  /** `GM_SEAT`, or the id of this phone's character. */
  seat?: string;
  /** Some phone has the GM's seat. */
  hasGm: boolean;
  /** True in the GM's seat, in a game with no GM's phone, and solo. */
  mayGm: boolean;
  /** Some GM's phone allows sealed prep. */
  sealing: boolean;
  /** This is such a phone. */
  maySeal?: boolean;
}

export const SOLO: Seating = { hasGm: false, mayGm: true, sealing: false };
