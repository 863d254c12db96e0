import { BookText, SlidersHorizontal } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { draft } from '../../state/choices/drafts';
import { reportProblem } from '../../state/notices';
import { read } from '../../state/reading/query';
import { backupRecord } from '../../state/settings';
import { revision } from '../../state/store';
import { scope } from '../../state/view';
import { Button, LinkButton } from '../../ui/Button';
import { Field } from '../../ui/forms/Field';
import { Callout } from '../../ui/Panel';
import { Clashes } from '../../widgets/entries/Clashes';
import { NoteComposer } from '../../widgets/entries/Notes';
import { readPage } from '../../widgets/entries/pages';
import { Screen } from '../../widgets/Screen';
import { Filters, NO_FILTER } from './Filters';
import { PagedEntries } from './PagedEntries';
import { SearchResults } from './SearchResults';
import { SearchIndex } from './search-index';
import './log.css';

const NUDGE_AFTER_ACTIONS = 100;

/** An undo, a rename or a sync can change any part of the log, so each change has it read again. */
function useSearchIndex(wanted: boolean): SearchIndex {
  const [index] = useState(() => new SearchIndex(read));
  useLayoutEffect(() => {
    const stop = new AbortController();
    if (wanted) index.fill(stop.signal).catch(reportProblem);
    else index.complete.value = false;
    return () => stop.abort();
  }, [wanted, revision.value]);
  return index;
}

function Log(): VNode {
  const form = draft('search', { ...NO_FILTER, showFilters: false });
  const { words, topic, day, who, about, oldestFirst, showFilters } = form.value;
  const filtered = !!(topic || day || who || about);
  const searching = filtered || words.trim() !== '';
  const [isAtSearch, setAtSearch] = useState(false);
  const index = useSearchIndex(searching || isAtSearch);
  const unsaved = backupRecord.value?.actionsSince ?? 0;
  return (
    <div class="stack log">
      <div class="row log-search">
        <Field
          bare
          type="search"
          label="Search the log"
          placeholder="Search"
          onFocus={() => setAtSearch(true)}
          onBlur={() => setAtSearch(false)}
          {...form.bind('words')}
        />
        <Button
          look={filtered ? 'strong' : undefined}
          icon={SlidersHorizontal}
          label={filtered ? 'Filters, on' : 'Filters'}
          onClick={() => form.set({ showFilters: !showFilters })}
        />
        <LinkButton to="recap" icon={BookText}>
          Recap
        </LinkButton>
      </div>
      {showFilters && <Filters form={form} />}
      {searching ? (
        <SearchResults key={JSON.stringify([topic, day, who, about, oldestFirst])} index={index} choices={form.value} />
      ) : (
        <>
          <Clashes />
          {unsaved >= NUDGE_AFTER_ACTIONS && (
            <Callout tone="gold">
              <p>
                A lot has happened since the last backup. <a href="#/backup">Save one now</a>, in case this phone goes
                missing.
              </p>
            </Callout>
          )}
          <NoteComposer />
          <PagedEntries
            key={oldestFirst}
            load={(reader, span) => readPage(reader, { ...span, oldestFirst })}
            whenEmpty="Nothing yet. Every dissection, climb and run that you roll is kept here."
          />
        </>
      )}
    </div>
  );
}

export function LogScreen(): VNode {
  return (
    <Screen title="Log" untitled>
      <Log key={scope()} />
    </Screen>
  );
}
