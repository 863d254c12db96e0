import { BookText, QrCode, ScanLine, SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { plural } from '../../log/text';
import { CONFLICTED } from '../../log/things';
import { draft } from '../../state/drafts';
import { go } from '../../state/navigation';
import { scope, useQuery } from '../../state/query';
import { backupRecord } from '../../state/settings';
import { Button, LinkButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Callout } from '../../ui/Panel';
import { NoteComposer } from '../../widgets/Notes';
import { readPage } from '../../widgets/pages';
import { Screen } from '../../widgets/Screen';
import { Filters, NO_FILTER } from './Filters';
import { PagedEntries } from './PagedEntries';
import { SearchResults } from './SearchResults';
import { useSearchIndex } from './search-index';
import './log.css';

const NUDGE_AFTER_ACTIONS = 100;
const CONFLICTS_SHOWN = 5;

function Conflicts(): VNode | null {
  const things = useQuery((reader) =>
    Promise.all([reader.shelf('haul', CONFLICTED, CONFLICTS_SHOWN), reader.shelf('cuts', CONFLICTED, CONFLICTS_SHOWN)]),
  );
  const conflicts = things?.flat().flatMap((thing) => thing.conflicts) ?? [];
  if (conflicts.length === 0) return null;
  return (
    <Callout tone="rose">
      <details>
        <summary class="log-summary">{plural(conflicts.length, 'clash', 'clashes')} between entries</summary>
        {conflicts.map((conflict, index) => (
          <p key={index}>{conflict}</p>
        ))}
        <p class="muted">Every phone settles these the same way. Undo one of the two entries to clear it.</p>
      </details>
    </Callout>
  );
}

function Log(): VNode {
  const form = draft('log', { ...NO_FILTER, showFilters: false });
  const { words, topic, day, who, about, oldestFirst, showFilters } = form.value;
  const filtered = !!(topic || day || who || about);
  const searching = filtered || words.trim() !== '';
  const index = useSearchIndex(searching);
  const unsaved = backupRecord.value?.actionsSince ?? 0;
  return (
    <div class="stack log">
      <div class="row log-search">
        <Field
          bare
          type="search"
          label="Search the log"
          placeholder="Search"
          onFocus={index.finish}
          {...form.bind('words')}
        />
        <Button
          look={filtered ? 'strong' : undefined}
          icon={SlidersHorizontal}
          label={filtered ? 'Filters, on' : 'Filters'}
          onClick={() => form.set({ showFilters: !showFilters })}
        />
      </div>
      {showFilters && <Filters form={form} />}
      {searching ? (
        <SearchResults key={JSON.stringify([topic, day, who, about, oldestFirst])} index={index} choices={form.value} />
      ) : (
        <>
          <Conflicts />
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
  const tools = (
    <>
      <Button icon={QrCode} onClick={() => go('share')}>
        Share
      </Button>
      <Button icon={ScanLine} onClick={() => go('scan')}>
        Scan
      </Button>
      <LinkButton to="recap" icon={BookText}>
        Recap
      </LinkButton>
    </>
  );
  return (
    <Screen title="Log" untitled>
      <div class="row log log-tools">{tools}</div>
      <Log key={scope()} />
    </Screen>
  );
}
