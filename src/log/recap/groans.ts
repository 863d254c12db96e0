import type { Entry } from '../entry';

/**
 * Whether this is the end of a catastrophe that the table has already seen begin, and not a new one.
 * It is asked of each run and catastrophe in turn, and `told` remembers which machines were heard to groan.
 */
export function endsGroaning({ kind, data }: Entry<'run' | 'catastrophe'>, told: Set<string>): boolean {
  const groan = `${data.machine.id} groans`;
  const wasGroaning = told.has(groan);
  if (data.groaning) told.add(groan);
  else if (kind === 'catastrophe') told.delete(groan);
  return kind === 'catastrophe' && wasGroaning;
}
