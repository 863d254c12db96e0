import type { Data, Entry, Tells } from '../../log/entry';
import type { Fuse, Mishap } from '../../log/schemas/machines';
import { present } from '../../log/text';
import { definite } from '../../log/words/goods';
import { range } from '../../rules/arithmetic';
import type { Roll } from '../../rules/dice/dice';
import type { House } from '../../rules/house';
import {
  apparentRow,
  type Catastrophe,
  catastrophe,
  GROANING_ROW,
  STOCK_CATASTROPHES,
} from '../../rules/machines/catastrophe';
import { coreAtRisk } from '../../rules/machines/power-faults';
import { rowAt } from '../../rules/tables/table';
import type { Journal } from '../../storage/journal';
import { existing, namedOf, readSlot } from '../lookup';
import { readParty } from '../party/party';
import { revealSupply } from './discovery';
import { publicName } from './looks';
import { type Card, isWithheld, readChain, type Works } from './machines';

/** The only catastrophe dice that players see. */
const OPEN_ROLLS = ['damage', 'victims'];
const BYSTANDER_ROW = 5;

export type Fuses = NonNullable<Data<'works'>['fuses']>;

interface Calamity {
  outcome: Catastrophe;
  /** Null when nothing shows. */
  mishap: Mishap | null;
  /** The core that the mishap names, if the table knew of it already. */
  core?: Card;
  /** The mishap may show the GM's own row, or an untraced core. */
  tells: Tells;
  secretRolls: Roll[];
  fuses: Fuses;
}

/** A core that nobody has traced the machine to stays out of the story, until its spirit bursts out. */
async function coreAsSeen(journal: Journal, card: Card, core: Card, breached: boolean): Promise<Card | undefined> {
  if (!isWithheld(card, 'supply')) return core;
  return breached ? { ...core, name: await publicName(journal, core) } : undefined;
}

/** Shows an untraced core that has just burst, as part of the run or round, so that one undo hides it again. */
export async function revealBurstCore(
  journal: Journal,
  card: Card,
  mishap: Mishap | null | undefined,
  of: Entry,
): Promise<void> {
  if (!mishap?.breach || !isWithheld(card, 'supply')) return;
  await revealSupply(journal, card.id, of);
  // A card that was hidden until now missed the breach itself.
  const core = await existing(journal, 'machine', mishap.breach.core.id);
  if (core.core !== 'breached')
    journal.write('machine', { ...namedOf(core), set: { core: 'breached' } }, { of, needs: [core], quiet: true });
}

/** Rolls once on the table, and sorts the result into what is seen and what is not. */
export async function rollCalamity(
  journal: Journal,
  { card, works, house }: { card: Card; works: Works; house: House },
  advantage: boolean,
  by: 'table' | 'app',
): Promise<Calamity> {
  const atRisk = coreAtRisk(await readChain(journal, card));
  const spiritHp = (atRisk && (await journal.thing('works', atRisk.id))?.spiritHp) || null;
  const nearby = (await readParty(journal)).filter(({ id }) => !card.away.includes(id)).map(namedOf);
  const scene = {
    health: works.health,
    size: card.size,
    spiritHp,
    nearby: [...nearby.map(({ name }) => name), ...range(1, card.bystanders).map((number) => `bystander ${number}`)],
    advantage,
  };
  const { outcome, rolls } = journal.roll(catastrophe(scene, house), by);
  const { row, damage, damageOnSave, radius, victims, breachDamage, breachDamageOnSave, destroyed, supplyBroken } =
    outcome;

  const core = atRisk && (await coreAsSeen(journal, card, atRisk, outcome.breach));
  const fuses: Fuses = {};
  if (destroyed) for (const id of Object.keys(works.fuses)) fuses[id] = null;
  if (outcome.delay) fuses[journal.newId({ secret: true })] = { rounds: outcome.delay, row };

  const shownRow = apparentRow(row, house);
  const rows = (await readSlot(journal, 'catastrophes'))?.rows ?? STOCK_CATASTROPHES;
  const mishap = shownRow && {
    text: present([
      rowAt(rows, shownRow)?.text,
      row === BYSTANDER_ROW && core && `The spirit in ${definite(core.name)} howls with glee.`,
    ]).join(' '),
    rolls: rolls.filter(({ purpose }) => OPEN_ROLLS.includes(purpose)),
    damage: damage === undefined ? undefined : { full: damage, onSave: damageOnSave },
    breach:
      core && breachDamage
        ? { core: namedOf(core), damage: { full: breachDamage, onSave: breachDamageOnSave } }
        : undefined,
    radius,
    victims,
    nearby: victims || breachDamage ? nearby : undefined,
    destroyed,
    supplyBroken,
  };
  const named = mishap && (mishap.breach || row === BYSTANDER_ROW) ? core : undefined;
  const isOwnRow = !!shownRow && rowAt(rows, shownRow)?.text !== rowAt(STOCK_CATASTROPHES, shownRow)?.text;
  return {
    outcome,
    mishap: mishap || null,
    core: named?.secrecy ? undefined : named,
    tells: (isOwnRow || (!!named && isWithheld(card, 'supply'))) && 'prep',
    secretRolls: rolls.filter(({ purpose }) => !OPEN_ROLLS.includes(purpose)),
    fuses,
  };
}

/** Whether a row 7 is still pending once some fuses have been lit or put out. */
export function isGroaning(works: Works, changes: Fuses = {}): boolean {
  const fuses: (Fuse | null)[] = Object.values({ ...works.fuses, ...changes });
  return fuses.some((fuse) => fuse?.row === GROANING_ROW);
}
