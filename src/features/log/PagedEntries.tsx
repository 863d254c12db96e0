import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { dayInWords, dayOf } from '../../log/dates';
import { sum } from '../../rules/arithmetic';
import { useQuery } from '../../state/reading/query';
import type { Page, Span } from '../../storage/reading/pages';
import type { Reader } from '../../storage/reading/reader';
import { EntryCard } from '../../widgets/entries/EntryCard';
import { PAGE_SIZE, readNamer } from '../../widgets/entries/pages';

/** How far beyond the screen pages stay mounted. */
const MARGIN_PX = 2400;

interface Start {
  after?: string;
  /** The day that the page before ended on. */
  day?: string;
}

interface Source {
  load: (reader: Reader, span: Span) => Promise<Page>;
  /** What `load` depends on. */
  inputs?: readonly unknown[];
  whenEmpty: string;
}

interface PageProps extends Source {
  index: number;
  start: Start;
  height: number;
  onLoaded: (next: Start | undefined) => void;
}

function LoadedPage({ load, inputs = [], whenEmpty, index, start, height, onLoaded }: PageProps): VNode {
  const loaded = useQuery(
    (reader) => Promise.all([load(reader, { after: start.after, limit: PAGE_SIZE }), readNamer(reader)]),
    [start.after, ...inputs],
  );
  const days = loaded?.[0].entries.map(({ entry }) => dayOf(entry.at)) ?? [];
  useLayoutEffect(() => {
    if (loaded) onLoaded(loaded[0].next ? { after: loaded[0].next, day: days.at(-1) } : undefined);
  }, [loaded]);
  if (!loaded) return <div style={{ height: `${height}px` }} />;
  const [{ entries }, nameOf] = loaded;
  return (
    <div data-page={index}>
      {index === 0 && entries.length === 0 && <p class="muted">{whenEmpty}</p>}
      {entries.map((standing, place) => (
        <Fragment key={standing.entry.id}>
          {days[place] !== (days[place - 1] ?? start.day) && <h2 class="label day">{dayInWords(standing.entry.at)}</h2>}
          <EntryCard standing={standing} nameOf={nameOf} />
        </Fragment>
      ))}
    </div>
  );
}

/** An endless list with a bounded DOM: pages far from the screen give way to padding of their measured height. */
export function PagedEntries(source: Source): VNode {
  const container = useRef<HTMLDivElement>(null);
  const { current: starts } = useRef<Start[]>([{}]);
  const { current: heights } = useRef<number[]>([]);
  const [[first, last], setMounted] = useState<[number, number]>([0, 0]);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);

  function follow(): void {
    const list = container.current;
    if (!list) return;
    for (const page of list.querySelectorAll<HTMLElement>('[data-page]'))
      heights[Number(page.dataset.page)] = page.getBoundingClientRect().height;
    heights.length = Math.min(heights.length, starts.length);
    let [from, to, edge] = [0, 0, list.getBoundingClientRect().top];
    for (const height of heights.slice(0, starts.length - 1)) {
      edge += height;
      if (edge < -MARGIN_PX) from++;
      if (edge < innerHeight + MARGIN_PX) to++;
    }
    setMounted((mounted) => (mounted[0] === from && mounted[1] === to ? mounted : [from, to]));
  }

  function pageLoaded(index: number, next: Start | undefined): void {
    if (next) starts[index + 1] = next;
    else starts.length = index + 1;
    redraw();
    // After this page has been painted, so that one task never lays out two.
    requestAnimationFrame(() => setTimeout(follow));
  }

  useLayoutEffect(() => {
    addEventListener('scroll', follow, { passive: true });
    return () => removeEventListener('scroll', follow);
  }, []);

  const padding = `${sum(heights.slice(0, first))}px 0 ${sum(heights.slice(last + 1, starts.length))}px`;
  return (
    <div ref={container} class="entry-pages" style={{ padding }}>
      {starts.slice(first, last + 1).map((start, offset) => {
        const index = first + offset;
        return (
          <LoadedPage
            key={index}
            {...source}
            index={index}
            start={start}
            height={heights[index] ?? 0}
            onLoaded={(next) => pageLoaded(index, next)}
          />
        );
      })}
    </div>
  );
}
