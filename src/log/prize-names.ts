import { type ByKind, type Entry, handle } from './entry';

/** 1.0 had this in a prize's name, as do tables that were copied from its own. */
const PRIZE_DESCRIPTION = ' (sell to the Vault, or a trophy)';

function isLong(name: string): boolean {
  return name.includes(PRIZE_DESCRIPTION);
}

function plainName(name: string): string {
  return name.replace(PRIZE_DESCRIPTION, '');
}

/** The fields that name a haul, where they change. */
const PLAIN_NAMES: ByKind<object | false> = {
  dissection: ({ data: { options } }) => options.some(isLong) && { options: options.map(plainName) },
  move: ({ data: { haul } }) => isLong(haul.name) && { haul: { ...haul, name: plainName(haul.name) } },
  item: ({ data: { name } }) => isLong(name) && { name: plainName(name) },
};

export function withPlainNames(entry: Entry): Entry {
  const plain = handle(PLAIN_NAMES, entry);
  return plain ? ({ ...entry, data: { ...entry.data, ...plain } } as Entry) : entry;
}
