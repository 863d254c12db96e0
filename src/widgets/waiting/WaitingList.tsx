import { CheckCheck, Eye, Pencil } from 'lucide';
import type { VNode } from 'preact';
import { confirmWaiting, readWaiting, type Waiting } from '../../actions/game/waiting';
import type { Major } from '../../log/schemas/dissection';
import { nameKey, plural, present } from '../../log/text';
import { majorInWords } from '../../log/words/cut';
import { checkInWords, cutInWords, settledInWords } from '../../log/words/settling';
import { path, sheet } from '../../state/navigation';
import { notify } from '../../state/notices';
import { useQuery } from '../../state/reading/query';
import { isGm, seating, setGm } from '../../state/view';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { ChangeSheet } from './ChangeSheet';
import './waiting.css';

const PAGE = 30;

/** What was rolled or asked, and then what the prep makes of it. */
function inWords(item: Waiting): [asked: string, answer: string[]] {
  if (item.kind === 'question') {
    const { who, type, question } = item.entry.data;
    return [`${who.name} asked${type ? ` about ${type}` : ''}: ${question}`, present([item.proposal])];
  }
  if (item.kind === 'major') {
    return [cutInWords(item.entry.data), present([item.proposal && majorInWords(item.proposal)])];
  }
  const { data } = item.entry;
  return [checkInWords(data), item.proposal ? settledInWords(data, item.proposal) : []];
}

/** What a player wrote down of the GM's word. */
function Noted({ by, noted, prep }: { by: string; noted: Major; prep?: Major }): VNode {
  const isMisnamed = !!noted.component && nameKey(noted.component) !== nameKey(prep?.component ?? noted.component);
  if (prep?.result === noted.result && !isMisnamed) return <p class="muted">{by} noted the same.</p>;
  return (
    <p class="tone-gold toned">
      {prep ? `That differs from what ${by} noted` : `${by} noted`}: {majorInWords(noted)}
    </p>
  );
}

function Row({ item }: { item: Waiting }): VNode {
  const [asked, answer] = inWords(item);
  return (
    <li class="waiting-item">
      <div>
        <p class="muted">{asked}</p>
        {answer.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
        {item.kind === 'major' && item.noted && (
          <Noted by={item.entry.data.who.name} noted={item.noted} prep={item.proposal} />
        )}
        {!item.proposal && <p class="tone-gold toned">Not in your prep. Tap the pencil to settle it.</p>}
      </div>
      <Button
        look="quiet"
        icon={Pencil}
        label={`Change: ${asked}`}
        onClick={() => sheet('waiting').open(item.entry.id)}
      />
    </li>
  );
}

/** Results from other phones that wait for the GM. It takes no room while there are none. */
export function WaitingList(): VNode | null {
  const { limit, more } = usePaging(PAGE);
  const { hasGm, mayGm } = seating();
  const waiting = useQuery(async (reader) => ((hasGm && mayGm) || isGm() ? readWaiting(reader) : []));
  if (!waiting?.length) return null;
  const title = `${plural(waiting.length, 'result waits', 'results wait')} for you`;
  if (!isGm()) {
    return (
      <Panel title={title}>
        <Button icon={Eye} onClick={() => setGm(true)}>
          Settle in GM view
        </Button>
      </Panel>
    );
  }

  const shown = waiting.slice(0, limit);
  const ready = waiting.filter(({ proposal }) => proposal);
  const changing = waiting.find(({ entry }) => entry.id === sheet('waiting').subject);
  const confirm = (): Promise<void> =>
    act(
      (journal) => confirmWaiting(journal, ready),
      (count) => notify({ text: `Confirmed ${plural(count, 'result')}.`, offersCode: path.value[0] !== 'sync' }),
    );
  return (
    <Panel title={title} secret>
      {ready.length > 0 && (
        <Button look="strong" submits={false} icon={CheckCheck} onClick={confirm}>
          {ready.length === waiting.length ? 'Confirm all' : `Confirm the ${ready.length} worked out`}
        </Button>
      )}
      <ul class="stack ruled">
        {shown.map((item) => (
          <Row key={item.entry.id} item={item} />
        ))}
      </ul>
      {more(shown)}
      {changing && <ChangeSheet item={changing} title={inWords(changing)[0]} />}
    </Panel>
  );
}
