import { useLayoutEffect, useState } from 'preact/hooks';
import { database } from '../../state/database';
import { reportProblem } from '../../state/notices';
import { searcherOf } from '../../state/search-pages';
import { campaignId, revision } from '../../state/store';
import { SearchIndex } from './search-index';

/** Long enough for the Log to have drawn its first screens. */
const UPKEEP_AFTER_MS = 600;

export function useSearchIndex(wanted: boolean): SearchIndex {
  const [index] = useState(() => new SearchIndex(database, searcherOf(campaignId.value), reportProblem));
  useLayoutEffect(() => void index.catchUp(), [revision.value]);
  useLayoutEffect(() => {
    if (wanted) void index.start();
  }, [wanted]);
  useLayoutEffect(() => {
    // Search works without stored pages, so a full disk is no reason to interrupt anyone.
    const timer = setTimeout(() => index.storePages().catch(() => {}), UPKEEP_AFTER_MS);
    return () => {
      clearTimeout(timer);
      index.close();
    };
  }, []);
  return index;
}
