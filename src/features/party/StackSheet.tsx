import { Hammer, Pencil } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Inventory } from '../../actions/party/inventory';
import { type Address, type Deal, moveStack, readStack } from '../../actions/party/packs';
import type { Member } from '../../actions/party/party';
import type { Entry } from '../../log/entry';
import { GROUND, isOnGround } from '../../log/folds/hauls';
import { groupedBy } from '../../log/groups';
import { capitalised } from '../../log/text';
import type { Stack } from '../../log/things/stacks';
import { definite, goodsTitle } from '../../log/words/goods';
import { sum } from '../../rules/arithmetic';
import { midSentence } from '../../rules/names';
import { activeMember } from '../../state/choices/character';
import { draft } from '../../state/choices/drafts';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Stepper } from '../../ui/forms/Stepper';
import { CharacterPicker } from '../../widgets/characters/CharacterPicker';
import { announceEntry } from '../../widgets/entries/announce';
import { Amount, sheddingSuggestions, takingSuggestions } from '../../widgets/goods/Amount';
import { RepairSheet } from '../../widgets/goods/RepairSheet';
import { Sheet } from '../../widgets/Sheet';
import { descriptionOf, EditItemSheet } from './ItemSheets';
import { StashSheet } from './StashSheet';
import { dealOf, NO_TERMS, TradeFields } from './Trade';

const MOST_SOURCES = 6;

function Story({ stack }: { stack: Stack }): VNode {
  const description = descriptionOf(stack);
  const sources = groupedBy(stack.lots.toReversed(), ({ haul }) => haul.id).flatMap((lots) => {
    const { source, room } = lots[0].haul;
    const count = stack.count > 1 ? `${sum(lots.map((lot) => lot.count))} ` : '';
    return source ? capitalised(`${count}from ${midSentence(source)}${room ? `, in ${definite(room)}` : ''}`) : [];
  });
  return (
    <div class="row stack-story">
      <div class="grow">
        {description && <p class="typed">{description}</p>}
        <ul class="muted">
          {sources.slice(0, MOST_SOURCES).map((line, index) => (
            <li key={index}>{line}</li>
          ))}
          {sources.length > MOST_SOURCES && <li>And more, from {sources.length - MOST_SOURCES} older hauls</li>}
        </ul>
      </div>
      <Button look="quiet" icon={Pencil} label="Rename or describe" onClick={() => sheet('edit-item').open()} />
    </div>
  );
}

function finish(entry: Entry): void {
  sheet('stack').close();
  announceEntry(entry);
}

function OpenStack({ address, stack, packs, places }: Inventory & { address: Address; stack: Stack }): VNode {
  const [fixing, stashing] = [sheet('fix'), sheet('stash')];
  const amount = draft(`move.${address.holder}.${stack.key}`, { count: stack.count });
  const terms = draft('trade', NO_TERMS);
  const count = Math.min(amount.value.count, stack.count);
  const carryOut = (deal: Deal): Promise<void> =>
    act((journal) => moveStack(journal, address, { count, ...deal }), finish);
  const move = (to: string): Promise<void> => carryOut({ to });

  const party = packs.map(({ member }) => member) as [Member, ...Member[]];
  const owner = packs.find(({ member }) => member.id === address.holder);
  const taker = activeMember(party);
  const takerLoad = packs.find(({ member }) => member === taker)?.load ?? 0;
  const suggestions = owner
    ? sheddingSuggestions(owner.load, stack.each)
    : takingSuggestions(taker, takerLoad, stack.each);
  // What someone who has left still holds can only be picked up or put somewhere.
  const canSpend = !!owner || isOnGround(address.holder);
  const clear = (): void => {
    amount.clear();
    terms.clear();
  };
  const { onChange } = amount.bind('count');
  const [first] = stack.lots;

  return (
    <Sheet handle={sheet('stack')} title={goodsTitle(stack)} form={{ clear }}>
      <Story stack={stack} />
      {!owner && party.length > 1 && <CharacterPicker party={party} label="Who takes it" />}
      {stack.count > 1 && (
        <Amount value={count} most={stack.count} onChange={onChange} suggestions={suggestions}>
          <Stepper
            label={stack.each === undefined ? 'Slots' : 'How many'}
            least={1}
            most={stack.count}
            value={count}
            onChange={onChange}
          />
          <Button look="quiet" onClick={() => onChange(count < stack.count ? stack.count : 1)}>
            {count < stack.count ? `All ${stack.count}` : 'Just one'}
          </Button>
        </Amount>
      )}
      <div class="row even">
        {(owner ? party.filter((member) => member !== owner.member) : [taker]).map(({ id, name }) => (
          <Button key={id} look="strong" onClick={() => move(id)}>
            {owner ? `Hand to ${name}` : `${name} picks up`}
          </Button>
        ))}
      </div>
      <div class="row even">
        {owner && (
          <Button submits onClick={() => move(GROUND)}>
            Drop
          </Button>
        )}
        <Button submits onClick={() => stashing.open()}>
          Stash
        </Button>
        {canSpend && (
          <Button submits onClick={() => move('used')}>
            Use up
          </Button>
        )}
        {stack.major === 'broken' && (
          <Button icon={Hammer} onClick={() => fixing.open()}>
            Fix
          </Button>
        )}
      </div>
      {canSpend && (
        <>
          <TradeFields form={terms} />
          <Button submits onClick={() => carryOut(dealOf(terms.value))}>
            Trade
          </Button>
        </>
      )}
      {fixing.isOpen && first && <RepairSheet handle={fixing} job="component" target={first.haul} onDone={finish} />}
      {stashing.isOpen && <StashSheet places={places.filter(({ holder }) => holder !== address.holder)} move={move} />}
      {sheet('edit-item').isOpen && <EditItemSheet address={address} stack={stack} />}
    </Sheet>
  );
}

export function StackSheet(inventory: Inventory): VNode | null {
  const { subject, close } = sheet('stack');
  const address: Address = JSON.parse(subject);
  const found = useQuery(async (reader) => ({ stack: await readStack(reader, address) }), [subject]);
  useLayoutEffect(() => {
    // Another tab has moved it, or it is gone since the page was reloaded.
    if (found && !found.stack) close();
  }, [found]);
  return found?.stack ? <OpenStack {...inventory} address={address} stack={found.stack} /> : null;
}
