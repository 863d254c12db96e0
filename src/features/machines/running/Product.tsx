import { PackagePlus } from 'lucide';
import type { VNode } from 'preact';
import { addItem, productId } from '../../../actions/party/packs';
import { readParty } from '../../../actions/party/party';
import type { Entry } from '../../../log/entry';
import { capitalised } from '../../../log/text';
import { definite } from '../../../log/words/goods';
import { productOf } from '../../../rules/machines/products';
import { activeMember } from '../../../state/choices/character';
import { draft } from '../../../state/choices/drafts';
import { sheet } from '../../../state/navigation';
import { useQuery } from '../../../state/reading/query';
import { Button } from '../../../ui/Button';
import { FormSheet } from '../../../widgets/FormSheet';
import { ItemFields, tidied } from '../../../widgets/goods/ItemFields';

/** Offers what a good run made to whoever ran it. */
export function Product({ run: { id, data } }: { run: Entry<'run'> }): VNode | null {
  const loaded = useQuery((reader) => Promise.all([readParty(reader), reader.thing('haul', productId(id))]), [id]);
  const product = data.result === 'good' && productOf(data.output);
  if (!product || !loaded) return null;
  const [party, kept] = loaded;
  if (kept) return <p class="muted">{capitalised(kept.name)}: kept, and listed under Party.</p>;

  const keeper = party.find((member) => member.id === data.who.id) ?? activeMember(party);
  const handle = sheet('product');
  const form = draft(`product.${id}`, { ...product, description: data.output });
  const origin = { run: id, source: definite(data.machine.name) };
  return (
    <>
      <Button icon={PackagePlus} onClick={() => handle.open()}>
        Keep what it made
      </Button>
      {handle.isOpen && (
        <FormSheet
          handle={handle}
          title={`Into ${keeper.name}’s pack`}
          form={form}
          invalid={!form.value.name.trim()}
          saveLabel="Keep"
          save={(journal) => addItem(journal, keeper.id, tidied(form.value), origin)}
        >
          <ItemFields form={form} />
        </FormSheet>
      )}
    </>
  );
}
