import { useLayoutEffect, useState } from 'preact/hooks';
import { database } from '../../state/database';
import { reportProblem } from '../../state/notices';
import { isSearchReading, searcherOf } from '../../state/search-pages';
import { campaignId, revision } from '../../state/store';
import { SearchIndex } from './search-index';

export function useSearchIndex(wanted: boolean): SearchIndex {
  const [index] = useState(() => new SearchIndex(database, searcherOf(campaignId.value), reportProblem));
  useLayoutEffect(() => void index.catchUp(), [revision.value]);
  useLayoutEffect(() => {
    if (wanted) void index.start();
  }, [wanted]);
  useLayoutEffect(() => {
    const unfollow = index.reading.subscribe((reading) => {
      isSearchReading.value = reading;
    });
    return () => {
      index.close();
      unfollow();
    };
  }, []);
  return index;
}
