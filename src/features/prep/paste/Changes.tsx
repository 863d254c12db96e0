import type { VNode } from 'preact';
import type { Change, Merged } from '../../../actions/prep/level-merge';
import { planLabel } from '../../../actions/prep/prepared';
import { FLAG_LABELS, TEXT_LABELS } from '../../../exchange/prep/things/machine';
import type { StatblockFields } from '../../../log/schemas/dissection';
import { capitalised, plural } from '../../../log/text';
import type { KeyPlan, Plan } from '../../../log/things/plans';
import { sentencesIn } from '../../../log/things/sentences';
import { OWN_SUPPLY } from '../../../rules/machines/power';
import { Choice } from '../../../ui/Chip';
import { Panel } from '../../../ui/Panel';
import { usePaging } from '../../../ui/paging';
import { keyDetail, statblockDetails } from '../things/PlanDetails';

const PAGE = 20;

const FIELD_NAMES: Record<string, string> = {
  ...TEXT_LABELS,
  ...FLAG_LABELS,
  whole: '',
  label: 'Number',
  supply: 'Fed by',
  power: 'Takes',
  unstoppable: 'Cannot be stopped',
  spiritHd: 'Spirit HD',
  spiritHp: 'Spirit hp',
  component: 'Major component',
  rows: 'Major table',
  line: 'Line set',
};

const DOUBTS = {
  edited: 'This has changed here too, by hand or in play.',
  unsure: 'This may have been changed by hand.',
  unpowered: 'There is no such machine, so using the text cuts its power.',
  known: 'The players have met this key. Using the text takes it off the route.',
  reveals: 'That machine is hidden. Using the text shows it to the players.',
};

function fieldName({ field, before, after }: Change): string {
  if (field.startsWith('fact ')) return ((before ?? after) as { label: string }).label;
  const name = field.startsWith('key ') ? 'key' : field.replace(/^\w+\./, '');
  return FIELD_NAMES[name] ?? capitalised(name);
}

/** One side of a change. Of a note, only the sentences that the other side lacks. */
function inWords(field: string, value: unknown, other: unknown, { layout, updated }: Merged): string {
  if (value === undefined || value === null) return '';
  if (field === 'whole') return `${planLabel(value as Plan)}, a ${(value as Plan).kind}`;
  if (field === 'note') {
    const shared = new Set((other as string[]).flatMap(sentencesIn));
    return (value as string[])
      .flatMap(sentencesIn)
      .filter((each) => !shared.has(each))
      .join(' ');
  }
  if (field === 'room') return layout.rooms.find(({ id }) => id === value)?.label || 'Unnumbered';
  if (field === 'supply') {
    const things = [...layout.items, ...[...updated.values()].flatMap(({ placed }) => placed)];
    return value === OWN_SUPPLY
      ? 'Its own supply'
      : (things.find(({ id }) => id === value)?.plan.name ?? 'A machine elsewhere');
  }
  if (field === 'rows') {
    const rows = statblockDetails({ facts: [], component: '', rows: value as StatblockFields['rows'] });
    return rows.map((row) => row.join(': ')).join(' ');
  }
  if (field.startsWith('key ')) return keyDetail(value as KeyPlan).join(': ');
  if (field.startsWith('fact ')) return (value as { value: string }).value;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return Array.isArray(value) ? value.join(', ') : `${value}`;
}

interface ChangesProps {
  merged: Merged;
  onAnswer: (answers: Record<string, boolean>) => void;
}

const ANSWERS = [
  [false, 'Keep mine'],
  [true, 'Use the text'],
] as const;

/** Each change as before and after, those that need the GM's word first. */
export function Changes({ merged, onAnswer }: ChangesProps): VNode {
  const { limit, more } = usePaging(PAGE);
  const asked = merged.changes.filter(({ doubt }) => doubt);
  const changes = [...asked, ...merged.changes.filter(({ doubt }) => !doubt)];
  const shown = changes.slice(0, limit);
  const edits = asked.filter(({ doubt }) => doubt === 'edited' || doubt === 'unsure');
  const isUnchanged = changes.length === 0 && !merged.missing.some(({ isLeaving }) => isLeaving);
  return (
    <Panel title={changes.length > 0 ? plural(changes.length, 'change') : 'Changes'}>
      <p class="muted">
        {isUnchanged ? 'Nothing has changed in the text.' : 'Your other edits, and all that has been played, stay.'}
      </p>
      {edits.length > 2 && (
        <Choice
          label={`All ${edits.length} in doubt`}
          options={ANSWERS}
          value={edits.every(({ isTaken }) => isTaken === edits[0]?.isTaken) ? edits[0]?.isTaken : undefined}
          onChange={(isTaken) => onAnswer(Object.fromEntries(edits.map(({ id }) => [id, isTaken])))}
        />
      )}
      <ul class="ruled prep-changes">
        {shown.map((change) => {
          const { id, subject, field, before, after, doubt, isTaken } = change;
          const title = [subject, fieldName(change)].filter(Boolean).join(' · ');
          return (
            <li key={id} class="stack tight">
              <strong>{title}</strong>
              <dl class={isTaken ? 'taken' : 'kept'}>
                <dt>Before</dt>
                <dd dir="auto">{inWords(field, before, after, merged) || '—'}</dd>
                <dt>After</dt>
                <dd dir="auto">{inWords(field, after, before, merged) || '—'}</dd>
              </dl>
              {doubt && (
                <>
                  <p class="tone-gold toned">{DOUBTS[doubt]}</p>
                  <Choice
                    bare
                    label={title}
                    options={ANSWERS}
                    value={isTaken}
                    onChange={(next) => onAnswer({ [id]: next })}
                  />
                </>
              )}
            </li>
          );
        })}
      </ul>
      {changes.length > limit && more(shown)}
    </Panel>
  );
}
