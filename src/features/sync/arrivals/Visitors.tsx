import type { VNode } from 'preact';
import { dayInWords, timeOf } from '../../../log/dates';
import type { Entry } from '../../../log/entry';
import { GM_SEAT } from '../../../log/seats';
import { capitalised, plural, present } from '../../../log/text';
import { seating } from '../../../state/view';
import { oddDateOf, whoIsOutdated } from '../../../sync/doubts';
import { LinkButton } from '../../../ui/Button';
import { Callout, Panel, Tag } from '../../../ui/Panel';
import { Clashes } from '../../../widgets/entries/Clashes';
import { Headlines } from './Headlines';
import type { Visitor } from './inbox';
import { Outcomes } from './Outcomes';

const MOST_UNDONE = 8;

/** Runs that reach the GM's phone from outside have left their secret halves behind. */
function RunElsewhere({ entries }: { entries: readonly Entry[] }): VNode | null {
  const machines = entries.flatMap(({ kind, data }) => (kind === 'run' || kind === 'catastrophe' ? data.machine : []));
  const names = new Map(machines.map(({ id, name }) => [id, name]));
  if (names.size === 0) return null;
  return (
    <Callout tone="gold">
      <p>These ran on another phone. Give each its Health and fuses before it runs here.</p>
      <div class="row">
        {[...names].map(([id, name]) => (
          <LinkButton key={id} to={`machine/${id}`}>
            {name}
          </LinkButton>
        ))}
      </div>
    </Callout>
  );
}

function Doubts({ visitor: { code, readAt } }: { visitor: Visitor }): VNode | null {
  const [outdated, date] = [whoIsOutdated(code), oddDateOf(code, readAt)];
  const whose = `${capitalised(code.seat.name)}’s`;
  if (!outdated && date === undefined) return null;
  return (
    <Callout tone="gold">
      {outdated && (
        <p>
          {whose} phone has {outdated === 'they' ? 'an older' : 'a newer'} Bismuth ({code.release ?? '1.3 or earlier'}),
          so packs and logs can differ even under the same words. {outdated === 'they' ? 'That' : 'This'} phone needs to
          update: open the app with a signal.
        </p>
      )}
      {date !== undefined && (
        <p>
          That code is dated {dayInWords(date)}, {timeOf(date)}. {date < readAt && 'Unless it is an old one, '}
          {date < readAt ? code.seat.name : capitalised(code.seat.name)}’s clock looks wrong, or this phone’s does.
        </p>
      )}
    </Callout>
  );
}

/** The GM's phone has not had the GM's yes, although another has. */
function Unsealed(): VNode | null {
  const { seat, sealing, maySeal } = seating();
  if (seat !== GM_SEAT || !sealing || maySeal) return null;
  return (
    <p class="muted">
      Another phone allows sealed prep. This phone’s secrets stay here unless you <a href="#/game">allow it here too</a>
      .
    </p>
  );
}

function Visit({ visitor, digest }: { visitor: Visitor; digest?: number }): VNode {
  const { code, arrivals } = visitor;
  const all = (list: 'added' | 'undone' | 'redone' | 'erased') => arrivals.flatMap((arrival) => arrival[list]);
  const [added, undone, redone, erased] = [all('added'), all('undone'), all('redone'), all('erased')];
  const counts = present([
    added.length && plural(added.length, 'new entry', 'new entries'),
    undone.length && `${undone.length} undone`,
    redone.length && `${redone.length} redone`,
    erased.length && `${plural(erased.length, 'note')} erased`,
  ]);
  const losers = new Set(arrivals.flatMap((arrival) => arrival.losers)).size;
  const refused = arrivals.at(-1)?.belowBase;
  const nothing = arrivals.some(({ stored }) => stored > 0) ? 'Small changes only.' : 'Nothing new.';
  const state = refused ? (
    <Tag tone="bad">Not taken in</Tag>
  ) : losers > 0 ? (
    <Tag tone="rose">{plural(losers, 'clash', 'clashes')}</Tag>
  ) : whoIsOutdated(code) ? (
    <Tag tone="gold">Update needed</Tag>
  ) : code.digest === digest ? (
    <Tag tone="good">In step</Tag>
  ) : (
    <Tag tone="gold">Show them your code</Tag>
  );
  return (
    <Panel title={`From ${code.seat.name}`} aside={state}>
      <Doubts visitor={visitor} />
      {refused && <p>Let {code.seat.name}’s phone read your code first. Then read theirs again.</p>}
      {(counts.length > 0 || !refused) && <p>{counts.length > 0 ? `${counts.join(', ')}.` : nothing}</p>}
      {seating().seat === GM_SEAT && <RunElsewhere entries={added} />}
      <Headlines entries={undone} most={MOST_UNDONE} prefix="Undone" />
      <Headlines entries={redone} most={MOST_UNDONE} prefix="Redone" />
      <Outcomes added={added} />
    </Panel>
  );
}

/** Who has been read since Sync opened, and what came of it. */
export function Visitors({ visitors, digest }: { visitors: readonly Visitor[]; digest?: number }): VNode {
  return (
    <div class="stack visitors" role="log" aria-label="Phones read">
      <Clashes news={visitors.flatMap(({ arrivals }) => arrivals.flatMap(({ losers }) => losers))} />
      {visitors.map((visitor) => (
        <Visit key={visitor.code.author} visitor={visitor} digest={digest} />
      ))}
      <Unsealed />
    </div>
  );
}
