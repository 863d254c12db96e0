import type { VNode } from 'preact';
import type { Entry } from '../../log/entry';
import { GM_SEAT } from '../../log/seats';
import { plural, present } from '../../log/text';
import { seating } from '../../state/view';
import { LinkButton } from '../../ui/Button';
import { Callout, Panel, Tag } from '../../ui/Panel';
import { Clashes } from '../../widgets/entries/Clashes';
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

function Visit({ visitor: { code, arrivals }, digest }: { visitor: Visitor; digest?: number }): VNode {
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
  ) : code.digest === digest ? (
    <Tag tone="good">In step</Tag>
  ) : (
    <Tag tone="gold">Show them your code</Tag>
  );
  return (
    <Panel title={`From ${code.seat.name}`} aside={state}>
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
    </div>
  );
}
