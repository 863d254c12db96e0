import type { Entry } from '../../log/entry';
import { Refusal } from '../../log/refusal';
import type { Mishap } from '../../log/schemas/machines';
import { operatorPool } from '../../rules/machines/operation';
import { midSentence } from '../../rules/names';
import type { Journal } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { beside, existing, namedOf, readHouse } from '../lookup';
import { enlist } from '../party/party';
import { rolled } from '../tables/tray';
import { lacksSecrets } from './custody';
import { symptomsOf } from './machines';
import { isGroaning } from './mishaps';
import { handlingOf, STOCK_OUTPUTS } from './runs';
import { toldBySymptoms } from './symptoms';

// A GM who keeps to paper has the machine's Health. The app then rolls the Operator dice, and logs what it is told.

export interface GmsWord {
  verdict: 'good' | 'bad' | 'catastrophe';
  text: string;
  /** To the operator. */
  damage: number;
  destroyed: boolean;
}

/** Hands a machine to the GM, or back to the app. The app's own symptoms and fuses would contradict the GM, and wait. */
export async function setGmRuns(journal: Journal, id: string, gmRuns: boolean): Promise<Entry> {
  const card = await existing(journal, 'machine', id);
  const works = gmRuns || (await lacksSecrets(journal, card)) ? undefined : await journal.thing('works', id);
  const symptoms = works ? await symptomsOf(journal, card, works.health) : '';
  const set = { gmRuns, symptoms, groaning: !!works && isGroaning(works) };
  return journal.write('machine', { ...namedOf(card), set }, { ...beside(card), tells: toldBySymptoms(symptoms) });
}

/** A player's Operator dice, of which they call out the one that counts. */
export async function rollOperatorDice(journal: Journal, machineId: string, whoId: string): Promise<Entry<'roll'>> {
  const [card, who] = [await existing(journal, 'machine', machineId), await enlist(journal, whoId)];
  const { count, keep } = operatorPool(handlingOf(card, who), await readHouse(journal));
  const dice = { count, sides: 6, times: 1, keep: count > 1 ? { which: keep, count: 1 } : undefined };
  const data = rolled(journal, { terms: [dice], modifier: 0 }, `Operator dice for ${midSentence(card.name)}`);
  return journal.write('roll', { ...data, calledFor: card.id, who: namedOf(who) }, { needs: [card, who] });
}

/** The run that some called dice have already had. */
export async function readRunOf(reader: Reader, call: Entry): Promise<Entry | undefined> {
  return (await reader.dependents(call)).find((other) => !other.void && other.entry.kind === 'run')?.entry;
}

export async function noteGmsWord(journal: Journal, callId: string, word: GmsWord): Promise<Entry<'run'>> {
  const { entry: call, void: undone } = (await journal.entry(callId)) ?? {};
  if (call?.kind !== 'roll' || undone || !call.data.calledFor || !call.data.who)
    throw new Refusal('That roll has been undone.');
  if (await readRunOf(journal, call)) throw new Refusal('That roll has had the GM’s word already.');
  const [card, who] = [
    await existing(journal, 'machine', call.data.calledFor),
    await enlist(journal, call.data.who.id),
  ];
  if (card.destroyed) throw new Refusal(`${card.name} is destroyed. It can only be dissected.`);

  const { verdict, text, damage, destroyed } = word;
  const result = verdict === 'good' ? 'good' : 'bad';
  const isCatastrophe = verdict === 'catastrophe';
  const harm = damage > 0 && { damage: { full: damage }, victims: [who.name], nearby: [namedOf(who)] };
  const mishap: Mishap = {
    text: isCatastrophe ? text || 'Something gives way.' : '',
    rolls: [],
    destroyed,
    supplyBroken: false,
    ...harm,
  };
  return journal.write(
    'run',
    {
      machine: namedOf(card),
      who: namedOf(who),
      skilled: who.operator,
      accustomed: !!card.accustomed[who.id],
      house: await readHouse(journal),
      result,
      output: (!isCatastrophe && text) || STOCK_OUTPUTS[result],
      operator: call.data.total,
      called: call.data.rolls[0]?.faces,
      mishap: isCatastrophe || harm || destroyed ? mishap : null,
      symptoms: '',
      groaning: false,
      byWord: true,
    },
    { needs: [card, who, callId] },
  );
}
