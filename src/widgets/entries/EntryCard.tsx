import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readClashBehind } from '../../actions/game/clashes';
import { withShortNames } from '../../log/clipping';
import { timeOf } from '../../log/dates';
import type { Standing } from '../../log/entry';
import { topicOf } from '../../log/kinds/all';
import type { Topic } from '../../log/kinds/description';
import { wordsOf } from '../../log/words/describe';
import type { Namer } from '../../log/words/words';
import { useQuery } from '../../state/reading/query';
import { SecretTag, Tag, type Tone } from '../../ui/Panel';
import { EntryDetails } from './EntryDetails';
import './entry.css';

const TONES: Partial<Record<Topic, Tone>> = {
  Dissections: 'gold',
  Salvage: 'gold',
  Climbs: 'cyan',
  Machines: 'rose',
  Dice: 'violet',
  Notes: 'good',
};

/** What a note was written on: an entry, or a machine. */
function Subject({ id, nameOf }: { id: string; nameOf: Namer }): VNode {
  const [found, machine] =
    useQuery((reader) => Promise.all([reader.entry(id), reader.thing('machine', id)]), [id]) ?? [];
  const subject = found ? `“${wordsOf(withShortNames(found.entry), nameOf).headline}”` : machine?.name;
  // The line is there from the first, so that the list does not shift as it is read.
  return <span class="muted entry-subject">{subject && ` About ${subject}`}</span>;
}

function WhyLost({ standing }: { standing: Standing }): VNode {
  const clash = useQuery((reader) => readClashBehind(reader, standing), [standing.entry.id, standing.loss?.to]);
  return (
    <span class="toned tone-rose">
      {' '}
      {clash && [clash.first, standing.loss?.inPart && clash.lost].filter(Boolean).join(' ')}
    </span>
  );
}

export function EntryCard({ standing, nameOf }: { standing: Standing; nameOf: Namer }): VNode {
  const [open, setOpen] = useState(false);
  const { entry } = standing;
  const { headline, outcome, working } = wordsOf(withShortNames(entry), nameOf);
  const topic = topicOf(entry);
  return (
    <article
      data-entry={entry.id}
      class={`entry tone-${TONES[topic] ?? 'muted'} ${standing.void ? 'void' : ''} ${entry.secrecy ?? ''}`}
    >
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span class="entry-meta">
          <span class="label toned">{topic}</span>{' '}
          {entry.secrecy && <SecretTag>{entry.secrecy === 'gm' ? 'GM only' : 'This phone only'}</SecretTag>}{' '}
          {standing.void && <Tag tone="muted">{standing.lost ? 'Void' : 'Undone'}</Tag>}{' '}
          <time class="muted">{timeOf(entry.at)}</time>
        </span>{' '}
        <span class="entry-headline typed" dir={entry.kind === 'note' ? 'auto' : undefined}>
          {headline}
        </span>
        {entry.kind === 'note' && entry.data.on && <Subject id={entry.data.on} nameOf={nameOf} />}
        {outcome.map((line, index) => (
          <span key={index} class="muted">
            {' '}
            {line}
          </span>
        ))}
        {(standing.loss || standing.lost) && <WhyLost standing={standing} />}
      </button>
      {open && <EntryDetails standing={standing} working={working} nameOf={nameOf} />}
    </article>
  );
}
