import type { VNode } from 'preact';
import { type Pack, readInventory } from '../../actions/party/inventory';
import { moveStacks, type Portion } from '../../actions/party/packs';
import type { Member } from '../../actions/party/party';
import { plural } from '../../log/text';
import type { Stack } from '../../log/things/stacks';
import { goodsTitle } from '../../log/words/goods';
import { activeMember } from '../../state/choices/character';
import { draft } from '../../state/choices/drafts';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { Chip, Choice } from '../../ui/Chip';
import { Stepper } from '../../ui/forms/Stepper';
import { announceEntry } from '../../widgets/entries/announce';
import { FormSheet } from '../../widgets/FormSheet';
import { dealOf, NO_TERMS, TradeFields } from './Trade';

/** A stack in someone's pack. */
interface Ware extends Stack {
  holder: string;
}

function idOf({ holder, key }: Ware): string {
  return `${holder} ${key}`;
}

/** What dissections gave, as opposed to gear and money. */
function isSalvage({ each, major }: Ware): boolean {
  return each === undefined || !!major;
}

function WareRow({ ware, count, onChange }: { ware: Ware; count: number; onChange: (count: number) => void }): VNode {
  const hasStepper = count > 0 && ware.count > 1;
  const hint = ware.each === undefined && !ware.major && !hasStepper ? plural(ware.slots, 'slot') : undefined;
  return (
    <div class="row ware">
      <Chip hint={hint} value={count > 0} onChange={(on) => onChange(on ? ware.count : 0)}>
        {goodsTitle(ware)}
      </Chip>
      {hasStepper && (
        <Stepper
          short=""
          label={`${ware.name} to sell`}
          least={1}
          most={ware.count}
          value={count}
          onChange={onChange}
        />
      )}
    </div>
  );
}

function Sale({ packs }: { packs: readonly Pack[] }): VNode {
  const party = packs.map(({ member }) => member) as [Member, ...Member[]];
  const sale = draft('sale', { counts: {} as Record<string, number>, carrier: activeMember(party).id });
  const terms = draft('sale.terms', NO_TERMS);
  const { counts } = sale.value;
  const wares = packs.flatMap(({ member, stacks }) => stacks.map((stack): Ware => ({ ...stack, holder: member.id })));
  const countOf = (ware: Ware): number => Math.min(counts[idOf(ware)] ?? 0, ware.count);
  const tick = (changes: [Ware, number][]): void =>
    sale.set({ counts: { ...counts, ...Object.fromEntries(changes.map(([ware, count]) => [idOf(ware), count])) } });
  const salvage = wares.filter(isSalvage);
  const going = wares.flatMap((ware): Portion[] =>
    countOf(ware) > 0 ? [{ holder: ware.holder, key: ware.key, count: countOf(ware) }] : [],
  );
  // Whoever was chosen may have left the party since.
  const carrier = (party.find(({ id }) => id === sale.value.carrier) ?? activeMember(party)).id;
  const deal = { ...dealOf(terms.value), carrier };
  function clear(): void {
    sale.clear();
    terms.clear();
  }
  return (
    <FormSheet
      handle={sheet('sale')}
      title="Sell in town"
      form={{ clear }}
      invalid={going.length === 0}
      saveLabel="Sell"
      save={(journal) => moveStacks(journal, going, deal)}
      onSaved={announceEntry}
    >
      <div class="row spread">
        <p class="muted">Tick what goes.</p>
        {salvage.length > 1 && (
          <Chip
            value={salvage.every((ware) => countOf(ware) > 0)}
            onChange={(on) => tick(salvage.map((ware) => [ware, on ? ware.count : 0]))}
          >
            All salvage
          </Chip>
        )}
      </div>
      {party.map(({ id, name }) => {
        const own = wares.filter(({ holder }) => holder === id);
        return (
          own.length > 0 && (
            <fieldset key={id} class="stack tight">
              <legend class="label legend">{name}’s pack</legend>
              {own.map((ware) => (
                <WareRow key={ware.key} ware={ware} count={countOf(ware)} onChange={(count) => tick([[ware, count]])} />
              ))}
            </fieldset>
          )
        );
      })}
      <TradeFields form={terms} />
      {party.length > 1 && deal.brings.length > 0 && (
        <Choice
          label="Who carries it"
          options={party.map(({ id, name }) => [id, name])}
          {...sale.bind('carrier')}
          value={carrier}
        />
      )}
    </FormSheet>
  );
}

export function SaleSheet(): VNode | null {
  // Every pack in full, where the screen behind reads only the newest hauls.
  const packs = useQuery(async (reader) => (await readInventory(reader, Infinity, 0)).packs);
  return packs ? <Sale packs={packs} /> : null;
}
