import { batch, signal } from '@preact/signals';
import { update } from './update';

interface OpenSheet {
  name: string;
  subject: string;
}

/** The hash as segments: "#/machines/abc" is ["machines", "abc"]. */
export const path = signal<string[]>([]);

/** Each open sheet has a history entry, so Back closes it and a reload keeps it. */
export const openSheets = signal<OpenSheet[]>([]);

let steps: Promise<unknown> = Promise.resolve();
let stepsPending = 0;

/** The routes that led to this one, which is last. Coming round to one again cuts off the loop. */
let trail: string[] = [];

/** Each history entry keeps its trail, so that it outlives a reload and the phone's own Back. */
function markTrail(): void {
  if (!history.state?.trail) {
    const here = location.hash.slice(2);
    const place = trail.indexOf(here);
    const before = place < 0 ? trail : trail.slice(0, place);
    history.replaceState({ ...history.state, trail: [...before, here], cameStraight: place < 0 }, '');
  }
  trail = history.state.trail;
}

function followHistory(): void {
  if (stepsPending > 0) return;
  markTrail();
  batch(() => {
    update(path, location.hash.split('/').slice(1));
    update(openSheets, history.state?.sheets ?? []);
  });
}

/** Going back is asynchronous, so changes to history queue up while the screen runs ahead. */
function enqueue(step: () => unknown): void {
  stepsPending++;
  steps = steps.then(step).finally(() => {
    stepsPending--;
    followHistory();
  });
}

function closeFrom(depth: number): void {
  const closing = openSheets.value.length - depth;
  if (depth < 0 || closing === 0) return;
  openSheets.value = openSheets.value.slice(0, depth);
  enqueue(
    () =>
      new Promise((arrived) => {
        addEventListener('popstate', arrived, { once: true });
        history.go(-closing);
      }),
  );
}

export function go(to: string): void {
  closeFrom(0);
  update(path, to.split('/'));
  enqueue(() => location.assign(`#/${to}`));
}

/** To the screen that led here. One that the app opened on has none, and goes to `parent`. */
export function goBack(parent: string): void {
  const previous = trail.at(-2);
  if (previous === undefined) trail = [];
  if (previous !== undefined && history.state?.cameStraight) history.back();
  else go(previous ?? parent);
}

export interface SheetHandle {
  name: string;
  isOpen: boolean;
  /** What it was opened on, such as a thing's id. */
  subject: string;
  open(subject?: string): void;
  close(): void;
}

export function sheet(name: string): SheetHandle {
  const depth = (): number => openSheets.value.findIndex((other) => other.name === name);
  const opened = openSheets.value[depth()];
  return {
    name,
    isOpen: !!opened,
    subject: opened?.subject ?? '',
    open: (subject = '') => {
      if (depth() >= 0) return;
      const sheets = [...openSheets.value, { name, subject }];
      openSheets.value = sheets;
      enqueue(() => history.pushState({ ...history.state, sheets }, ''));
    },
    close: () => closeFrom(depth()),
  };
}

// Closing a sheet goes back in history, and the browser would scroll away from the result that the sheet just made.
history.scrollRestoration = 'manual';
addEventListener('popstate', followHistory);
addEventListener('hashchange', followHistory);
followHistory();
