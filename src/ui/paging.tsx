import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button';

const MORE = 30;

interface Paging {
  limit: number;
  /** A button for more, if the list is full and so may go on. */
  more(shown: readonly unknown[] | undefined): VNode | false;
}

/** Keeps a list that grows with the log from being read and drawn whole. */
export function usePaging(first: number): Paging {
  const [limit, setLimit] = useState(first);
  return {
    limit,
    more: (shown) => shown?.length === limit && <Button onClick={() => setLimit(limit + MORE)}>Show more</Button>,
  };
}
