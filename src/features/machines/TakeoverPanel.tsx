import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Card, Works } from '../../actions/machines/machines';
import { healthBySymptoms, takeOverMachine } from '../../actions/machines/takeover';
import { GROANING_ROW, SILENT_ROW } from '../../rules/machines/catastrophe';
import { FULL_HEALTH } from '../../rules/machines/health';
import { isOperable } from '../../rules/machines/power';
import { useQuery } from '../../state/reading/query';
import { isGm } from '../../state/view';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Stepper } from '../../ui/forms/Stepper';
import { Callout, Panel } from '../../ui/Panel';

const LONGEST_FUSE = 20;

function Questions({ card, likely }: { card: Card; likely: number }): VNode {
  const [health, setHealth] = useState(likely);
  const [groaning, setGroaning] = useState(Number(card.groaning));
  const [silent, setSilent] = useState(0);
  const fuses = [
    { row: GROANING_ROW, rounds: groaning },
    { row: SILENT_ROW, rounds: silent },
  ].filter(({ rounds }) => rounds > 0);
  const fuse = { most: LONGEST_FUSE, format: (rounds: number) => (rounds ? `${rounds}` : 'None') };
  return (
    <Panel title="How does it stand?" secret>
      {isOperable(card) ? (
        <>
          <p>
            It was made or last run on another phone, and its secrets stayed there. Give its Health, and any catastrophe
            that is still to come.
          </p>
          <Stepper label="Health" most={FULL_HEALTH} value={health} onChange={setHealth} />
          <Stepper label="Rounds left on a row 7" {...fuse} value={groaning} onChange={setGroaning} />
          <Stepper label="Rounds left on a row 8" {...fuse} value={silent} onChange={setSilent} />
        </>
      ) : (
        <p>It was made on another phone, and its secrets stayed there. A core’s spirit is rolled afresh.</p>
      )}
      <Button look="strong" onClick={() => act((journal) => takeOverMachine(journal, card.id, health, fuses))}>
        Run it from this phone
      </Button>
    </Panel>
  );
}

/** Asks the GM for what this phone must know before it runs a machine. */
export function TakeoverPanel({ card, works }: { card: Card; works?: Works }): VNode | null {
  const likely = useQuery(
    async (reader) => (await healthBySymptoms(reader, card)) ?? works?.health ?? FULL_HEALTH,
    [card.symptoms],
  );
  if (isGm()) return likely === undefined ? null : <Questions key={likely} card={card} likely={likely} />;
  return (
    <Callout tone="gold">
      <p>This was made or last run on another phone. To run it here, switch to GM view and say how it stands.</p>
    </Callout>
  );
}
