import { minorOptions } from '../../rules/dissection/dissection';
import { describeMinor } from '../../rules/dissection/minor-components';
import { DEFAULT_HOUSE, type House } from '../../rules/house';
import { formatRange, rowAt, type TableRow } from '../../rules/tables/table';
import { houseEffect, isSecretRule } from './house-effects';

interface Passage {
  text: string;
  /** `ruling`: the app's own, where the posts are silent. `house`: this campaign's departure from the default. */
  source?: 'ruling' | 'house';
  secret?: boolean;
}

interface Section {
  topic: 'dissection' | 'climbing' | 'machines';
  title: string;
  passages: Passage[];
}

interface TablesInForce {
  minor: readonly TableRow[];
  major: readonly TableRow[];
  catastrophes: readonly TableRow[];
}

const rule = (text: string): Passage => ({ text });
const ruling = (text: string): Passage => ({ text, source: 'ruling' });
const secret = (passage: Passage): Passage => ({ ...passage, secret: true });
const row = (tableRow: TableRow): Passage => rule(`${formatRange(tableRow)}: ${tableRow.text}`);

function minorRow(tableRow: TableRow): Passage {
  const descriptions = minorOptions([tableRow], tableRow.low).map(describeMinor).filter(Boolean);
  return rule(
    [`${formatRange(tableRow).replace(/^10$/, '0')}: ${tableRow.text}`, descriptions.join(' ')]
      .filter(Boolean)
      .join('. '),
  );
}

const CATASTROPHE_EFFECTS = [
  '3d6 to all within 10 ft or twice its size, whichever is more. A core always breaches.',
  'Lose 1d3 Health. A core breaches on 4-in-6.',
  '2d6 to 1d6 people nearby, half on a save. Lose 1 Health. A core breaches on 1-in-6.',
  'Lose 1d3 Health.',
  '1d8 to one person nearby.',
  'Lose 1 Health.',
  'Roll again after 1d6 rounds.',
  'After 1d6 rounds, roll two dice and take the higher.',
  '',
];

