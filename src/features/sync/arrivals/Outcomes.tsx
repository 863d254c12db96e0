import type { VNode } from 'preact';
import type { Entry } from '../../../log/entry';
import { harmOf } from '../../../log/harm';
import { goPlay } from '../../../state/choices/playing';
import { discoveriesIn } from '../../../sync/discoveries';
import { Button } from '../../../ui/Button';
import { Headlines } from './Headlines';

const MOST_OFFERED = 6;
const MOST_TOLD = 12;
const MOST_OTHERS = 4;

/** Someone learned or suffered something. */
function matters(entry: Entry): boolean {
  if (entry.kind === 'dissection') return entry.data.major?.result === 'crushed' || !!entry.tells;
  if (entry.kind === 'machine') return entry.data.disclosed === 'purpose';
  const isTold = ['answer', 'ruling', 'settlement', 'hazard'].includes(entry.kind);
  return isTold || harmOf(entry).length > 0 || (!!entry.tells && (entry.tells !== 'thing' || entry.kind === 'note'));
}

/** What a code added: things to play first, then what was learned or suffered in full, then the latest of the rest. */
export function Outcomes({ added }: { added: readonly Entry[] }): VNode {
  const found = discoveriesIn(added).slice(-MOST_OFFERED);
  const isOffered = ({ data }: Entry): boolean => found.some(({ id }) => 'created' in data && data.id === id);
  return (
    <>
      {found.map((thing) => (
        <Button key={thing.id} look="strong" submits={false} onClick={() => goPlay(thing)}>
          {thing.label}
        </Button>
      ))}
      <Headlines inFull entries={added.filter(matters)} most={MOST_TOLD} />
      <Headlines entries={added.filter((entry) => !matters(entry) && !isOffered(entry))} most={MOST_OTHERS} />
    </>
  );
}
