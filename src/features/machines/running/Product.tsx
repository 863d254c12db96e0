import { PackagePlus } from 'lucide';
import type { VNode } from 'preact';
import { addItem, productId } from '../../../actions/party/packs';
import { type Member, readParty } from '../../../actions/party/party';
import type { Entry } from '../../../log/entry';
import { capitalised } from '../../../log/text';
import type { Thing } from '../../../log/things/things';
import { definite } from '../../../log/words/goods';
import { productOf } from '../../../rules/machines/products';
import { activeMember } from '../../../state/choices/character';
import { draft } from '../../../state/choices/drafts';
import { sheet } from '../../../state/navigation';
import type { Reader } from '../../../storage/reading/reader';
import { Button } from '../../../ui/Button';
import { FormSheet } from '../../../widgets/FormSheet';
import { ItemFields, tidied } from '../../../widgets/goods/ItemFields';

export interface Keeping {
  party: [Member, ...Member[]];
  kept?: Thing<'haul'>;
}

/** Undefined unless the entry is a good run. */
export async function readKeeping(reader: Reader, entry: Entry): Promise<Keeping | undefined> {
  if (entry.kind !== 'run' || entry.data.result !== 'good') return undefined;
  const [party, kept] = await Promise.all([readParty(reader), reader.thing('haul', productId(entry.id))]);
  return { party, kept };
}

/** Offers what a good run made to whoever ran it. */
export function Product({ run: { id, data }, party, kept }: Keeping & { run: Entry<'run'> }): VNode | null {
  const product = productOf(data.output);
  if (!product) return null;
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
