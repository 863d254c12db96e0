import type { Data } from '../../log/entry';
import { present } from '../../log/text';
import type { ClimbResult } from '../../log/things/states';
import { type Check, recheck } from '../../rules/climbing/climb-check';
import { type DiceSource, type Roll, resolve } from '../../rules/dice/dice';
import type { Key } from './keys';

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

/** A check as it was rolled in the open, with only the keys that the table knew. */
type OpenCheck = ClimbResult & Pick<Data<'attempt'>, 'stance' | 'chances'>;

/** What all of a route's keys make of it. The same code runs at once, under seal, and later on the GM's phone. */
export function settleClimb(open: OpenCheck, keys: readonly Key[], dice: DiceSource): ClimbResult {
  const unfelt = keys.filter(({ id }) => !open.stings.some(({ key }) => key?.id === id));
  const { outcome: checked, rolls: more } = resolve(
    recheck(open.stance, open.chances, open.rolls, { all: keys, unfelt }),
    dice,
  );
  const { fallFaces: faces } = checked;
  const rolls = present([
    ...[...open.rolls, ...more].filter(({ purpose }) => purpose !== 'fallDamage'),
    faces.length > 0 && { purpose: 'fallDamage', sides: 6, faces },
  ]);
  const result = resultOf(checked, rolls);
  return { ...result, stings: [...open.stings, ...result.stings] };
}
