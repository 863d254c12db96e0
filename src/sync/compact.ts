import { byId, type Entry } from '../log/entry';
import { present } from '../log/text';

/*
 * Entries as text that compresses well. Ids are random, so each is written once, in a table, and referred to by its
 * place there. Entries of one kind look alike, so they are put side by side.
 */

const STAMP_END = 9;
const SERIAL_END = 12;
const ID_LENGTH = 20;

/** At the start of a JSON string. A component's id is its dissection's and one more letter. */
const ID = /(?<!\\)"([0-9a-r][0-9a-z]{19})(?=m?")/g;
/** JSON never holds a bare tab, so no text can pass for a reference. */
const REFERENCE = /\t(-?)([0-9a-z]+)\t/g;
/** Ids this close before an entry's own are given by their distance, which repeats where their place would not. */
const NEAR = 12;

const stampOf = (id: string): number => Number.parseInt(id.slice(0, STAMP_END), 36);

function formatIds(ids: readonly string[]): string[] {
  return [
    ids.map((id, place) => (stampOf(id) - stampOf(ids[place - 1] ?? '0')).toString(36)).join(),
    ids.map((id) => id.slice(STAMP_END, SERIAL_END)).join(''),
    ids.map((id) => id.slice(SERIAL_END)).join(''),
  ];
}

function parseIds(steps: string, serials: string, randoms: string): string[] {
  const piece = (line: string, place: number, length: number): string =>
    line.slice(place * length, (place + 1) * length);
  let stamp = 0;
  return present(steps.split(',')).map((step, place) => {
    stamp += Number.parseInt(step, 36);
    const serial = piece(serials, place, SERIAL_END - STAMP_END);
    return stamp.toString(36).padStart(STAMP_END, '0') + serial + piece(randoms, place, ID_LENGTH - SERIAL_END);
  });
}

export function compact(entries: readonly Entry[]): string[] {
  const rows = entries
    .toSorted((first, second) => byId({ id: first.kind + first.id }, { id: second.kind + second.id }))
    .map(({ id, at, data, needs, ...envelope }) => ({
      id,
      json: JSON.stringify({ ...envelope, data, needs }),
      lag: at - stampOf(id),
    }));
  const mentioned = rows.flatMap(({ id, json }) => [id, ...Array.from(json.matchAll(ID), ([, other = '']) => other)]);
  const ids = [...new Set(mentioned)].sort();
  const places = new Map(ids.map((id, place) => [id, place]));
  const placeOf = (id: string): number => places.get(id) ?? 0;

  const bodies = rows.map(({ id, json }) =>
    json.replace(ID, (_quoted, other: string) => {
      const distance = placeOf(id) - placeOf(other);
      return `"\t${(distance > 0 && distance <= NEAR ? -distance : placeOf(other)).toString(36)}\t`;
    }),
  );
  const strides = rows.map(({ id }, row) => placeOf(id) - placeOf(rows[row - 1]?.id ?? ''));
  return [...formatIds(ids), strides.join(), rows.map(({ lag }) => lag).join(), ...bodies];
}

/** What comes out has not been checked. */
export function expand(lines: readonly string[]): unknown[] {
  const [steps = '', serials = '', randoms = '', strideLine = '', lagLine = '', ...bodies] = lines;
  const ids = parseIds(steps, serials, randoms);
  const [strides, lags] = [strideLine.split(','), lagLine.split(',')];
  const idAt = (place: number): string => {
    const id = ids[place];
    if (!id) throw new RangeError('It refers to an id that it does not hold.');
    return id;
  };
  let own = 0;
  const entries = bodies.map((body, row) => {
    own += Number(strides[row]);
    const json = body.replace(REFERENCE, (_reference, near: string, digits: string) =>
      idAt(near ? own - Number.parseInt(digits, 36) : Number.parseInt(digits, 36)),
    );
    const id = idAt(own);
    return { id, at: stampOf(id) + Number(lags[row]), ...JSON.parse(json) };
  });
  return entries.sort(byId);
}
