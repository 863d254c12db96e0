import { BREACH_RADIUS } from '../../rules/machines/catastrophe';
import { OWN_SUPPLY } from '../../rules/machines/power';
import { conditionOf } from '../../rules/machines/symptoms';
import { midSentence } from '../../rules/names';
import type { Data } from '../entry';
import { damageInWords, peopleInWords } from '../harm';
import type { CardFields, Mishap, WorksFields } from '../schemas/machines';
import { plural, present } from '../text';
import { definite } from './goods';
import { edited, either, type FieldWords, phrases, type Wordings } from './words';

const CARD_WORDS: FieldWords<CardFields> = {
  name: (name) => `named ${name}`,
  purpose: () => 'purpose noted',
  size: (size) => `${size} ft across`,
  power: (power) => `takes ${power} power`,
  gives: (kinds) => `gives ${kinds.join(' and ') || 'no'} power`,
  supply: (supply) => (supply === OWN_SUPPLY ? 'on its own supply' : supply ? '' : 'disconnected'),
  on: either('switched on', 'switched off'),
  core: (state) => (state === 'opened' ? 'safely opened' : state),
  gmRuns: either('the GM runs it', 'the app runs it'),
  symptoms: (symptoms) => symptoms && 'its condition changed',
  groaning: either('groaning', 'the groaning stopped'),
  setUp: either('set up, in one turn', 'needs setting up again'),
  fed: (fed) => (fed ? `fed${fed.what && ` ${fed.what}`}${fed.plainlyWrong ? ' (plainly wrong)' : ''}` : 'emptied'),
  away: () => 'people moved',
  bystanders: (count) => `${plural(count, 'other')} nearby`,
  removed: either('put away', 'brought back'),
};

const WORKS_WORDS: FieldWords<WorksFields> = {
  health: (health) => `Health now ${health}`,
  needsSetUp: either('needs setting up', 'found ready'),
  supplies: (supplies) => supplies && `takes ${supplies}`,
  wrongSupplies: either('wrong supplies to hand', 'right supplies to hand'),
  directives: either('', 'no directives'),
  spiritHp: (hp) => (hp ? `spirit of ${hp} hp` : ''),
  notes: (notes) => notes && `notes: ${notes}`,
};

export const RUN_VERDICTS: Record<Data<'run'>['result'], string> = {
  good: 'it works',
  odd: 'it works, after a fashion',
  bad: 'it goes wrong',
};

function dealt({ full, onSave }: NonNullable<Mishap['damage']>): string {
  return damageInWords({ damage: full, onSave });
}

export function mishapLines({ text, damage, radius, victims = [], breach }: Mishap): string[] {
  const names = peopleInWords(victims);
  const target = radius ? `everything within ${radius} ft${names && `, including ${names}`}` : names;
  return present([
    text,
    damage && (target ? `${dealt(damage)} to ${target}.` : 'Nobody was near enough to be hurt.'),
    breach &&
      `Breach! The spirit bursts out of ${definite(breach.core.name)}: ${dealt(breach.damage)} to everyone within ${BREACH_RADIUS} ft.`,
  ]);
}

function worksInWords({ set, fuses = {}, run, row }: Data<'works'>): string[] {
  const strain = run && (run.wear ? 'wear' : run.breakdown > run.health ? 'catastrophe' : 'no harm');
  return present([
    run && `Breakdown ${run.breakdown} against Health ${run.health}, ${strain}`,
    run?.wrongSupplies && 'wrong supplies',
    run && !run.setUp && 'not set up',
    row && `row ${row}`,
    ...phrases(set, WORKS_WORDS),
    ...Object.values(fuses).map((fuse) => (fuse ? `fuse of ${plural(fuse.rounds, 'round')}` : 'fuse ended')),
  ]);
}

const JOBS: Record<Data<'repair'>['job'], [done: string, attempted: string]> = {
  health: ['repaired', 'repair'],
  supply: ['rebuilt the power supply of', 'rebuild the power supply of'],
  component: ['fixed', 'fix'],
};

export const machineWords = {
  machine: ({ data: { name, created, set, accustomed = {}, feeder, disclosed } }, nameOf) => {
    if (created) return { headline: `Found: ${name}`, outcome: present([set.purpose, set.symptoms]) };
    if (disclosed === 'purpose') {
      const called =
        set.name === name ? `what ${midSentence(name)} is for` : `${name} is really ${midSentence(set.name ?? name)}`;
      return { headline: `Discovered: ${called}`, outcome: present([set.purpose]) };
    }
    const hands = Object.entries(accustomed).map(
      ([id, is]) => `${nameOf({ id, name: 'someone' })} is ${is ? 'now' : 'no longer'} accustomed to it`,
    );
    const changes = present([...phrases(set, CARD_WORDS), feeder && `powered by ${midSentence(feeder)}`, ...hands]);
    return { headline: edited(name, changes), outcome: present([set.symptoms]) };
  },
  works: ({ data }) => ({ headline: edited(data.name, worksInWords(data)) }),
  run: ({ data: { who, machine, result, output, mishap, symptoms, operator, skilled, accustomed } }, nameOf) => ({
    headline: `${nameOf(who)} ran ${midSentence(machine.name)}: ${RUN_VERDICTS[result]}`,
    outcome: [output, ...(mishap ? mishapLines(mishap) : [])],
    working: present([
      `Operator die ${operator}: ${skilled ? 'skilled' : 'unskilled'}, ${accustomed ? '' : 'not '}accustomed`,
      conditionOf({ symptoms, destroyed: mishap?.destroyed }),
    ]),
  }),
  round: ({ data }) => ({ headline: `Round ${data.round}` }),
  catastrophe: ({ data: { machine, mishap, symptoms } }) => ({
    headline: `Catastrophe at ${midSentence(machine.name)}`,
    outcome: mishapLines(mishap),
    working: [conditionOf({ symptoms, destroyed: mishap.destroyed })],
  }),
  repair: ({ data: { who, job, target, hours, supplies, passed, symptoms } }, nameOf) => ({
    headline: `${nameOf(who)} ${passed ? JOBS[job][0] : `failed to ${JOBS[job][1]}`} ${midSentence(target.name)} in ${plural(hours, 'hour')}`,
    outcome: present([supplies && `Supplies: ${supplies}`, symptoms]),
  }),
} satisfies Wordings;
