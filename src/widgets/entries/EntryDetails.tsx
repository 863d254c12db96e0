import { Copy, Maximize2, Redo2, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { planUndo } from '../../actions/undo/undo';
import type { Entry, Standing } from '../../log/entry';
import { rollsOf } from '../../log/kinds/all';
import { isListed } from '../../log/marks';
import { present } from '../../log/text';
import { entryAsText, quoted } from '../../log/words/describe';
import type { Namer } from '../../log/words/words';
import { readResultOf, reopenResult } from '../../state/choices/reopen';
import { useQuery } from '../../state/reading/query';
import { setStruck } from '../../state/writing/undoing';
import { Button } from '../../ui/Button';
import { copyText } from '../copy';
import { Rolls } from '../Rolls';
import { Notes, NoteTools } from './Notes';

/** Thousands of entries can rest on a machine or a character. Undo itself reads and checks them all. */
const MOST_READ = 100;
const NAMED_OF_MANY = 3;

function UndoControl({ entry, nameOf }: { entry: Entry; nameOf: Namer }): VNode | null {
  const plan = useQuery((reader) => planUndo(reader, entry.id, MOST_READ), [entry.id]);
  if (!plan) return null;
  const { target, obstacle } = plan;
  if (obstacle) {
    return (
      <p class="muted entry-wide">
        {obstacle.reason} {obstacle.entry && `That is ${quoted([obstacle.entry], nameOf)}.`}
      </p>
    );
  }
  const others = target.struck
    ? []
    : [target.entry, ...plan.alsoGoing].filter((other) => other.id !== entry.id && isListed(other));
  const going =
    plan.partial && !target.struck
      ? present([quoted(others.slice(0, NAMED_OF_MANY), nameOf), 'everything else that rests on this']).join(' and ')
      : quoted(others, nameOf);
  return (
    <>
      <Button icon={target.struck ? Redo2 : Undo2} onClick={() => setStruck(entry.id, !target.struck)}>
        {target.struck ? 'Redo' : 'Undo'}
      </Button>
      {going && <p class="muted entry-wide">Undo also takes back {going}.</p>}
    </>
  );
}

function OpenResult({ entry }: { entry: Entry }): VNode | null {
  const result = useQuery((reader) => readResultOf(reader, entry), [entry.id]);
  if (!result) return null;
  return (
    <Button icon={Maximize2} onClick={() => reopenResult(result)}>
      Open
    </Button>
  );
}

export function EntryDetails({
  standing,
  working,
  nameOf,
}: {
  standing: Standing;
  working: string[];
  nameOf: Namer;
}): VNode {
  const { entry } = standing;
  return (
    <div class="entry-details stack tight">
      <Rolls rolls={rollsOf(entry)} />
      {working.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      <div class="row">
        {!standing.void && <OpenResult entry={entry} />}
        <Button icon={Copy} onClick={() => copyText(entryAsText(entry, nameOf))}>
          Copy
        </Button>
        {entry.kind === 'note' && <NoteTools standing={standing as Standing<'note'>} />}
        <UndoControl entry={entry} nameOf={nameOf} />
      </div>
      {entry.kind !== 'note' && !standing.void && <Notes on={{ id: entry.id, origin: entry.id }} />}
    </div>
  );
}
