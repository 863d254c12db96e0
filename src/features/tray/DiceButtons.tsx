import type { VNode } from 'preact';
import { signed } from '../../log/text';
import type { Notation, Term } from '../../rules/dice/notation';
import { MAX_DICE } from '../../rules/dice/notation-parser';
import { Choice } from '../../ui/Chip';
import { Stepper } from '../../ui/forms/Stepper';

const USUAL_SIDES = [3, 4, 6, 8, 10, 12, 20, 100];

type Edge = 'plain' | 'highest' | 'lowest';

/** Advantage rolls one die more than it keeps. */
function withEdge({ sides, times }: Term, kept: number, edge: Edge): Term {
  return edge === 'plain'
    ? { sides, times, count: kept }
    : { sides, times, count: kept + 1, keep: { which: edge, count: kept } };
}

interface DiceButtonsProps {
  notation: Notation;
  onChange: (notation: Notation) => void;
}

/** Picking a die starts afresh with that die alone. The other buttons change the first set, and keep the rest. */
export function DiceButtons({ notation, onChange }: DiceButtonsProps): VNode | null {
  const [first, ...others] = notation.terms;
  if (!first) return null;
  const count = first.digits ? 1 : first.count;
  const kept = first.keep?.count ?? count;
  const edge = first.keep?.which ?? 'plain';
  const change = (term: Term): void => onChange({ ...notation, terms: [term, ...others] });
  return (
    <>
      <Choice
        bare
        label="Die"
        options={USUAL_SIDES.map((sides) => [sides, `d${sides}`])}
        value={first.digits || others.length > 0 ? undefined : first.sides}
        onChange={(sides) => onChange({ ...notation, terms: [{ count, sides, keep: first.keep, times: 1 }] })}
      />
      {!first.digits && (
        <Stepper
          label="Count"
          least={1}
          most={MAX_DICE - Number(edge !== 'plain')}
          value={kept}
          onChange={(next) => change(withEdge(first, next, edge))}
        />
      )}
      <Stepper
        label="Modifier"
        least={-99}
        format={signed}
        value={notation.modifier}
        onChange={(modifier) => onChange({ ...notation, modifier })}
      />
      {!first.digits && (
        <Choice<Edge>
          bare
          label="Advantage"
          options={[
            ['plain', 'Plain'],
            ['highest', 'Advantage'],
            ['lowest', 'Disadvantage'],
          ]}
          value={edge}
          onChange={(next) => change(withEdge(first, kept, next))}
        />
      )}
    </>
  );
}
