import type { Data, Entry } from '../../log/entry';
import { Refusal } from '../../log/refusal';
import { present } from '../../log/text';
import { portionOf } from '../../log/things/stacks';
import { goodsInWords } from '../../log/words/goods';
import { rollTotal } from '../../rules/dice/dice';
import { changeHealth } from '../../rules/machines/health';
import type { Journal } from '../../storage/journal';
import { existing, namedOf } from '../lookup';
import { moveStack, stackOfHaul } from '../party/packs';
import { enlist } from '../party/party';
import { lotNeeds } from '../party/salvage';
import { symptomsOf, withWorks } from './machines';
import { toldBySymptoms } from './symptoms';

export interface Job extends Pick<Data<'repair'>, 'job' | 'passed' | 'supplies'> {
  who: string;
  /** A machine's id, or a major component's. */
  target: string;
  /** Part of a stack in the engineer's pack, by any haul in it. It is spent whether or not the job succeeds. */
  salvage?: { haul: string; slots: number };
}

export async function repair(journal: Journal, { job, passed, salvage, ...given }: Job): Promise<Entry<'repair'>> {
  const who = await enlist(journal, given.who);
  const card = job === 'component' ? undefined : await existing(journal, 'machine', given.target);
  const machine = card && !card.gmRuns ? await withWorks(journal, card.id) : undefined;
  if (card?.destroyed) throw new Refusal(`${card.name} is destroyed. It can only be dissected.`);
  if (card?.secrecy) throw new Refusal('Reveal it to the players first.');
  const target = card ?? (await existing(journal, 'haul', given.target));
  if (job === 'supply' && !card?.supplyBroken) throw new Refusal('That power supply is not wrecked.');
  if ('major' in target && (target.major !== 'broken' || target.overruled))
    throw new Refusal('That is not there to fix.');
  const stack = salvage && (await stackOfHaul(journal, who.id, salvage.haul));
  const spent = stack && goodsInWords(stack.name, salvage.slots, stack.each !== undefined);
  const lots = stack ? portionOf(stack, salvage.slots) : [];
  const { outcome: hours, rolls } = journal.roll(rollTotal('hours', 1, 12));

  const mended = job === 'health' && passed ? machine : undefined;
  const health = changeHealth(mended?.works.health ?? 0, 1);
  const symptoms = mended && (await symptomsOf(journal, mended.card, health));
  const supplies = present([spent, given.supplies]).join(', ');
  const entry = journal.write(
    'repair',
    {
      who: namedOf(who),
      job,
      target: namedOf(target),
      rolls,
      hours,
      supplies,
      passed,
      symptoms,
    },
    { needs: [who, target, ...lots.flatMap(lotNeeds)], tells: toldBySymptoms(symptoms) },
  );
  if (mended) {
    journal.write(
      'works',
      { ...namedOf(target), set: { health } },
      { of: entry, needs: [mended.works], secrecy: 'gm' },
    );
  }
  if (stack) await moveStack(journal, { holder: who.id, key: stack.key }, { count: salvage.slots, to: 'used' }, entry);
  return entry;
}
