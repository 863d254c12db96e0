import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { rollNotation, rollOnTable } from '../../actions/tray';
import type { Entry } from '../../log/entry';
import { signed } from '../../log/text';
import { LISTED } from '../../log/things';
import { wordsOf } from '../../log/words/describe';
import { asWritten } from '../../log/words/words';
import { formatDice } from '../../rules/dice';
import { formatNotation, MAX_DICE, type Notation, notationBounds, parseNotation } from '../../rules/notation';
import { notationDistribution } from '../../rules/notation-odds';
import { act, buzz } from '../../state/act';
import { choiceInView, draft, draftIn, lastChoice } from '../../state/drafts';
import { useQuery } from '../../state/query';
import { isGm } from '../../state/view';
import type { Action } from '../../storage/journal';
import { LinkButton } from '../../ui/Button';
import { Chart } from '../../ui/Chart';
import { Chip, Choice } from '../../ui/Chip';
import { DiceRow } from '../../ui/Die';
import { Field } from '../../ui/Field';
import { Item, Panel, SecretTag } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';
import { Stepper } from '../../ui/Stepper';
import { Result } from '../../widgets/Result';
import { RollAction, Screen } from '../../widgets/Screen';

const USUAL_SIDES = [3, 4, 6, 8, 10, 12, 20, 100];
const TABLES_SHOWN = 12;
const D20: Notation = { count: 1, sides: 20, modifier: 0 };

type Edge = 'plain' | 'highest' | 'lowest';

/** Advantage rolls one die more than it keeps. */
function withEdge(notation: Notation, kept: number, edge: Edge): Notation {
  return edge === 'plain'
    ? { ...notation, count: kept, keep: undefined }
    : { ...notation, count: kept + 1, keep: { which: edge, count: kept } };
}

function Buttons({ notation, onChange }: { notation: Notation; onChange: (notation: Notation) => void }): VNode {
  const kept = notation.keep?.count ?? notation.count;
  const edge = notation.keep?.which ?? 'plain';
  return (
    <>
      <Choice
        bare
        label="Die"
        options={USUAL_SIDES.map((sides) => [sides, `d${sides}`])}
        value={notation.sides}
        onChange={(sides) => onChange({ ...notation, sides })}
      />
      <Stepper
        label="Count"
        least={1}
        most={MAX_DICE - Number(edge !== 'plain')}
        value={kept}
        onChange={(count) => onChange(withEdge(notation, count, edge))}
      />
      <Stepper
        label="Modifier"
        least={-99}
        format={signed}
        value={notation.modifier}
        onChange={(modifier) => onChange({ ...notation, modifier })}
      />
      <Choice<Edge>
        bare
        label="Advantage"
        options={[
          ['plain', 'Plain'],
          ['highest', 'Advantage'],
          ['lowest', 'Disadvantage'],
        ]}
        value={edge}
        onChange={(next) => onChange(withEdge(notation, kept, next))}
      />
    </>
  );
}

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

function Rolled({ entry }: { entry: Entry<'roll' | 'table-roll'> }): VNode {
  const [{ sides = 6, faces = [] } = {}] = entry.data.rolls;
  return (
    <div class="stack tight">
      <DiceRow
        sides={sides}
        faces={faces}
        spare={(_, index) => entry.kind === 'roll' && entry.data.dropped.includes(index)}
      />
      {faces.length <= 20 && <p class="muted">{wordsOf(entry, asWritten).working}</p>}
      <p class="headline large">{entry.data.total}</p>
      {entry.kind === 'table-roll' && <p class="typed">{entry.data.text}</p>}
      {entry.secrecy && <SecretTag />}
    </div>
  );
}

export function TrayScreen(): VNode {
  const dice = draftIn(lastChoice<{ text?: string }>('phone', 'tray'), { text: formatNotation(D20) });
  const form = draft('tray', { label: '', secret: isGm() });
  const shown = choiceInView<string>('tray-result');
  const id = shown.value;
  const found = useQuery(async (reader) => (id ? reader.entry(id) : undefined), [id]);
  const { limit, more } = usePaging(TABLES_SHOWN);
  const tables = useQuery((reader) => reader.shelf('table', LISTED, limit), [limit]);
  const entry =
    found && !found.void && (found.entry.kind === 'roll' || found.entry.kind === 'table-roll')
      ? found.entry
      : undefined;
  const parsed = parseNotation(dice.value.text);

  const roll = (action: Action<Entry>): Promise<void> =>
    act(action, (rolled) => {
      shown.value = rolled.id;
      buzz('roll');
    });
  const rollTyped = (): unknown =>
    parsed.ok &&
    roll((journal) =>
      rollNotation(journal, parsed.notation, form.value.label.trim(), form.value.secret ? 'gm' : undefined),
    );

  return (
    <Screen title="Dice tray" action={<RollAction disabled={!parsed.ok} onClick={rollTyped} />}>
      <div class="columns">
        <div class="stack">
          <Result
            id={entry?.id}
            title={entry?.kind === 'roll' ? `${entry.data.label} ${entry.data.notation}` : entry?.data.table}
            onClose={() => {
              shown.value = undefined;
            }}
          >
            {entry && <Rolled entry={entry} />}
          </Result>
          <Buttons
            notation={parsed.ok ? parsed.notation : D20}
            onChange={(notation) => dice.set({ text: formatNotation(notation) })}
          />
        </div>
        <div class="stack">
          <Panel>
            <div class="row even">
              <Field
                label="Dice"
                placeholder="4d6kh3+1"
                problem={parsed.ok ? undefined : parsed.message}
                onEnter={rollTyped}
                {...dice.bind('text')}
              />
              <Field label="For" placeholder="optional" {...form.bind('label')} />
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
                  detail={formatDice(table.die)}
                  aside={table.secrecy && <SecretTag />}
                  onOpen={() => roll((journal) => rollOnTable(journal, table.id))}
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
