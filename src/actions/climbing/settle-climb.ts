import type { Data } from '../../log/entry';
import { present } from '../../log/text';
import type { ClimbResult } from '../../log/things/states';
import { type ChanceLine, chancesFrom } from '../../rules/climbing/climb-chance';
import { type Check, check, sting } from '../../rules/climbing/climb-check';
import { footingAt, pass, placedModifiers, type Stance } from '../../rules/climbing/climbing';
import { BLANK_HAZARD } from '../../rules/climbing/hazards';
import { type DiceSource, facesFor, type Roll, resolve } from '../../rules/dice/dice';
import type { Key } from './keys';

type Sting = ClimbResult['stings'][number];

/** A check as it was rolled in the open, with only the keys that the table knew. */
type OpenCheck = ClimbResult & Pick<Data<'attempt'>, 'stance' | 'lines' | 'chances' | 'house' | 'missed'>;

type SettledCheck = ClimbResult & Pick<OpenCheck, 'stance' | 'lines' | 'chances'>;

/** The working names no key, since a roll that it does not bite outlasts an undo of its reveal. */
export const UNNAMED_MODIFIER = 'Something about this route';

export function placedLines(keys: readonly Key[], stance: Stance): ChanceLine[] {
  return placedModifiers(keys, stance).map(({ modifier }) => ({
    label: UNNAMED_MODIFIER,
    value: modifier,
    placed: true,
  }));
}

function stingOf({ hazard, damage: harm }: Check<Key>['stings'][number]): Sting {
  const { id, name, text, bites, modifier, damage, penalty, place, chance } = hazard;
  return { name, text, damage: harm, key: { id, bites, modifier, damage, penalty, place, chance } };
}

export function resultOf(checked: Check<Key>, rolls: Roll[]): ClimbResult {
  const { outcome, reached, fall, position, footing, damage } = checked;
  const seen = rolls.filter(({ purpose }) => purpose !== 'keyChance');
  return { outcome, reached, fall, position, footing, damage, stings: checked.stings.map(stingOf), rolls: seen };
}

/** The faces that were rolled, as far as they go. A changed fall keeps as many of its dice as it can. */
function replaying(rolls: readonly Roll[], dice: DiceSource): DiceSource {
  return (request) => {
    const kept = request.purpose === 'hazardDamage' ? [] : facesFor(rolls, request.purpose).slice(0, request.count);
    const count = request.count - kept.length;
    return count > 0 ? [...kept, ...dice({ ...request, count })] : kept;
  };
}

function feltFrom({ stings }: Pick<OpenCheck, 'stings'>, { id }: Pick<Key, 'id'>): Sting | undefined {
  return stings.find(({ key }) => key?.id === id);
}

/** A key that bit in the open stays as it then was, whatever has become of it, and none of its dice is rolled again. */
function keysToSettle(open: OpenCheck, keys: readonly Key[]): Key[] {
  const gone = present(open.stings.map(({ key }) => key)).filter(({ id }) => !keys.some((key) => key.id === id));
  return [...keys, ...gone.map((key) => ({ ...BLANK_HAZARD, ...key }))].map((key) => {
    const felt = feltFrom(open, key);
    return felt ? { ...key, ...felt.key, damage: '', chance: null } : key;
  });
}

interface Settling {
  /** Where the check began, if an earlier one has since been settled otherwise. */
  from?: number;
  /** The GM's word on keys, by id: one either bites, or has no part in this check. */
  ruled?: Record<string, boolean>;
}

/** What all of a route's keys make of it. The same code runs at once, under seal, and later on the GM's phone. */
export function settleClimb(
  open: OpenCheck,
  allKeys: readonly Key[],
  dice: DiceSource,
  { from = open.stance.position, ruled = {} }: Settling = {},
): SettledCheck {
  const stance = { ...open.stance, position: from };
  const keys = keysToSettle(open, allKeys).filter(({ id }) => ruled[id] ?? !open.missed?.includes(id));
  const reworked = (lines: ChanceLine[]): ChanceLine[] =>
    lines.length > 0 ? [...lines.filter(({ placed }) => !placed), ...placedLines(keys, stance)] : [];
  const lines = { climb: reworked(open.lines.climb), crawl: reworked(open.lines.crawl) };
  const chances = chancesFrom(lines, open.house);
  if (footingAt(stance.length, from) === 'finished') {
    const needless = resultOf({ ...pass(stance), damage: 0, stings: [], missed: [] }, open.rolls.slice(0, 1));
    return { ...needless, stance, lines, chances };
  }

  const { outcome: checked, rolls } = resolve(check(stance, chances, keys), replaying(open.rolls, dice));
  for (const key of keys) {
    if (!ruled[key.id] || checked.stings.some(({ hazard }) => hazard === key)) continue;
    const decreed = resolve(sting(key), dice);
    checked.stings.push(decreed.outcome);
    rolls.push(...decreed.rolls);
  }
  const result = resultOf(checked, rolls);
  const felt = open.stings.filter(({ key }) => !key || feltFrom(result, key));
  const feltDice = felt.length > 0 ? open.rolls.filter(({ purpose }) => purpose === 'hazardDamage') : [];
  const rolledFall = { fall: open.fall, faces: facesFor(open.rolls, 'fallDamage') };
  return {
    ...result,
    stance,
    lines,
    chances,
    rolls: [...result.rolls, ...feltDice],
    stings: [...felt, ...result.stings.filter(({ key }) => key && !feltFrom(open, key))],
    ...(rolledFall.faces.length !== checked.damageDice && { rolledFall }),
  };
}
