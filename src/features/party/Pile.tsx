import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Address } from '../../actions/party/packs';
import { plural } from '../../log/text';
import { ORDERS, type Stack } from '../../log/things/stacks';
import { goodsTitle } from '../../log/words/goods';
import { sum } from '../../rules/arithmetic';
import { midSentence } from '../../rules/names';
import { lastChoice } from '../../state/choices/drafts';
import { sheet } from '../../state/navigation';
import { Choice, optionsOf } from '../../ui/Chip';
import { Item } from '../../ui/Item';
import { Tag } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { SalvageIcon } from '../../ui/pictures/Emblems';

type Order = keyof typeof ORDERS;

const FIRST_PAGE = 10;
const ORDER_NAMES: Record<Order, string> = { newest: 'Newest', name: 'By name', size: 'By size' };

function chosenOrder(): Signal<Order | undefined> {
  return lastChoice('phone', 'order');
}

export function OrderChoice(): VNode {
  const order = chosenOrder();
  const choose = (next: Order): void => {
    order.value = next;
  };
  return (
    <Choice bare label="Sort" options={optionsOf(ORDER_NAMES)} value={order.value ?? 'newest'} onChange={choose} />
  );
}

function detailOf({ major, description, count, lots }: Stack): string {
  if (major) return `Major component, ${major}`;
  if (description) return description;
  if (sum(lots.map((lot) => lot.count)) < count) return 'From several hauls';
  const hauls = new Set(lots.map(({ haul }) => haul));
  const source = lots[0]?.haul.source;
  return hauls.size > 1 ? `From ${hauls.size} hauls` : source ? `From ${midSentence(source)}` : '';
}

export function Pile({ holder, stacks }: { holder: string; stacks: readonly Stack[] }): VNode {
  const { limit, more } = usePaging(FIRST_PAGE);
  const shown = stacks.toSorted(ORDERS[chosenOrder().value ?? 'newest']).slice(0, limit);
  return (
    <>
      <ul class="pile">
        {shown.map((stack) => (
          <Item
            key={stack.key}
            picture={<SalvageIcon {...stack} />}
            title={goodsTitle(stack)}
            detail={detailOf(stack)}
            aside={
              <Tag tone={stack.major ? 'rose' : stack.slots ? 'gold' : 'muted'}>{plural(stack.slots, 'slot')}</Tag>
            }
            onOpen={() => sheet('stack').open(JSON.stringify({ holder, key: stack.key } satisfies Address))}
          />
        ))}
      </ul>
      {stacks.length > limit && more(shown)}
    </>
  );
}
