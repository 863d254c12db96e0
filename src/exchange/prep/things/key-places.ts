import { LENGTH } from '../../../rules/climbing/climbing';
import { type Hazard, MOST_CHANCE } from '../../../rules/climbing/hazards';

export const FEET_IN_A_METRE = 3.28084;

const AMOUNT = String.raw`\d{1,2},\d{3}|\d{1,5}(?:\.\d{1,2})?`;
const UNIT = String.raw`[ -]?(?:(?:ft|feet|foot|m|met(?:re|er)s?)\b|['’′])`;
const HEADING = String.raw` (?:up|high|in(?! (?:6|six))|along|down|deep|from the (?:top|foot|bottom|floor|mouth))\b`;
const SPAN = `(${AMOUNT})(?:${UNIT})?(?: (?:to|and) | ?[-–—] ?)(${AMOUNT})`;

/** "at 40 ft", "from 20 to 30 ft", or as a clause of its own, "20–30 ft". */
export const PLACE = new RegExp(
  String.raw`(?:(?:\b(?:at|from|between) |(?<=^|[,;] ))${SPAN}|\bat (?:about )?(${AMOUNT}))(${UNIT})(${HEADING})?`,
  'i',
);

/** "2 in 6", "a 2-in-6 chance", "1 time in 6". */
export const CHANCE = /\b(?:(?:with |on )?a )?(\d{1,2}|once)(?: times?)?[ -]in[ -](\d{1,3}|six)\b(?: chance)?/i;

export function readPlace(text: string, name: string, guesses: string[]): Hazard['place'] {
  const [said, from, to, point, unit = '', heading = ''] = PLACE.exec(text) ?? [];
  if (!said) return null;
  const scale = /m/i.test(unit) ? FEET_IN_A_METRE : 1;
  const ends = [from, to].map((end = point) => Math.round(Number(end?.replace(',', '')) * scale));
  const [low, high] = [Math.min(...ends, LENGTH.most), Math.min(Math.max(...ends), LENGTH.most)];
  if (scale !== 1 || /down|deep|top/i.test(heading)) {
    const feet = low === high ? low : `${low} to ${high}`;
    guesses.push(`“${name}” is put ${feet} ft from the foot of the climb, or the mouth of the tunnel.`);
  }
  return [low, high];
}

/** In 6. Undefined if it is said but no d6 can give it. */
export function readChance(text: string): Hazard['chance'] | undefined {
  const [said, times, outOf] = CHANCE.exec(text) ?? [];
  if (!said) return null;
  const chance = (6 * (/once/i.test(said) ? 1 : Number(times))) / (Number(outOf) || 6);
  if (chance === 6) return null;
  return Number.isInteger(chance) && chance >= 1 && chance <= MOST_CHANCE ? chance : undefined;
}
