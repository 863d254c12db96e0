import { cmp, type DBCoreQueryRequest, type DBCoreTable } from 'dexie';
import type { Recalled, Row } from './recent-reads';

export function keyIn({ schema }: DBCoreTable, row: Row): string {
  return schema.primaryKey.extractKey?.(row);
}

/** Puts a changed row where the database would among a range's rows. */
export function followerOf(table: DBCoreTable, { query, limit, direction }: DBCoreQueryRequest): Recalled['follow'] {
  const { lower, lowerOpen, upper, upperOpen } = query.range;
  const isInRange = (value: string): boolean =>
    cmp(value, lower) >= (lowerOpen ? 1 : 0) && cmp(upper, value) >= (upperOpen ? 1 : 0);
  const placesOf = (row?: Row): string[] =>
    ([row?.[`${query.index.keyPath}`] ?? []].flat() as string[]).filter(isInRange);
  const placeOf = (row: Row): string[] => [...placesOf(row), keyIn(table, row)];
  const way = direction === 'prev' ? -1 : 1;

  return (rows, { store, key, row }) => {
    if (store !== table.name) return rows;
    const others = rows.filter((other) => keyIn(table, other) !== key);
    const joining = row && placesOf(row).length > 0 ? [row] : [];
    if (joining.length === 0 && others.length === rows.length) return rows;
    const all = [...others, ...joining];
    const mayHaveGap = rows.length === limit && others.length < limit;
    if (mayHaveGap || all.some((each) => placesOf(each).length > 1)) return undefined;
    return all.sort((one, other) => way * cmp(placeOf(one), placeOf(other))).slice(0, limit);
  };
}
