import type { Entry } from '../../log/entry';
import { ofLength } from '../../log/folds/settling';
import { Refusal } from '../../log/refusal';
import { seal } from '../../log/seals/make-seal';
import { versionIn } from '../../log/seals/seal';
import { GM_SEAT } from '../../log/seats';
import { OPENED } from '../../log/things/things';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { nameSeat } from '../game/game';
import { readSeal } from '../game/seals';
import { type Parcel, readParcel, type Sendable } from './parcels';

const MOST_LENGTHS = 10;

/** How many digits the numbers have that open what this phone holds. None, if it holds nothing that it may open. */
export async function readNumberLengths(reader: Reader): Promise<number[]> {
  const { sealing, seat } = await reader.seating();
  if (!sealing || seat === GM_SEAT) return [];
  return (await reader.totals('seal', ofLength(''), MOST_LENGTHS)).map(([digits]) => Number(digits));
}

async function unpack(journal: Journal, { reveal, seal: secret, opens }: Parcel): Promise<Sendable[]> {
  const known = reveal && (await journal.thing(reveal.kind, reveal.data.id));
  // Whatever brought it here also brought its secrets.
  if (reveal && known && !known.secrecy) return known.removed ? [] : [{ kind: reveal.kind, thing: known } as Sendable];

  const opener = await nameSeat(journal, journal.membership.seat ?? '');
  const of: Entry | undefined = reveal && journal.write(reveal.kind, { ...reveal.data, opener }, { tells: 'thing' });
  const held = secret && (await readSeal(journal, secret.subject));
  if (secret && !(held && versionIn(held) >= secret.version)) {
    const sealed = seal(secret, secret.version, journal.newId());
    journal.write('seal', { subject: secret.subject, ...sealed }, { of, quiet: true });
  }
  const opened = reveal
    ? [{ kind: reveal.kind, thing: await journal.thing(reveal.kind, reveal.data.id) } as Sendable]
    : [];
  for (const inner of opens) opened.push(...((await openNumber(journal, inner)) ?? []));
  return opened;
}

/** Reveals on this phone what a number stands for, just as the GM's reveal would. Undefined if it opens nothing. */
export async function openNumber(journal: Journal, number: string): Promise<Sendable[] | undefined> {
  const parcel = await readParcel(journal, number);
  return parcel && unpack(journal, parcel);
}

/** What players have opened, and the GM never revealed. */
export async function readOpenedUnasked(reader: Reader): Promise<Sendable[]> {
  const kinds = (['carcass', 'route'] as const).map(async (kind) =>
    (await reader.list(kind, OPENED)).map((thing) => ({ kind, thing }) as Sendable),
  );
  return (await Promise.all(kinds)).flat();
}

/** The GM's own reveal, after the event. */
export async function acceptOpening(journal: Journal, { thing }: Sendable): Promise<void> {
  const opening = (await journal.entry(thing.origin))?.written;
  if (opening?.kind !== 'carcass' && opening?.kind !== 'route') throw new Refusal('That is no longer in the log.');
  journal.write(opening.kind, { ...opening.data, opener: undefined }, { tells: 'thing' });
}
