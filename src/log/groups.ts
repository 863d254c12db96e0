/** In order of first appearance. */
export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

/** Cuts a list into streaks, wherever an item does not go on from the one before. */
export function streaks<Item>(
  items: readonly Item[],
  goesOn: (before: Item, next: Item) => boolean,
): [Item, ...Item[]][] {
  const all: [Item, ...Item[]][] = [];
  for (const [index, item] of items.entries()) {
    const before = items[index - 1];
    if (before !== undefined && goesOn(before, item)) all.at(-1)?.push(item);
    else all.push([item]);
  }
  return all;
}
