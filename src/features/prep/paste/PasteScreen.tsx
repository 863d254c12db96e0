import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { readHeld, readTypes } from '../../../actions/prep/held';
import type { Merged } from '../../../actions/prep/level-merge';
import { mergeNotes } from '../../../actions/prep/merge';
import { pasteNotes } from '../../../actions/prep/paste';
import { planLabel } from '../../../actions/prep/prepared';
import { type Correction, corrected } from '../../../exchange/prep/corrections/corrections';
import { MAX_BYTES, readNotes, TOO_LARGE } from '../../../exchange/prep/read';
import { SAMPLE_NOTES } from '../../../exchange/prep/sample';
import { readTextFile } from '../../../exchange/text-file';
import { Refusal } from '../../../log/refusal';
import { plural, present } from '../../../log/text';
import type { Layout, LevelPlan } from '../../../log/things/plans';
import { levelName } from '../../../log/words/prep';
import { choiceInView, draftIn } from '../../../state/choices/drafts';
import { go, path } from '../../../state/navigation';
import { notify, runTask } from '../../../state/notices';
import { useLongTask } from '../../../state/progress';
import { useQuery } from '../../../state/reading/query';
import { isGm } from '../../../state/view';
import { act } from '../../../state/writing/act';
import { offerUndo } from '../../../state/writing/undo';
import { Button } from '../../../ui/Button';
import { Chip } from '../../../ui/Chip';
import { Field } from '../../../ui/forms/Field';
import { FileButton } from '../../../ui/forms/FileButton';
import { Callout } from '../../../ui/Panel';
import { Progress } from '../../../widgets/Progress';
import { Screen } from '../../../widgets/Screen';
import { GmOnly } from '../GmOnly';
import { comeBackTo, editedSince, pastedNotes, prepSearch, unfolded } from '../place';
import { Changes } from './Changes';
import { Preview } from './Preview';
import '../prep.css';

interface Choices {
  corrections: Correction[];
  answers: Record<string, boolean>;
  prune?: boolean;
  rename?: boolean;
}

const LONG_TEXT = 100_000;
const NO_CHOICES: Choices = { corrections: [], answers: {} };
const NO_LEVELS: LevelPlan[] = [];

const MOST_NAMED = 6;

function listOf(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join(', ') + more;
}

function Missing({ missing, onPrune }: Pick<Merged, 'missing'> & { onPrune: (prune: boolean) => void }): VNode {
  return (
    <Callout tone="gold">
      <p>In your prep, but not in this text: {listOf(missing.map(({ thing }) => planLabel(thing.plan)))}.</p>
      <Chip value={missing.some(({ isLeaving }) => isLeaving)} onChange={onPrune}>
        Remove {missing.length === 1 ? 'it' : 'them'}
      </Chip>
    </Callout>
  );
}

function Paste(): VNode {
  const [, edited = ''] = path.value;
  const since = editedSince(edited).value?.reading;
  const notes = pastedNotes(edited);
  const text = notes.value ?? '';
  const choices = draftIn(choiceInView<Partial<Choices>>(`prep.choices${edited}`), NO_CHOICES);
  const { corrections, answers, prune, rename = true } = choices.value;
  const task = useLongTask();
  // Progress itself must not draw the whole preview again.
  const isAdding = useComputed(() => !!task.stage.value).value;
  // Laying long notes out in the box takes longer than reading them, so it says this until it is tapped.
  const [unshown, setUnshown] = useState('');

  const types = useQuery(readTypes);
  const typeNames = [...(types?.keys() ?? [])];
  const reading = useMemo(() => readNotes(text, { types: typeNames }), [text, typeNames.join('\n')]);
  const levels = reading.ok ? reading.levels : NO_LEVELS;
  // Merged with what was held for some earlier text, a level would look new for a moment.
  const { read, held } =
    useQuery(async (reader) => ({ read: reading, held: await readHeld(reader, levels, since) }), [reading]) ?? {};
  const merged = useMemo(
    () => (read?.ok ? held && mergeNotes(read.levels, held, { prune, rename, answers, since }) : undefined),
    [held, prune, rename, answers],
  );
  const amend = (layout: Layout): Layout => corrections.reduce(corrected, layout);
  const layout = useMemo(() => merged && amend(merged.layout), [merged, corrections]);
  const oldNames = present(held?.retitled.map((key) => held.levels.get(key)?.level) ?? []).map(levelName);
  const count = levels.flatMap(({ rooms }) => rooms.flatMap(({ things }) => things)).length;

  function replaceText(next: string, inItsPlace = ''): void {
    setUnshown(next.length > LONG_TEXT ? inItsPlace : '');
    notes.value = next;
    choices.clear();
  }
  function correct(correction: Correction): void {
    choices.set({ corrections: [...corrections, correction] });
    // A choice of kind shows for itself, and another tap takes it back.
    if ('fix' in correction)
      notify({ text: 'Corrected.', action: { label: 'Undo', run: () => choices.set({ corrections }) } });
  }
  function clear(): void {
    const { changes } = choices;
    function restore(): void {
      // Whatever has been typed since stays, below.
      replaceText(present([text, notes.value]).join('\n\n'));
      choices.set(changes);
    }
    replaceText('');
    notify({ text: 'Cleared.', action: { label: 'Undo', run: restore } });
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
            answers,
            since,
            amend,
            progress: (done, total) => void report('Adding to prep', done, total),
          }),
        ({ entry, levelIds: [first = ''] }) => {
          replaceText('');
          editedSince(edited).value = undefined;
          prepSearch().value = undefined;
          unfolded(first).value = true;
          comeBackTo(first);
          go('prep');
          offerUndo(merged?.updated.size ? 'Prep updated.' : `Added ${plural(count, 'thing')}, all hidden.`, entry);
        },
      ),
    );

  const action = isAdding ? (
    <div class="grow">
      <Progress task={task} />
    </div>
  ) : (
    <Button look="main" disabled={levels.length === 0 || !merged} onClick={add}>
      Add to prep
    </Button>
  );
  return (
    <Screen title={edited ? 'Edit as text' : 'Paste notes'} back="prep" action={action}>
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
      {merged && merged.missing.length > 0 && (
        <Missing missing={merged.missing} onPrune={(next) => choices.set({ prune: next })} />
      )}
      {merged && (merged.updated.size > 0 || merged.changes.length > 0) && (
        <Changes merged={merged} onAnswer={(more) => choices.set({ answers: { ...answers, ...more } })} />
      )}
      {read?.ok && merged && layout && (
        <Preview merged={merged} layout={layout} passages={read.passages} correct={correct} />
      )}
    </Screen>
  );
}

export function PasteScreen(): VNode {
  return isGm() ? <Paste /> : <GmOnly />;
}
