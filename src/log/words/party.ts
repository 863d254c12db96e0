import type { Entry } from '../entry';
import type { CharacterFields, ItemFields } from '../schemas/party';
import { capitalised, plural, present, signed } from '../text';
import { goodsInWords, moveInWords } from './goods';
import { edited, either, type FieldWords, type Namer, phrases, type Wordings, type Words } from './words';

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

const ITEM_WORDS: FieldWords<ItemFields> = {
  name: (name) => `now called ${name}`,
  description: (description) => (description ? 'described' : 'description cleared'),
  each: (slots) => `${plural(slots, 'slot')} each`,
};

function itemInWords({ data: { name, set, gained } }: Entry<'item'>, nameOf: Namer): Words {
  const outcome = present([set.description]);
  if (!gained) return { headline: edited(capitalised(name), phrases(set, ITEM_WORDS)), outcome };
  const { by, count, source, inSlots } = gained;
  const goods = `${goodsInWords(name, count, !inSlots)}${source && ` from ${source}`}`;
  return { headline: `${by ? nameOf(by) : 'The party'} gained ${goods}`, outcome };
}

export const partyWords = {
  character: ({ data: { id, name, created, set } }, nameOf) => {
    const changes = phrases(set, CHARACTER_WORDS);
    return { headline: created ? `${nameOf({ id, name })} joined the party` : edited(name, changes) };
  },
  move: ({ data }, nameOf) => ({ headline: moveInWords(data, nameOf) }),
  item: itemInWords,
  tick: ({ data }, nameOf) => ({ headline: `${data.damage} damage went onto ${nameOf(data.who)}’s sheet` }),
} satisfies Wordings;
