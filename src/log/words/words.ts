import type { ByKind } from '../entry';
import type { Named } from '../schemas/fields';

export interface Words {
  /** What happened, in one sentence. */
  headline: string;
  /** Further outcome, shown with the headline. */
  outcome?: string[];
  /** Inputs and arithmetic, shown when the entry is opened. */
  working?: string[];
}

/** Gives a character's name of today, so that a rename reaches old entries. */
export type Namer = (who: Named) => string;

export type Wordings = ByKind<Words, [nameOf: Namer]>;

/** The name that the entry itself recorded. */
export const asWritten: Namer = ({ name }) => name;

export function namerFor(characters: readonly Named[]): Namer {
  const names = new Map(characters.map(({ id, name }) => [id, name]));
  return ({ id, name }) => names.get(id) ?? name;
}

export type FieldWords<Fields> = { [Field in keyof Fields]?: (value: Exclude<Fields[Field], undefined>) => string };

/** An edit's changed fields as phrases. Fields with nothing to say are left out. */
export function phrases<Fields extends object>(set: Partial<Fields>, words: FieldWords<Fields>): string[] {
  return (Object.keys(words) as (keyof Fields)[]).flatMap((field) => {
    const value = set[field];
    return (value !== undefined && words[field]?.(value as never)) || [];
  });
}

export function either(yes: string, no: string): (value: boolean) => string {
  return (value) => (value ? yes : no);
}

export function edited(name: string, changes: readonly string[]): string {
  return `${name}: ${changes.join(', ') || 'edited'}`;
}