export function referenceFor(house: House, tables: TablesInForce): Section[] {
  function houseRule(key: keyof House): Passage {
    const text = houseEffect(key, house);
    if (house[key] !== DEFAULT_HOUSE[key]) return { text, source: 'house', secret: isSecretRule(key, house) };
    // Of the defaults, only the size of a haul comes from the posts.
    return (key === 'haul' ? rule : ruling)(`${text} A house rule can change this.`);
  }
  const sections: Record<Section['topic'], Record<string, Passage[]>> = {
    dissection: {
      'Dissection: the pool': [
        rule(
          'Take two d10s, plus your INT bonus, plus two for a relevant skill. Divide them all among questions, minor components and the major component, and only then roll.',
        ),
        ruling('The pool is never less than one die. A category with no dice does nothing.'),
        rule(
          'Each die on questions buys one answer about this machine and its type. Those dice are counted, not rolled.',
        ),
        ruling('A carcass is dissected once. The app warns of a second cut, and allows it.'),
      ],
      'Minor components': [
        rule('Add up the dice. The last digit of the sum is the row, and you pick between its options.'),
        houseRule('haul'),
        ruling('One pick covers the whole haul. You may take part and leave the rest.'),
        ...tables.minor.map(minorRow),
      ],
      'The major component': [
        rule(
          'Your best die is read on a table that only the GM sees. It is a risky cut. A component comes out broken, and once fixed does something that the machine could do.',
        ),
        ...tables.major.map(row).map(secret),
        ruling(
          'The GM may overrule the result, or give a carcass its own table. A component fills one slot, and one successful repair makes it work.',
        ),
        secret(
          ruling('A crushed hand deals no damage by itself. It counts as a full hand on climbs until it is cleared.'),
        ),
      ],
    },
    climbing: {
      'Climbing: the chance': [
        rule(
          'Start at 4-in-6, or 2-in-6 in poor conditions such as an overhang or a very tight squeeze. A climb uses the climb chance, a tunnel the crawl chance, and a vertical pipe both.',
        ),
        rule(
          '+1 each: a line (a fixed rope) already set; STR 15 or more to climb, DEX 15 or more to crawl; ten minutes of study; a related skill. The exact skill (Climbing, or Going Through Tunnels) is +2 instead.',
        ),
        rule(
          '−1 each: five or more slots filled; something in a hand; darkness; a hostile route, such as ice or rubble.',
        ),
        houseRule('extremes'),
      ],
      'The check': [
        rule(
          'Roll one d6, even in a pipe, and pass on your chance or less. Check again after ten minutes, or when things suddenly change.',
        ),
        ruling(
          'A route is one or more ten-minute legs of equal length, and a pass covers one. After a sudden change the GM says where you are, and you check afresh from there.',
        ),
      ],
      'Falling and sticking': [
        rule(
          'On a failure a d4 says how far you got: a quarter, half, three quarters or all but the last inch. Climbers fall from there, and crawlers stick. Rope and pitons in use cut the fall to one quarter.',
        ),
        ruling(
          'That quarter is of a leg. Unroped, you fall the whole height. A set line alone catches nobody. Failing both chances in a pipe is a roped fall that ends with you wedged.',
        ),
        ruling(
          'A fall deals 1d6 for each 10 ft, to the nearest 10 with halves rounded up. Landing at the foot of a descent finishes it.',
        ),
        ruling(
          'Someone hanging tries again from there. So does someone stuck, after ten minutes or a change such as shedding a pack. Either may retreat or be rescued.',
        ),
      ],
      'Keyed routes': [
        rule('The GM can key a route with hazards, and add to or change what a failure costs.'),
        ruling(
          'A key bites on every check or on a failure, and may carry damage dice and a modifier. It stays secret until it bites, but a modifier always shows. If several keys change the failure, the oldest decides.',
        ),
        ruling(
          'A key may have a place, in feet from the foot or the mouth. It then bites only those who pass it, fall past it or stick there. Its modifier counts for a check whose stretch reaches it, and it changes only a failure that happens there.',
        ),
        ruling(
          'A key with no modifier and no changed failure may have a chance of 1 to 5 in 6, rolled in secret whenever it would bite.',
        ),
      ],
    },
    machines: {
      'Machines and power': [
        rule(
          'A machine has a purpose, a power source and Health. Players never get Health as a number, only symptoms that plainly worsen.',
        ),
        rule(
          'Power is mechanical, heat, star, steam or whatever the GM names. Engines turn one kind into others. A henge gives star power only at its times. A demon-core’s bound spirit gives heat and motion. Without the right power, nothing happens.',
        ),
        ruling(
          'A machine is dead when anything upstream is off, destroyed, breached or has a wrecked supply. A spirit gets 1d8 hp for each HD, rolled once.',
        ),
        secret(ruling('Health runs from 6 to 0. Unless the GM sets it, a found machine has 2 + 1d4.')),
      ],
      Operating: [
        rule(
          'Set it up (half of all found machines need it, and it takes a turn), feed it, then operate. The Operator d6 must beat the Breakdown d6 for it to work. Otherwise the output is bad, wrong or both.',
        ),
        rule(
          'Operator: advantage if skilled. Disadvantage for each of unskilled, not accustomed and wrong supplies. Breakdown: advantage for each of wrong supplies and not set up. Disadvantage if the operator is skilled.',
        ),
        houseRule('advantage'),
        rule(
          'Breakdown equal to Health is wear, which costs 1 Health. Breakdown above Health is a catastrophe, even on a run that worked.',
        ),
        ruling(
          'The need for setting up is rolled once, in secret. Being accustomed is kept for each character and machine, and offered after a good run. At Health 0 a machine still runs, always with a catastrophe.',
        ),
      ],
      Catastrophes: [
        rule(
          'A catastrophe can hurt those nearby, wreck the machine or its supply, spoil the output, or bide its time.',
        ),
        ...CATASTROPHE_EFFECTS.map((effect, index) =>
          secret(rule(`${index + 1}: ${rowAt(tables.catastrophes, index + 1)?.text ?? ''} ${effect}`)),
        ),
        houseRule('ninthRow'),
        rule(
          'A breach frees the core’s spirit, which deals its hp in damage to everyone within 30 ft, or half on a save.',
        ),
        ruling(
          'Half rounds down. Only a core that feeds the machine directly can breach, and it is empty afterwards. An explosion destroys the machine.',
        ),
        ruling(
          'Delays count game rounds. Switching off stops none, though destruction does and the GM can. Victims are drawn when the catastrophe lands.',
        ),
      ],
      Repair: [
        rule(
          'A skilled engineer spends 1d12 hours and some supplies, then makes your game’s own check. Success restores 1 Health.',
        ),
        ruling(
          'Hours and supplies go either way, and salvage will do as supplies. Rebuilding a power supply is a separate job of the same kind. A destroyed machine can only be dissected.',
        ),
        ruling('The stock machines’ sizes, powers and outputs are the app’s suggestions wherever the post gives none.'),
      ],
    },
  };
  return Object.entries(sections).flatMap(([topic, parts]) =>
    Object.entries(parts).map(([title, passages]) => ({ topic: topic as Section['topic'], title, passages })),
  );
}
