import { SUPPLIERS } from '../../log/folds/machines';
import type { Thing } from '../../log/things/things';
import { OWN_SUPPLY, UNTRACED } from '../../rules/machines/power';
import { type PowerFault, powerFault } from '../../rules/machines/power-faults';
import type { Reader } from '../../storage/reading/reader';

type Card = Thing<'machine'>;

/** Past this many links, one read of all that gives power beats a read for each link. */
const FOLLOWED_SINGLY = 5;

/** Reads chains, each from a machine up to its source, stopping short of a loop. Links that they share are read once. */
export function chainReader(reader: Reader): (card: Card) => Promise<Card[]> {
  const asked = new Map<string, Promise<Card | undefined>>();
  let reading: Promise<Map<string, Card>> | undefined;

  function readLink(id: string): Promise<Card | undefined> {
    const link = asked.get(id) ?? reader.thing('machine', id);
    asked.set(id, link);
    return link;
  }

  function readSuppliers(): Promise<Map<string, Card>> {
    reading ??= reader.list('machine', SUPPLIERS).then((cards) => new Map(cards.map((card) => [card.id, card])));
    return reading;
  }

  return async (card) => {
    const links = new Map([[card.id, card]]);
    let suppliers: Map<string, Card> | undefined;
    for (const { supply } of links.values()) {
      if (!supply || supply === OWN_SUPPLY || supply === UNTRACED || links.has(supply)) break;
      if (links.size > FOLLOWED_SINGLY) suppliers ??= await readSuppliers();
      const feeder = suppliers?.get(supply) ?? (await readLink(supply));
      if (feeder && !feeder.removed) links.set(supply, feeder);
    }
    return [...links.values()];
  };
}

/** The first machines under an index key, each with whatever leaves it dead. */
export async function readPowered(
  reader: Reader,
  indexKey: string,
  limit: number,
): Promise<{ card: Card; fault?: PowerFault }[]> {
  const readChain = chainReader(reader);
  const cards = await reader.list('machine', indexKey, limit, { revealedFirst: true });
  return Promise.all(cards.map(async (card) => ({ card, fault: powerFault(await readChain(card)) })));
}
