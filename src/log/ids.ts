import { Refusal } from './refusal';

const STAMP_LENGTH = 9;
const SERIAL_LENGTH = 3;
export const RANDOM_LENGTH = 8;

/** Secret entries count from halfway, so that gaps between public ids never betray them. */
const FIRST_SECRET_SERIAL = 36 ** SERIAL_LENGTH / 2;

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const CEILING_IN_1970 = Number.parseInt('s'.padEnd(STAMP_LENGTH, '0'), 36);

export type IdMaker = (secret: boolean) => string;

/**
 * Makes the ids of one action: a hybrid logical clock, a serial number and random digits.
 * They sort after `latestId` whatever the wall clock says.
 */
export function idMaker(now: number, latestId: string | undefined, randomDigits: () => string): IdMaker {
  const latest = latestId ? timeIn(latestId) : 0;
  // Far behind some fast clock, all phones skip the same whole days, and so still order their actions by the time of day.
  const time = now + Math.max(0, Math.ceil((latest - now - HOUR) / DAY)) * DAY;
  // Behind a fast clock, an even step would let anyone count the secret actions between two public ones.
  const step = 1 + Number.parseInt(randomDigits().slice(0, 2), 36);
  const stamp = digits(time > latest ? time : latest + step, STAMP_LENGTH);
  let publicSerial = 0;
  let secretSerial = FIRST_SECRET_SERIAL;
  return (secret) => {
    const serial = secret ? secretSerial++ : publicSerial++;
    if (serial >= FIRST_SECRET_SERIAL * (secret ? 2 : 1))
      throw new Refusal('That is too much at once. Do it in parts.');
    return stamp + digits(serial, SERIAL_LENGTH) + randomDigits();
  };
}

export function stampOf(id: string): string {
  return id.slice(0, STAMP_LENGTH);
}

/** Sorts after the first so many secret ids of the action that made `id`, and before the rest of them. */
export function afterFirstSecrets(id: string, count: number): string {
  return stampOf(id) + digits(FIRST_SECRET_SERIAL + count, SERIAL_LENGTH);
}

/** Sorts after every id of the action that made `id`, and before any later action's. */
export function afterLastSecret(id: string): string {
  return `${stampOf(id)}~`;
}

/** When it was made, or later if some clock has been fast. */
function timeIn(id: string): number {
  return Number.parseInt(stampOf(id), 36);
}

/**
 * Whether a clock could have made an id. A phone that accepts one counts on from it, so any fixed ceiling would be
 * passed by its next entry. This one rises with the date, faster than play can follow, for three centuries.
 */
export function isBelowCeiling(id: string, now: number): boolean {
  return timeIn(id) < CEILING_IN_1970 + 2 * now;
}

export function laterId(first = '', second = ''): string {
  if (first > second) return first;
  return second;
}

function digits(value: number, length: number): string {
  return value.toString(36).padStart(length, '0');
}
