import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { contentsOf, readNamesakes, readRetitled } from '../../actions/prep/namesakes';
import { type Merging, mergingOf, pasteNotes } from '../../actions/prep/paste';
import { planLabel } from '../../actions/prep/prepared';
import { readTypes } from '../../actions/prep/types';
import { MAX_BYTES, readNotes, TOO_LARGE } from '../../exchange/prep/read';
import { SAMPLE_NOTES } from '../../exchange/prep/sample';
import { readTextFile } from '../../exchange/text-file';
import { Refusal } from '../../log/refusal';
import { plural } from '../../log/text';
import type { LevelPlan, PlanKind } from '../../log/things/plans';
import { levelName } from '../../log/words/prep';
import { choiceInView, draftIn } from '../../state/choices/drafts';
import { go } from '../../state/navigation';
import { notify, runTask } from '../../state/notices';
import { useLongTask } from '../../state/progress';
import { useQuery } from '../../state/reading/query';
import { isGm } from '../../state/view';
import { act } from '../../state/writing/act';
import { offerUndo } from '../../state/writing/undo';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Field } from '../../ui/Field';
import { FileButton } from '../../ui/FileButton';
import { Callout } from '../../ui/Panel';
import { Progress } from '../../widgets/Progress';
import { Screen } from '../../widgets/Screen';
import { listOf } from './forecast';
import { GmOnly } from './GmOnly';
import { Preview } from './Preview';
import { comeBackTo, pastedNotes, prepSearch, unfolded } from './place';
import './prep.css';

interface Choices {
  kinds: Record<string, PlanKind>;
  prune?: boolean;
  rename?: boolean;
}

const LONG_TEXT = 100_000;
const NO_CHOICES: Choices = { kinds: {} };
const NO_LEVELS: LevelPlan[] = [];

/** What the notes would take away or overwrite. */
function Losses({ merging, onPrune }: { merging: Merging; onPrune: (prune: boolean) => void }): VNode {
  const { missing, leaving, newTypes, storedTypes } = merging;
  const overwritten = [...newTypes].flatMap(([key, { name }]) => (storedTypes.has(key) ? name : []));
  return (
    <>
      {missing.length > 0 && (
        <Callout tone="gold">
          <p>In your prep, but not in this text: {listOf(missing.map(({ plan }) => planLabel(plan)))}.</p>
          <Chip value={missing.some((thing) => leaving.includes(thing))} onChange={onPrune}>
            Remove {missing.length === 1 ? 'it' : 'them'}
          </Chip>
        </Callout>
      )}
      {overwritten.length > 0 && (
        <Callout tone="gold">
          <p>This changes the statblock of every {listOf(overwritten)}, on all levels.</p>
        </Callout>
      )}
    </>
  );
}

