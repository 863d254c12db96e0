import type { Data, Entry } from '../../log/entry';
import { called } from '../../log/folds/machines';
import { Refusal } from '../../log/refusal';
import { FULL_HEALTH } from '../../rules/machines/health';
import { callOut, type Handling, keptOf, operate, operatorPool } from '../../rules/machines/operation';
import { powerFault } from '../../rules/machines/power-faults';
import { STOCK_MACHINES } from '../../rules/machines/stock-machines';
import type { Journal } from '../../storage/journal';
import { fieldsOf, namedOf, readHouse } from '../lookup';
import { enlist, type Member } from '../party/party';
import { revealLook } from './discovery';
import { familyOf, inTablesWords } from './looks';
import { type Card, createMachine, isWithheld, readChain, symptomsOf, type Works, withWorks } from './machines';
import { isGroaning, revealBurstCore, rollCalamity } from './mishaps';
import { toldBySymptoms } from './symptoms';

export const STOCK_OUTPUTS: Record<Data<'run'>['result'], string> = {
  good: 'It does just what it was built to do.',
  odd: 'What comes out is useless or surprising. The GM says which.',
  bad: 'What comes out is bad, wrong or both.',
};

function isStockProduct(product: string): boolean {
  return STOCK_MACHINES.some(({ good, bad, wrong }) => [good, bad, wrong].includes(product));
}

/** Without `works`, this is the handling as far as players know it. */
export function handlingOf(card: Card, member: Member, works?: Works): Handling {
  return {
    skilled: member.operator,
    accustomed: !!card.accustomed[member.id],
    wrongSupplies: !!card.fed?.plainlyWrong || !!works?.wrongSupplies,
    setUp: card.setUp || !works?.needsSetUp,
  };
}

/** Why the machine at the head of the chain cannot be run now. */
export function whyIdle(card: Card, chain: readonly Card[]): string | undefined {
  if (card.secrecy) return 'Reveal it to the players first.';
  return powerFault(chain)?.reason ?? (card.fed ? undefined : 'Feed it first.');
}

async function refuseIdle(journal: Journal, card: Card): Promise<void> {
  const chain = await readChain(journal, card);
  const idle = whyIdle(card, chain);
  // The reason may name a link that players have not found.
  const isUntraced = journal.view !== 'gm' && powerFault(chain) && chain.some((link) => isWithheld(link, 'supply'));
  if (idle) throw new Refusal(isUntraced ? 'Nothing happens. It has no power.' : idle);
}

/** A hidden namesake is not counted, since a skipped number would betray it. */
async function unusedName(journal: Journal, family: string): Promise<string> {
  for (let number = (await journal.total('machine')) + 1; ; number++) {
    const name = `${family} ${number}`;
    if ((await journal.list('machine', called(name))).every(({ secrecy }) => secrecy)) return name;
  }
}

async function calve(journal: Journal, card: Card, works: Works, directives: boolean, run: Entry): Promise<void> {
  const inherited = fieldsOf({ supplies: '', good: '', bad: '', wrong: '', replicates: true }, works);
  const look = await unusedName(journal, familyOf(card.name));
  // The calf of a machine that goes by its look is no better understood.
  const hidden = isWithheld(card, 'purpose');
  const name = hidden ? look.replace(familyOf(card.name), () => familyOf(card.secretName ?? card.name)) : look;
  const id = await createMachine(
    journal,
    {
      card: { name, purpose: card.purpose, power: card.power, size: card.size },
      works: { ...inherited, health: FULL_HEALTH, needsSetUp: false, directives },
      hidden,
    },
    { of: run },
  );
  await revealLook(journal, id, look, run);
}

/** With `isCalled`, the Operator dice are the player's own, and `by` rolls only the rest. */
export async function runMachine(
  journal: Journal,
  id: string,
  whoId: string,
  by: 'table' | 'app',
  isCalled = false,
): Promise<Entry<'run'>> {
  const { card, works } = await withWorks(journal, id);
  if (card.gmRuns) throw new Refusal('The GM runs this one. Roll, and note what they say.');
  await refuseIdle(journal, card);
  const [who, house] = [await enlist(journal, whoId), await readHouse(journal)];
  const handling = handlingOf(card, who, works);
  const { skilled, accustomed, wrongSupplies, setUp } = handling;

  const knownPool = operatorPool(handlingOf(card, who), house);
  const faces = isCalled ? journal.roll(callOut(knownPool, (await journal.seating()).hasGm)).outcome : undefined;
  const { outcome: run, rolls } = journal.roll(
    operate(works.health, handling, house, faces && { faces, pool: knownPool }),
    by,
  );
  const calamity = run.catastrophe ? await rollCalamity(journal, { card, works, house }, false, by) : undefined;
  const health = calamity?.outcome.health ?? run.health;
  const result = !run.works || calamity?.outcome.outputSpoiled ? 'bad' : wrongSupplies ? 'odd' : 'good';
  const product = { good: works.good, odd: works.wrong, bad: works.bad }[result];
  const output = product ? inTablesWords(product, card) : STOCK_OUTPUTS[result];
  // Even a stock product gives away what a machine that goes by its look is for.
  const isPrep = !!product && (isWithheld(card, 'purpose') || !isStockProduct(product));
  const symptoms = await symptomsOf(journal, card, health);

  const entry = journal.write(
    'run',
    {
      machine: namedOf(card),
      who: namedOf(who),
      skilled,
      accustomed,
      house,
      result,
      output,
      operator: faces ? keptOf(knownPool, faces) : run.operator,
      called: faces,
      mishap: calamity?.mishap ?? null,
      symptoms,
      groaning: isGroaning(works, calamity?.fuses),
    },
    { needs: [card, who, calamity?.core], tells: isPrep ? 'prep' : calamity?.tells || toldBySymptoms(symptoms) },
  );
  journal.write(
    'works',
    {
      ...namedOf(card),
      set: { health },
      run: {
        health: works.health,
        wrongSupplies,
        setUp,
        operator: run.operator,
        breakdown: run.breakdown,
        wear: run.wear,
      },
      rolls: [...rolls, ...(calamity?.secretRolls ?? [])],
      row: calamity?.outcome.row,
      fuses: calamity?.fuses,
    },
    { of: entry, needs: [works], secrecy: 'gm' },
  );
  await revealBurstCore(journal, card, calamity?.mishap, entry);
  if (works.replicates && result === 'good') await calve(journal, card, works, !run.catastrophe, entry);
  return entry;
}
