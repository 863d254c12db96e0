import type { Data } from '../log/entry';
import { present } from '../log/text';
import { type Check, recheck } from '../rules/climb-check';
import type { Roll } from '../rules/dice';
import type { Hazard } from '../rules/hazards';
import type { Journal } from '../storage/journal';

export type Key = Hazard & { id: string };

/** The part of a climbing check that a key can change. */
export type ClimbResult = Pick<
  Data<'attempt'>,
  'outcome' | 'reached' | 'fall' | 'position' | 'footing' | 'damage' | 'stings' | 'rolls'
>;

export function resultOf(checked: Check<Key>, rolls: Roll[]): ClimbResult {
  const { outcome, reached, fall, position, footing, damage } = checked;
  const stings = checked.stings.map(({ hazard: { id, name, text, ...key }, damage: harm }) => ({
    name,
    text,
    damage: harm,
    key: { id, bites: key.bites, modifier: key.modifier, damage: key.damage, penalty: key.penalty },
  }));
  return { outcome, reached, fall, position, footing, damage, stings, rolls };
}

/** What all of a route's keys make of a check that was rolled in the open, with only the known ones. */
export function settleClimb(
  journal: Journal,
  half: ClimbResult & Pick<Data<'attempt'>, 'stance' | 'chances'>,
  keys: readonly Key[],
): ClimbResult {
  const unfelt = keys.filter(({ id }) => !half.stings.some(({ key }) => key?.id === id));
  // In player view, a keypad that asked for more dice would give a key away before the roll was saved.
  const by = journal.view === 'gm' ? 'table' : 'app';
  const { outcome: checked, rolls: more } = journal.roll(
    recheck(half.stance, half.chances, half.rolls, { all: keys, unfelt }),
    by,
  );
  const { fallFaces: faces } = checked;
  const rolls = present([
    ...[...half.rolls, ...more].filter(({ purpose }) => purpose !== 'fallDamage'),
    faces.length > 0 && { purpose: 'fallDamage', sides: 6, faces },
  ]);
  const result = resultOf(checked, rolls);
  return { ...result, stings: [...half.stings, ...result.stings] };
}
