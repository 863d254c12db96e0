import { useLayoutEffect } from 'preact/hooks';
import { readDissection, readEarlierCutter } from '../../actions/dissection/dissection';
import type { Carcass } from '../../actions/dissection/secrets';
import { isSame } from '../../log/entry';
import { cutsId } from '../../log/folds/dissection';
import { nextCarcass } from '../../state/choices/carcass';
import { shownId } from '../../state/choices/shown';
import { useQuery } from '../../state/reading/query';
import type { Reader } from '../../storage/reading/reader';

export const NO_CARCASS: Carcass = { name: '', type: '' };

/** A chosen carcass as it is now. A prepared one may have been renamed, removed or hidden again since. */
export async function readChosenCarcass(reader: Reader, chosen = NO_CARCASS): Promise<Carcass> {
  if (!chosen.id) return chosen;
  const prepared = await reader.thing('carcass', chosen.id);
  if (!prepared || prepared.removed || prepared.secrecy) return NO_CARCASS;
  return { id: prepared.id, name: prepared.name, type: prepared.type };
}

/** Keeps the choice of a prepared carcass in step with the log. */
export function useFreshChoice(): void {
  const choice = nextCarcass();
  const chosen = choice.value;
  const checked = useQuery(async (reader) => ({ chosen, now: await readChosenCarcass(reader, chosen) }), [chosen?.id]);
  useLayoutEffect(() => {
    if (!chosen?.id || checked?.chosen?.id !== chosen.id) return;
    if (!isSame(checked.now, chosen)) choice.value = checked.now;
  }, [checked]);
}

export function alreadyCutBy(cutter: string): string {
  return `${cutter} has already dissected this carcass`;
}

/** Who made the cut on show, if it stands and is of this carcass. */
export async function readCutterOnShow(reader: Reader, carcass: Carcass, shown?: string): Promise<string | undefined> {
  const cut = shown ? await readDissection(reader, shown) : undefined;
  return cut && !cut.void && cutsId(cut.entry.data.carcass) === cutsId(carcass) ? cut.entry.data.who.name : undefined;
}

interface EarlierCut {
  cutter?: string;
  warning?: string;
}

async function readEarlierCut(reader: Reader, carcass?: Carcass, shown?: string): Promise<EarlierCut | undefined> {
  const cutter = carcass && (await readEarlierCutter(reader, carcass));
  if (!cutter) return undefined;
  const isOnShow = (await readCutterOnShow(reader, carcass, shown)) !== undefined;
  return { cutter, warning: isOnShow ? undefined : alreadyCutBy(cutter) };
}

/** Who has cut the chosen carcass, and a warning of it. While its own cut is on show, that is no news. */
export function useEarlierCut(): EarlierCut {
  const carcass = nextCarcass().value;
  const shown = shownId('dissect');
  return useQuery((reader) => readEarlierCut(reader, carcass, shown), [carcass, shown]) ?? {};
}
