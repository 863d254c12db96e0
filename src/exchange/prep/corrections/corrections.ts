import type { StatblockFields } from '../../../log/schemas/dissection';
import { nameKey } from '../../../log/text';
import type { Item, Layout, PlanKind } from '../../../log/things/plans';
import type { RouteKind } from '../../../rules/climbing/climb-chance';
import type { Role } from '../../../rules/machines/power';
import { NOT_SET_UP } from '../things/machine';
import { linkIn } from '../things/power';
import { hasLength } from '../things/route';
import { changed, isCarcass, isMachine, isRoute, withItems, withKind, withRole, withType } from './layout-edits';
import { CORE, harmIn, healthIn } from './prose';
import { type Fix, SentenceFixes } from './sentence-fixes';

/** What was tapped: a sentence of a thing's note, or one of its details, by its label. */
export interface Words {
  id: string;
  sentence?: string;
  detail?: string;
}

/** Plain data, so that the preview can keep it and make it again as the text is edited. */
export type Correction = (Words & { fix: string }) | { id: string; kind?: PlanKind; way?: RouteKind; role?: Role };

/** A fact, a key or a purpose goes back to being the GM's own words. */
function asNote(layout: Layout, item: Item, label: string): Layout | undefined {
  const noted = (value: string): string[] => [...item.plan.note, `${label}: ${value}`];
  if (isMachine(item)) {
    const { card } = item.plan;
    return label === 'Purpose'
      ? withItems(layout, changed(item, { card: { ...card, purpose: '' }, note: noted(card.purpose) }))
      : undefined;
  }
  if (isRoute(item)) {
    const key = item.plan.keys.find(({ name }) => name === label);
    const said = key && (key.text.includes(key.damage) ? key.text : `${key.damage}. ${key.text}`.trim());
    return (
      key &&
      withItems(
        layout,
        changed(item, { keys: item.plan.keys.filter((other) => other !== key), note: noted(said ?? '') }),
      )
    );
  }
  if (!isCarcass(item)) return undefined;
  const { statblock } = item.plan;
  const type = layout.types.get(nameKey(item.plan.type));
  const fact = [...statblock.facts, ...(type?.statblock.facts ?? [])].find((each) => each.label === label);
  const without = (block: StatblockFields): StatblockFields => ({
    ...block,
    facts: block.facts.filter((each) => each.label !== label),
  });
  const next = fact && withItems(layout, changed(item, { statblock: without(statblock), note: noted(fact.value) }));
  return next && type ? withType(next, type.name, without(type.statblock), type.from) : next;
}

export function fixesFor(layout: Layout, { id, sentence, detail }: Words): Fix[] {
  const item = layout.items.find((each) => each.id === id);
  if (item && sentence)
    return item.plan.note.some((line) => line.includes(sentence))
      ? new SentenceFixes(layout, item, sentence).all()
      : [];
  const noted = item && detail && asNote(layout, item, detail);
  return noted ? [{ label: 'Only a note', apply: () => noted }] : [];
}

/** For dice, a Health, a length or a power link that was read as mere text. */
export function likelyFix(layout: Layout, id: string, sentence: string): Fix | undefined {
  const isTelling =
    harmIn(sentence) ||
    healthIn(sentence) !== undefined ||
    linkIn(sentence) ||
    CORE.test(sentence) ||
    hasLength(sentence) ||
    NOT_SET_UP.test(sentence);
  return isTelling ? fixesFor(layout, { id, sentence }).find(({ isLikely }) => isLikely) : undefined;
}

/** One that no longer fits, since its words have gone, changes nothing. */
export function corrected(layout: Layout, correction: Correction): Layout {
  if ('fix' in correction)
    return (
      fixesFor(layout, correction)
        .find(({ label }) => label === correction.fix)
        ?.apply() ?? layout
    );
  const { id, kind, way, role } = correction;
  const item = layout.items.find((each) => each.id === id);
  if (!item) return layout;
  if (kind) return withKind(layout, item, kind);
  if (role && isMachine(item)) return withItems(layout, withRole(item, role));
  if (!way || !isRoute(item)) return layout;
  const { shape } = item.plan;
  return withItems(
    layout,
    changed(item, { shape: { ...shape, kind: way, direction: way === 'tunnel' ? 'up' : shape.direction } }),
  );
}
