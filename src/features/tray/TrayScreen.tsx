import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { rollNotation, rollOnTable } from '../../actions/tables/tray';
import { withShortNames } from '../../log/clipping';
import type { Entry } from '../../log/entry';
import { LISTED } from '../../log/things/things';
import { formatNotation, type Notation, notationBounds, plainNotation } from '../../rules/dice/notation';
import { notationDistribution } from '../../rules/dice/notation-odds';
import { parseNotation } from '../../rules/dice/notation-parser';
import { tableDice } from '../../rules/tables/table-columns';
import { choiceInView, draft, draftIn, lastChoice } from '../../state/choices/drafts';
import { putResultAway, showResult } from '../../state/choices/shown';
import { useQuery } from '../../state/reading/query';
import { useShown } from '../../state/reading/shown-entry';
import { isGm } from '../../state/view';
import { act, buzz } from '../../state/writing/act';
import type { Action } from '../../storage/journal';
import type { Reader } from '../../storage/reading/reader';
import { LinkButton } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Chart } from '../../ui/dice/Chart';
import { Field } from '../../ui/forms/Field';
import { Item } from '../../ui/Item';
import { Panel, SecretTag } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { Result } from '../../widgets/Result';
import { RollAction, Screen } from '../../widgets/Screen';
import { DiceButtons } from './DiceButtons';
import { Rolled } from './Rolled';

const TABLES_SHOWN = 12;
const D20 = plainNotation({ count: 1, sides: 20 });

function Spread({ notation }: { notation: Notation }): VNode {
  const distribution = useMemo(() => notationDistribution(notation), [formatNotation(notation)]);
  const { min, max } = notationBounds(notation);
  if (distribution) return <Chart distribution={distribution} />;
  return (
    <p class="muted">
      From {min} to {max}. This pool is too large to draw the odds at once, but it rolls as usual.
    </p>
  );
}

async function readRoll(reader: Reader, id: string): Promise<Entry<'roll' | 'table-roll'> | undefined> {
  const found = await reader.entry(id);
  const entry = found && !found.void ? withShortNames(found.entry) : undefined;
  return entry?.kind === 'roll' || entry?.kind === 'table-roll' ? entry : undefined;
}

export function TrayScreen(): VNode {
  // The GM has a box of their own, since even which dice were rolled may be a secret.
  const typed = isGm() ? choiceInView<{ text?: string }>('tray') : lastChoice<{ text?: string }>('phone', 'tray');
  const dice = draftIn(typed, { text: formatNotation(D20) });
  const form = draft('tray', { label: '', secret: isGm() });
  const entry = useShown('dice', readRoll);
  const { limit, more } = usePaging(TABLES_SHOWN);
  const tables = useQuery((reader) => reader.list('table', LISTED, limit), [limit]);
  const secrecy = form.value.secret ? 'gm' : undefined;
  const parsed = parseNotation(dice.value.text);

  const roll = (action: Action<Entry>): Promise<void> =>
    act(action, (rolled) => {
      showResult('dice', rolled.id);
      buzz('roll');
    });
  const rollTyped = (): unknown =>
    parsed.ok && roll((journal) => rollNotation(journal, parsed.notation, form.value.label.trim(), secrecy));

  return (
    <Screen title="Dice tray" action={<RollAction disabled={!parsed.ok} onClick={rollTyped} />}>
      <div class="columns">
        <div class="stack">
          <Result
            id={entry?.id}
            title={entry?.kind === 'roll' ? `${entry.data.label} ${entry.data.notation}` : entry?.data.table}
            onClose={() => putResultAway('dice')}
          >
            {entry && <Rolled entry={entry} />}
          </Result>
          <DiceButtons
            notation={parsed.ok ? parsed.notation : D20}
            onChange={(notation) => dice.set({ text: formatNotation(notation) })}
          />
        </div>
        <div class="stack">
          <Panel>
            <div class="row even">
              <Field
                verbatim
                label="Dice"
                placeholder="4d6kh3+1"
                problem={parsed.ok ? undefined : parsed.message}
                onEnter={rollTyped}
                {...dice.bind('text')}
              />
              <Field isName label="For" placeholder="optional" {...form.bind('label')} />
            </div>
            {parsed.ok && <Spread notation={parsed.notation} />}
            {isGm() && <Chip {...form.bind('secret')}>Keep it secret</Chip>}
          </Panel>
          <Panel
            title="Tables"
            aside={
              <LinkButton to="tables" look="quiet">
                Manage
              </LinkButton>
            }
          >
            {tables?.length === 0 && (
              <p class="muted">Paste in any random table, and it is one tap to use from here.</p>
            )}
            <ul>
              {tables?.map((table) => (
                <Item
                  key={table.id}
                  title={table.name}
                  detail={tableDice(table)}
                  aside={table.secrecy && <SecretTag />}
                  onOpen={() => roll((journal) => rollOnTable(journal, table.id, secrecy))}
                />
              ))}
            </ul>
            {more(tables)}
          </Panel>
        </div>
      </div>
    </Screen>
  );
}
