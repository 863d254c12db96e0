import type { VNode } from 'preact';
import type { Deal, Gain } from '../../actions/party/packs';
import { goodsInWords, goodsTitle } from '../../log/words/goods';
import { type Goods, parseGoods } from '../../rules/goods';
import type { Draft } from '../../state/choices/drafts';
import { Chip } from '../../ui/Chip';
import { Field } from '../../ui/forms/Field';
import { Stepper } from '../../ui/forms/Stepper';

interface Terms {
  partner: string;
  price: string;
  /** Corrections to what was read from the price, by name. */
  corrections: [name: string, { each: number; carried: boolean }][];
}

export const NO_TERMS: Terms = { partner: '', price: '', corrections: [] };

/** Past this, a price is prose and not a list. */
const MOST_GOODS = 12;

function goodsOf({ price, corrections }: Terms): (Goods & { carried: boolean })[] {
  const corrected = new Map(corrections);
  const read = parseGoods(price);
  const goods = read.length > MOST_GOODS ? [{ name: price.trim(), count: 1, each: 1 }] : read;
  return goods.map((good) => ({ ...good, carried: true, ...corrected.get(good.name) }));
}

export function dealOf(terms: Terms): Deal & { brings: Gain[] } {
  const brings = goodsOf(terms).flatMap(({ carried, ...good }) => (carried ? { ...good, description: '' } : []));
  return { to: 'traded', trade: { partner: terms.partner.trim(), price: terms.price.trim() }, brings };
}

export function TradeFields({ form }: { form: Draft<Terms> }): VNode {
  const goods = goodsOf(form.value);
  const correct = (name: string, each: number, carried: boolean): void =>
    form.set({ corrections: [...new Map(form.value.corrections).set(name, { each, carried })] });
  return (
    <>
      <div class="row even terms">
        <Field isName label="Trade to" placeholder="the Vault" {...form.bind('partner')} />
        <Field label="For" placeholder="200 sp and a rope" {...form.bind('price')} />
      </div>
      {goods.length > 0 && (
        <p class="muted">These come back with the trade. Turn off any that is not a thing to carry.</p>
      )}
      {goods.map(({ name, count, each, inSlots, carried }, index) => (
        <div key={index} class="row spread">
          <Chip value={carried} onChange={(on) => correct(name, each, on)}>
            {inSlots ? goodsInWords(name, count, false) : goodsTitle({ name, count, each })}
          </Chip>
          {carried && !inSlots && (
            <Stepper
              label={`slots for ${name}`}
              short={count > 1 ? 'Each' : 'Slots'}
              value={each}
              onChange={(slots) => correct(name, slots, true)}
            />
          )}
        </div>
      ))}
    </>
  );
}
