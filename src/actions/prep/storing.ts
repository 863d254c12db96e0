import { nameKey } from '../../log/text';
import type { MachinePlan, Plan, RoutePlan } from '../../log/things/plans';
import { OWN_SUPPLY } from '../../rules/machines/power';
import type { Journal } from '../../storage/journal';
import { saveCarcass } from '../dissection/carcasses';
import { isSame, unlikeType } from '../dissection/statblock-edits';
import { readSlot } from '../lookup';
import type { Placed } from './prep';
import { storeKeys, storeMachine, storeRoute } from './things';
import type { CarcassType, TypeChange } from './types';

const AT_ONCE = 200;

/** Makes or updates the things of some notes, side by side so that they share reads and writes. */
export class Storing {
  readonly ids = new Map<Plan, string>();
  private done = 0;

  constructor(
    private readonly journal: Journal,
    private readonly pairs: ReadonlyMap<Plan, Placed>,
    private readonly report: (done: number) => void,
  ) {}

  private async each<Some extends Plan>(
    plans: readonly Some[],
    store: (plan: Some, old?: Placed) => Promise<string>,
    then?: (batch: readonly Some[]) => Promise<void>,
  ): Promise<void> {
    for (let from = 0; from < plans.length; from += AT_ONCE) {
      const batch = plans.slice(from, from + AT_ONCE);
      await Promise.all(batch.map(async (plan) => this.ids.set(plan, await store(plan, this.pairs.get(plan)))));
      await then?.(batch);
      await this.journal.storePending();
      this.done += batch.length;
      this.report(this.done);
    }
  }

  async notesAndRoutes(plans: readonly Plan[]): Promise<void> {
    const { journal } = this;
    await this.each(
      plans.filter((plan) => plan.kind === 'note'),
      async (_, old) => old?.id ?? journal.newId({ secret: true }),
    );
    await this.each(
      plans.filter((plan) => plan.kind === 'route'),
      (plan, old) => storeRoute(journal, plan, old),
      (batch) => this.keys(batch),
    );
  }

  private async keys(plans: readonly RoutePlan[]): Promise<void> {
    const routes = await this.journal.things(
      'route',
      plans.map((plan) => this.ids.get(plan) ?? ''),
    );
    for (const [index, plan] of plans.entries()) {
      const route = routes[index];
      if (route) storeKeys(this.journal, route, plan, this.pairs.get(plan));
    }
  }

  async carcasses(plans: readonly Plan[], types: ReadonlyMap<string, CarcassType | TypeChange>): Promise<void> {
    await this.each(
      plans.filter((plan) => plan.kind === 'carcass'),
      async ({ name, type, statblock, apart }, old) => {
        const before = old?.plan.kind === 'carcass' ? old.plan : undefined;
        const rows = statblock.rows ?? before?.statblock.rows ?? null;
        const own = apart ? statblock : unlikeType({ ...statblock, rows }, types.get(nameKey(type))?.statblock);
        if (old && isSame([name, type, own], [before?.name, before?.type, before?.statblock])) return old.id;
        return saveCarcass(this.journal, old?.id, { name, type }, own);
      },
    );
  }

  /** Sources first, then what they feed. A name that is not on the level is looked for in the campaign. */
  async machines(plans: readonly Plan[], feeders: ReadonlyMap<MachinePlan, MachinePlan>): Promise<void> {
    const machines = plans.filter((plan) => plan.kind === 'machine');
    const looksFurther = machines.some((plan) => plan.fedBy && !feeders.has(plan));
    const others = looksFurther ? await this.journal.list('machine') : [];
    const symptoms = await readSlot(this.journal, 'symptoms');
    const elsewhere = new Map(others.toReversed().map(({ name, id }) => [nameKey(name), id]));
    const supplyOf = (plan: MachinePlan): string | null | undefined => {
      const feeder = feeders.get(plan);
      if (feeder) return this.ids.get(feeder);
      const found = elsewhere.get(nameKey(plan.fedBy));
      return plan.fedBy ? (found !== this.pairs.get(plan)?.id && found) || null : OWN_SUPPLY;
    };
    for (let ready = machines; ready.length > 0; ) {
      ready = machines.filter((plan) => !this.ids.has(plan) && supplyOf(plan) !== undefined);
      await this.each(ready, (plan, old) => storeMachine(this.journal, plan, supplyOf(plan) ?? null, symptoms, old));
    }
  }
}