function Paste(): VNode {
  const notes = pastedNotes();
  const text = notes.value ?? '';
  const choices = draftIn(choiceInView<Partial<Choices>>('prep.choices'), NO_CHOICES);
  const { kinds, prune, rename = true } = choices.value;
  const task = useLongTask();
  // Progress itself must not draw the whole preview again.
  const isAdding = useComputed(() => !!task.stage.value).value;
  // Laying long notes out in the box takes longer than reading them, so it says this until it is tapped.
  const [unshown, setUnshown] = useState('');

  const types = useQuery(readTypes);
  const typeNames = [...(types?.keys() ?? [])];
  const reading = useMemo(() => readNotes(text, { types: typeNames, kinds }), [text, kinds, typeNames.join('\n')]);
  const levels = reading.ok ? reading.levels : NO_LEVELS;
  const names = levels.map(({ name }) => name);
  const stored = useQuery(async (reader) => readNamesakes(reader, levels), [names.join('\n')]);
  const contents = useMemo(() => [...names, ...levels.flatMap(contentsOf)].join('\n'), [levels]);
  const retitled = useQuery(async (reader) => readRetitled(reader, levels), [contents]);
  const oldNames = [...(retitled?.values() ?? [])].map(({ level }) => levelName(level));
  const merging = useMemo(
    () => mergingOf(levels, new Map([...(stored ?? []), ...((rename && retitled) || [])]), types ?? new Map(), prune),
    [levels, stored, retitled, types, prune, rename],
  );
  const count = levels.flatMap(({ rooms }) => rooms.flatMap(({ things }) => things)).length;

  function replaceText(next: string, inItsPlace = ''): void {
    setUnshown(next.length > LONG_TEXT ? inItsPlace : '');
    notes.value = next;
    choices.clear();
  }
  function clear(): void {
    replaceText('');
    notify({ text: 'Cleared.', action: { label: 'Undo', run: () => replaceText(text) } });
  }
  function type(next: string): void {
    if (next) notes.value = next;
    else replaceText('');
  }
  function pasteIfLong(event: ClipboardEvent): void {
    const box = event.target as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= LONG_TEXT) return;
    event.preventDefault();
    notes.value = box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd);
    setUnshown('Your text is pasted.');
    // Or the next key would replace them.
    box.blur();
  }
  const open = (file: File): Promise<void> =>
    runTask(async () => {
      if (file.size > MAX_BYTES) throw new Refusal(TOO_LARGE);
      replaceText(await readTextFile(file, 'Save it as plain text or Markdown, in UTF-8.'), `${file.name} is open.`);
    });
  const add = (): Promise<void> =>
    task.run((report) =>
      act(
        (journal) =>
          pasteNotes(journal, levels, {
            prune,
            rename,
            progress: (done, total) => void report('Adding to prep', done, total),
          }),
        ({ entry, levelIds: [first = ''] }) => {
          replaceText('');
          prepSearch().value = undefined;
          unfolded(first).value = true;
          comeBackTo(first);
          go('prep');
          offerUndo(
            merging.namesakes.size > 0 ? 'Prep updated.' : `Added ${plural(count, 'thing')}, all hidden.`,
            entry,
          );
        },
      ),
    );

  const action = isAdding ? (
    <div class="grow">
      <Progress task={task} />
    </div>
  ) : (
    <Button look="main" disabled={levels.length === 0 || !types} onClick={add}>
      Add to prep
    </Button>
  );
  return (
    <Screen title="Paste notes" back="prep" action={action}>
      <div class="prep-paste" onPaste={pasteIfLong}>
        <Field
          label="Notes"
          lines={unshown ? 2 : text ? 7 : 14}
          placeholder={unshown ? `${unshown} Tap here to edit it.` : SAMPLE_NOTES}
          onFocus={() => setUnshown('')}
          value={unshown ? '' : text}
          onChange={type}
          problem={reading.ok ? undefined : reading.message}
        />
      </div>
      <div class="row even">
        <FileButton label="Open a file" onFile={open} />
        <Button onClick={() => (text ? clear() : replaceText(SAMPLE_NOTES))}>
          {text ? 'Clear' : 'Try the sample'}
        </Button>
      </div>
      {!text && (
        <p class="muted">
          A heading is a level, and a leading number a room. A statblock is a carcass, a length with climbing words a
          route, and arrows a power chain. Anything else is kept as a note.
        </p>
      )}
      {oldNames.length > 0 && (
        <Callout tone="gold">
          <p>This looks like {listOf(oldNames)} under a new heading.</p>
          <Chip value={rename} onChange={(next) => choices.set({ rename: next })}>
            Rename and update {oldNames.length === 1 ? 'it' : 'them'}
          </Chip>
        </Callout>
      )}
      <Losses merging={merging} onPrune={(next) => choices.set({ prune: next })} />
      {reading.ok && (
        <Preview
          levels={levels}
          passages={reading.passages}
          merging={merging}
          onKind={({ key }, kind) => choices.set({ kinds: { ...kinds, [key]: kind } })}
        />
      )}
    </Screen>
  );
}

export function PasteScreen(): VNode {
  return isGm() ? <Paste /> : <GmOnly />;
}
