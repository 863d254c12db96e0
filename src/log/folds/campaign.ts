import { DEFAULT_HOUSE } from '../../rules/house';
import { withShort } from '../clashes';
import type { ByKind, Entry } from '../entry';
import type { TableFields } from '../schemas/campaign';
import type { States } from '../things/states';
import { begin, type Change, edit, type Identity, type Indexers, indexedIf, LISTED, put } from '../things/things';

/** The id of a thing that a campaign has one of. */
export const SOLE = 'sole';

/** The ids of the tables that stand in for stock ones. */
export const SLOTS = ['minor', 'major', 'machines', 'catastrophes', 'symptoms'] as const;
export type Slot = (typeof SLOTS)[number];

export function isSlot(id: string): id is Slot {
  return SLOTS.some((slot) => slot === id);
}

/** Runs can repeat, so without a limit a few small patches could grow a table past what a phone can hold. */
const MOST_PATCHED_ROWS = 4000;

export const BLANK_TABLE: TableFields = {
  name: '',
  die: { count: 1, sides: 6 },
  rows: [],
  columns: [],
  removed: false,
};

/** Of two patches to one version the later loses, since it would shuffle rows that it never saw. */
function nextVersion(table: States['table'], { id, data }: Entry<'table'>): States['table'] {
  const { set, patch } = data;
  if (set.rows) return { ...table, columns: [], ...set, version: id };
  if (!patch) return { ...table, ...set };
  if (patch.base !== table.version) {
    return { ...table, ...withShort(table, { entry: id, to: table.version ?? patch.base, name: data.name }) };
  }
  const rows = patch.rows.flatMap((piece) => {
    if ('text' in piece) return piece;
    const run = table.rows.slice(piece.from, piece.from + piece.count);
    return run.map((row) => ({ ...row, low: row.low + piece.shift, high: row.high + piece.shift }));
  });
  return {
    ...table,
    ...set,
    die: patch.die,
    columns: patch.columns,
    rows: rows.slice(0, MOST_PATCHED_ROWS),
    version: id,
  };
}

/** The id under which the words that were last revealed of a secret note are kept. */
export function toldId(source: string): string {
  return `told ${source}`;
}

function foldNote({ id, data }: Entry<'note'>): Change[] {
  const { text, source } = data;
  // Only a note on something is shown from here. Any other would just be stored twice.
  const note = begin('note', id, () => (data.on ? data : { text: '' }));
  if (!source) return [note];
  const told = put('note', toldId(source), (last?: States['note'] & Pick<Identity, 'repeats'>) =>
    last?.text === text ? { ...last, repeats: [...(last.repeats ?? []), id] } : { ...last, text },
  );
  return [note, told];
}

export const campaignFolds = {
  note: foldNote,
  replacement: ({ data }) => [
    edit('note', data.note, () => ({ replaced: true })),
    put('replacements', data.note, (earlier) => ({ count: (earlier?.count ?? 0) + 1 })),
  ],
  house: ({ data }) => [put('house', SOLE, (house = DEFAULT_HOUSE) => ({ ...house, ...data.set }))],
  table: (entry) => [put('table', entry.data.id, (table = BLANK_TABLE) => nextVersion(table, entry))],
  'major-replaced': ({ data }) => [
    put('majorReplaced', SOLE, (notice) => ({ by: { ...notice?.by, [data.keeper]: data.replaced } })),
  ],
} satisfies ByKind<Change[]>;

export const campaignIndexers: Indexers = {
  note: ({ on, replaced }) => (on && !replaced ? { [on]: 0 } : {}),
  table: ({ id, removed }) => indexedIf(!removed && !isSlot(id), LISTED),
};
