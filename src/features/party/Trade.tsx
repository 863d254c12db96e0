import type { VNode } from 'preact';
import type { Gain, StackMove } from '../../actions/party/packs';
import { capitalised } from '../../log/text';
import { piecesInWords } from '../../log/words/goods';
import { parseGoods } from '../../rules/goods';
import type { Draft } from '../../state/choices/drafts';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Field } from '../../ui/Field';
import { Stepper } from '../../ui/Stepper';

interface Terms {
  partner: string;
  price: string;
  /** Corrections to what was read from the price, by name. */
  corrections: [name: string, { each: number; carried: boolean }][];
}

export const NO_TERMS: Terms = { partner: '', price: '', corrections: [] };

/** Past this, a price is prose and not a list. */
const MOST_GOODS = 12;

interface TradeProps {
  form: Draft<Terms>;
  onTrade: (deal: Pick<StackMove, 'trade' | 'brings'>) => unknown;
}

export function Trade({ form, onTrade }: TradeProps): VNode {
  const { partner, price } = form.value;
  const corrections = new Map(form.value.corrections);
  const read = parseGoods(price);
  const goods = (read.length > MOST_GOODS ? [{ name: price.trim(), count: 1, each: 1 }] : read).map((good) => ({
    ...good,
    carried: true,
    ...corrections.get(good.name),
  }));
  const correct = (name: string, each: number, carried: boolean): void =>
    form.set({ corrections: [...corrections.set(name, { each, carried })] });
  const brings = goods.flatMap(({ carried, ...good }): Gain[] => (carried ? [{ ...good, description: '' }] : []));
  return (
    <div class="stack">
      <div class="row even terms">
        <Field isName label="Trade to" placeholder="the Vault" {...form.bind('partner')} />
        <Field label="For" placeholder="200 sp and a rope" {...form.bind('price')} />
      </div>
      {goods.length > 0 && (
        <p class="muted">These come back with the trade. Turn off any that is not a thing to carry.</p>
      )}
      {goods.map(({ name, count, each, carried }, index) => (
        <div key={index} class="row spread">
          <Chip value={carried} onChange={(on) => correct(name, each, on)}>
            {count > 1 ? piecesInWords(count, name) : capitalised(name)}
          </Chip>
          {carried && (
            <Stepper
              label={`slots for ${name}`}
              short={count > 1 ? 'Each' : 'Slots'}
              value={each}
              onChange={(slots) => correct(name, slots, true)}
            />
          )}
        </div>
      ))}
      <Button submits onClick={() => onTrade({ trade: { partner: partner.trim(), price: price.trim() }, brings })}>
        Trade
      </Button>
    </div>
  );
}
