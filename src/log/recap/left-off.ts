import { sum } from '../../rules/arithmetic';
import { byId, type Entry } from '../entry';
import { GROUND, UNFINISHED } from '../folds/hauls';
import { groupedBy } from '../groups';
import { harmOf, isHarmTo } from '../harm';
import { counted, listed, present } from '../text';
import { ORDERS, packOf, placesOf, type Stack } from '../things/stacks';
import { LISTED, type Thing } from '../things/things';
import { whereabouts } from '../words/climbing';
import { definite, goodsInWords, shareInWords } from '../words/goods';
import type { Namer } from '../words/words';
import { routeInProse } from './climbs';
import type { Holdings } from './holdings';
import { feetInProse, sentence } from './prose';

const MOST_NAMED = 8;
/** Of any one list, so that a recap opens as quickly in a long campaign. */
const MOST_READ = 200;

function atLeast(read: readonly unknown[]): string {
  return read.length === MOST_READ ? 'at least ' : '';
}

/** The first few, and how many more. */
function some(items: readonly string[]): string {
  const rest = items.length - MOST_NAMED;
  return listed(rest > 1 ? [...items.slice(0, MOST_NAMED), counted(rest, 'other thing')] : items);
}

function stacksInProse(stacks: readonly Stack[]): string {
  return some(
    stacks.toSorted(ORDERS.size).map(({ name, count, major, each }) => {
      const goods = shareInWords(name, count, !!major, each !== undefined);
      return major === 'broken' ? `${goods} (still broken)`.replace(') (', ', ') : goods;
    }),
  );
}

function hurtInProse(member: Thing<'character'>, evening: readonly Entry[], name: string): string | undefined {
  const harms = evening.flatMap(harmOf).filter((harm) => isHarmTo(harm, member));
  const saves = harms.some(({ onSave }) => onSave !== undefined) ? ' before saves' : '';
  const hurts = present([
    harms.length > 0 && `has taken ${sum(harms.map(({ damage }) => damage))} damage${saves}`,
    member.crushedHand && 'has a crushed hand',
    member.injuries && `is injured (${member.injuries})`,
  ]);
  return hurts.length > 0 ? `${name} ${listed(hurts)}` : undefined;
}

async function unfinishedCuts(holdings: Holdings): Promise<string[]> {
  const [hauls, findings] = await Promise.all([
    holdings.list('haul', UNFINISHED, MOST_READ),
    holdings.list('findings', UNFINISHED, MOST_READ),
  ]);
  const unpicked = groupedBy(hauls, ({ name }) => name).map((alike) =>
    goodsInWords(alike[0].name, sum(alike.map(({ held }) => held[GROUND] ?? 0)), false),
  );
  const questions = sum(findings.map(({ questions, answers }) => Math.max(0, questions - answers.length)));
  const rulings = findings.filter(({ awaitsGm }) => awaitsGm).length;
  return present([
    unpicked.length > 0 && `Nobody has yet picked up ${atLeast(hauls)}${some(unpicked)}`,
    questions > 0 &&
      `There ${questions > 1 ? 'are' : 'is'} ${atLeast(findings)}${counted(questions, 'question')} still to ask about what was cut up`,
    rulings > 0 && `The GM has yet to rule on ${counted(rulings, 'cut')}`,
  ]);
}

/** Anywhere up its power chain. */
function hasBurstCore(card: Thing<'machine'>, others: readonly Thing<'machine'>[]): boolean {
  const feeder = others.find(({ id }) => id === card.supply);
  const rest = others.filter((other) => other !== feeder);
  return card.core === 'breached' || (!!feeder && hasBurstCore(feeder, rest));
}

/** Those used this evening say how they look. Any that is groaning is worth a warning. */
async function machinesInProse(holdings: Holdings, evening: readonly Entry[]): Promise<string[]> {
  const used = new Set(
    evening.flatMap(({ kind, data }) => (kind === 'run' || kind === 'catastrophe' ? data.machine.id : [])),
  );
  const cards = await holdings.list('machine', LISTED, MOST_READ);
  return cards.toReversed().flatMap((card) => {
    const name = definite(card.name);
    if (card.secrecy || !(used.has(card.id) || card.groaning)) return [];
    if (card.destroyed) return `${name} is a wreck`;
    const troubles = present([
      card.groaning && 'is still groaning',
      hasBurstCore(card, cards) && 'has a burst core',
      card.supplyBroken && 'needs its power supply rebuilt',
    ]);
    return `${name} ${listed(troubles) || 'still stands'}. ${card.symptoms}`;
  });
}

/** Who is hanging, who is hurt, what is carried and what is unfinished. */
export async function readLeftOff(holdings: Holdings, evening: readonly Entry[], nameOf: Namer): Promise<string[]> {
  const [members, perches, ground, machines, cuts] = await Promise.all([
    holdings.list('character'),
    holdings.list('perch'),
    holdings.list('haul', GROUND, MOST_READ),
    machinesInProse(holdings, evening),
    unfinishedCuts(holdings),
  ]);
  const party = members.sort((one, other) => byId({ id: one.origin }, { id: other.origin }));
  const perched = perches.map(
    ({ who, route, stance, footing }) =>
      `${stance.kind === 'tunnel' ? 'In' : 'On'} ${routeInProse(route.name)}, ${nameOf(who)} is ${whereabouts(stance, stance.position, footing, feetInProse)}`,
  );
  const packs = await Promise.all(
    party.map(async (member) => {
      const hauls = await holdings.list('haul', member.id, MOST_READ);
      return (
        hauls.length > 0 && `${nameOf(member)} carries ${atLeast(hauls)}${stacksInProse(packOf(hauls, member.id))}`
      );
    }),
  );
  const places = placesOf(ground);
  const left = places.slice(0, MOST_NAMED).map(({ name, stacks }) => {
    const goods = `${atLeast(ground)}${stacksInProse(stacks)}`;
    return `The party has left ${name ? `${goods} at ${definite(name)}` : `behind ${goods}`}`;
  });
  return present([
    ...perched,
    ...party.map((member) => hurtInProse(member, evening, nameOf(member))),
    ...packs,
    ...left,
    places.length > MOST_NAMED && `More lies in ${counted(places.length - MOST_NAMED, 'other place')}`,
    ...machines,
    ...cuts,
  ]).map(sentence);
}
