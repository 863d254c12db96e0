import { useLayoutEffect } from 'preact/hooks';
import { readEarlierCutter } from '../../actions/dissection/dissection';
import type { Carcass } from '../../actions/dissection/secrets';
import { cutsId } from '../../log/folds/dissection';
import { nextCarcass } from '../../state/choices/carcass';
import { useQuery } from '../../state/reading/query';
import { useShownEntry } from '../../state/reading/shown-entry';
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
    if (JSON.stringify(checked.now) !== JSON.stringify(chosen)) choice.value = checked.now;
  }, [checked]);
}

/** Who has cut the chosen carcass, and a warning of it. While its own cut is on show, that is no news. */
export function useEarlierCut(): { cutter?: string; warning?: string } {
  const carcass = nextCarcass().value;
  const cutter = useQuery(async (reader) => carcass && readEarlierCutter(reader, carcass), [carcass]);
  const shown = useShownEntry('dissect');
  const isOnShow = shown?.kind === 'dissection' && carcass && cutsId(shown.data.carcass) === cutsId(carcass);
  return { cutter, warning: cutter && !isOnShow ? `${cutter} has already dissected this carcass` : undefined };
}
