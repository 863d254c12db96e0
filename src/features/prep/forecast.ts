import type { Merging } from '../../actions/prep/paste';
import { planLabel } from '../../actions/prep/prepared';
import type { Passage } from '../../exchange/prep/read';
import { nameKey, plural, present } from '../../log/text';
import { type LevelPlan, PLAN_KINDS } from '../../log/things/plans';
import { levelName } from '../../log/words/prep';

const MOST_NAMED = 6;

export function listOf(names: readonly string[]): string {
  return (
    names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '')
  );
}

/** What adding will do to a level, in a sentence. */
export function levelForecast(level: LevelPlan, { pairs, namesakes }: Merging): string {
  const things = level.rooms.flatMap((room) => room.things);
  const stored = namesakes.get(nameKey(level.name));
  if (stored) {
    const known = things.filter((thing) => pairs.has(thing)).length;
    return `Updates your level ${levelName(stored.level)}: ${things.length - known} new, and ${known} already there. What has been played stays.`;
  }
  const counts = PLAN_KINDS.map((kind) => {
    const count = things.filter((thing) => thing.kind === kind).length;
    return count > 0 && plural(count, kind, kind === 'carcass' ? 'carcasses' : undefined);
  });
  return `A new level: ${present(counts).join(', ') || 'empty so far'}.`;
}

/** The reader's guesses, and those that depend on what the campaign holds. */
export function guessesFor({ things, guesses }: Passage, { pairs, newTypes, types }: Merging): string[] {
  const more = things.flatMap((plan) => {
    const old = pairs.get(plan);
    const was = old && planLabel(old.plan);
    const key = plan.kind === 'carcass' ? nameKey(plan.type) : '';
    const type = types.get(key);
    return present([
      was && was !== planLabel(plan) && `Taken for a correction of “${was}”.`,
      type &&
        (newTypes.get(key)?.source === plan
          ? `Every ${type.name} gets this statblock.`
          : `The rest comes from its type, ${type.name}.`),
    ]);
  });
  return [...guesses, ...more];
}
