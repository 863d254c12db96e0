import type { Entry } from '../entry';
import type { CharacterFields } from '../schemas/party';
import { plural, signed } from '../text';
import { edited, either, type FieldWords, type Namer, phrases, type Wordings } from './words';

const CHARACTER_WORDS: FieldWords<CharacterFields> = {
  name: (name) => `now called ${name}`,
  str: (score) => `STR ${score}`,
  dex: (score) => `DEX ${score}`,
  intBonus: (bonus) => `INT ${signed(bonus)}`,
  dissector: either('skilled at dissection', 'unskilled at dissection'),
  operator: either('skilled with machinery', 'unskilled with machinery'),
  climbSkill: (level) => `climbing skill ${level}`,
  crawlSkill: (level) => `tunnel skill ${level}`,
  gear: (slots) => `${plural(slots, 'slot')} of gear`,
  capacity: (slots) => (slots === null ? 'no capacity set' : `can carry ${slots}`),
  crushedHand: either('hand crushed', 'hand healed'),
  injuries: (injuries) => (injuries ? `injuries: ${injuries}` : 'no injuries'),
  removed: either('left the party', 'back in the party'),
};

function moveInWords({ data: { haul, major, slots, from, to, trade } }: Entry<'move'>, nameOf: Namer): string {
  const goods = major ? haul.name : `${plural(slots, 'slot')} of ${haul.name}`;
  const holder = from && nameOf(from);
  if (typeof to !== 'string')
    return holder ? `${holder} handed ${goods} to ${nameOf(to)}` : `${nameOf(to)} took ${goods}`;
  if (to === 'ground') return holder ? `${holder} dropped ${goods}` : `Left behind: ${goods}`;
  if (to === 'used') return `${holder ?? 'The party'} used up ${goods}`;
  const terms = `${trade?.partner ? ` to ${trade.partner}` : ''}${trade?.price ? ` for ${trade.price}` : ''}`;
  return `${holder ?? 'The party'} traded ${goods}${terms}`;
}

export const partyWords = {
  character: ({ data: { id, name, created, set } }, nameOf) => {
    const changes = phrases(set, CHARACTER_WORDS);
    return { headline: created ? `${nameOf({ id, name })} joined the party` : edited(name, changes) };
  },
  move: (entry, nameOf) => ({ headline: moveInWords(entry, nameOf) }),
} satisfies Wordings;
