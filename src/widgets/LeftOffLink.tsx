import { History } from 'lucide';
import type { VNode } from 'preact';
import { readListed } from '../actions/log/listed';
import type { Entry } from '../log/entry';
import { IDLE_MS } from '../log/evenings';
import { lastChoice } from '../state/choices/drafts';
import { go } from '../state/navigation';
import { useQuery } from '../state/reading/query';
import type { Reader } from '../storage/reading/reader';
import { Button } from '../ui/Button';

/** The later ones are for seeing past the GM's prep. */
const PAGES = [8, 200, 200];

async function readLastPlayed(reader: Reader): Promise<Entry | undefined> {
  let after: string | undefined;
  for (const limit of PAGES) {
    const { entries, next } = await readListed(reader, { after, limit });
    if (entries[0] || !next) return entries[0]?.entry;
    after = next;
  }
  return undefined;
}

/** Offered after a break, until it is followed or the new evening has its first entry. Roll stays where it is. */
export function LeftOffLink(): VNode | null {
  const followedAt = lastChoice<string>('phone', 'leftOff');
  const isRecent = (entry?: Entry): boolean => !!entry && Date.now() - entry.at < IDLE_MS;
  // As outsiders see it, so that the GM's prep between evenings does not count as play. No roll reads it again.
  const last: Entry | undefined = useQuery(
    async (reader) => (isRecent(last) ? last : readLastPlayed(reader)),
    [],
    'outsider',
  );
  if (!last || isRecent(last) || followedAt.value === last.id) return null;
  const follow = (): void => {
    followedAt.value = last.id;
    go('recap/left-off');
  };
  return (
    <div class="left-off-link row even">
      <Button look="quiet" icon={History} onClick={follow}>
        Where we left off
      </Button>
    </div>
  );
}
