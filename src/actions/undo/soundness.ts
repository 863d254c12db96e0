import type { Entry } from '../../log/entry';
import { changesOf } from '../../log/kinds/all';
import { present } from '../../log/text';
import type { Thing, ThingType } from '../../log/things/things';
import { isOnRoute } from '../../rules/climbing/footing';
import { OWN_SUPPLY } from '../../rules/machines/power';
import { midSentence } from '../../rules/names';
import type { Reader } from '../../storage/reading/reader';
import { isStranded } from '../climbing/perches';
import { readChain } from '../machines/machines';

type Flaw = string | false | undefined;
type Checks = { [Type in ThingType]?: (reader: Reader, thing: Thing<Type>) => Flaw | Promise<Flaw> };

async function perchFlaw(reader: Reader, perch: Thing<'perch'>): Promise<Flaw> {
  if (!isOnRoute(perch.footing)) return undefined;
  const [route, who] = [await reader.thing('route', perch.route.id), await reader.thing('character', perch.who.id)];
  if (who?.removed) return `leave ${who.name} on ${midSentence(perch.route.name)}, but out of the party`;
  return (
    route &&
    isStranded(perch, route) &&
    `leave ${perch.who.name} on a part of ${midSentence(perch.route.name)} that is gone`
  );
}

async function firstPerchFlaw(reader: Reader, { id, secrecy }: Thing): Promise<Flaw> {
  // Nobody can be on a hidden route.
  const perches = secrecy ? [] : await reader.list('perch', id);
  return present(await Promise.all(perches.map((perch) => perchFlaw(reader, perch))))[0];
}

async function loopFlaw(reader: Reader, card: Thing<'machine'>): Promise<Flaw> {
  return (
    !card.removed &&
    card.supply !== OWN_SUPPLY &&
    (await readChain(reader, card)).at(-1)?.supply === card.id &&
    'make a power loop'
  );
}

/** What this phone revealed still needs the prep that it came from. */
async function orphanFlaw(reader: Reader, { origin, secretOrigin, secrecy }: Thing): Promise<Flaw> {
  const made = secretOrigin || secrecy ? undefined : (await reader.entry(origin))?.entry;
  const isOrphan = made?.tells === 'thing' && made.author === (await reader.readMembership())?.author;
  return isOrphan && 'leave something revealed without the prep behind it';
}

/** What no action would bring about. Each completes "That would…", and names nothing secret. */
const CHECKS: Checks = {
  machine: async (reader, card) => (await loopFlaw(reader, card)) || orphanFlaw(reader, card),
  carcass: orphanFlaw,
  perch: perchFlaw,
  route: async (reader, route) => (await firstPerchFlaw(reader, route)) || orphanFlaw(reader, route),
  character: firstPerchFlaw,
  cuts: (_, { recut }) => recut && 'bring back a cut of a carcass that has since been cut again',
  findings: (_, { answers, questions }) => answers.length > questions && 'give more answers than there were questions',
  replacements: (_, { count }) => count > 1 && 'bring back a version of a note that has since been changed',
};

/** What is impossible about the things that these entries touch. */
export async function flawsAround(reader: Reader, entries: readonly Entry[]): Promise<string[]> {
  const touched = await reader.several(entries.flatMap(changesOf).filter(({ type }) => CHECKS[type]));
  const flaws = touched.map(({ type, thing }) => CHECKS[type]?.(reader, thing as never));
  return present(await Promise.all(flaws));
}
