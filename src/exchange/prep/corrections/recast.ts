import type { Plan, PlanKind } from '../../../log/things/plans';
import { mask } from '../outline/escapes';
import { BODY, type Line, unmask } from '../outline/lines';
import { readCarcass } from '../things/carcass';
import type { Draft } from '../things/draft';
import { readMachine } from '../things/machine';
import { readRoute } from '../things/route';
import { detailLines } from '../write';

const READERS = { carcass: readCarcass, route: readRoute, machine: readMachine };

function lineOf(text: string): Line {
  return { source: text, text, whole: text, depth: BODY, label: '', indent: 0, bulleted: false, afterBlank: false };
}

/** Reads a thing's words again as another kind. Whatever that kind has no place for goes in its note. */
export function recast(plan: Plan, kind: PlanKind): Plan {
  if (plan.kind === kind) return plan;
  const name = plan.name || (plan.kind === 'carcass' ? plan.type : '');
  const type = plan.kind === 'carcass' && plan.name && plan.type ? [`Type: ${plan.type}`] : [];
  const lines = [...type, ...detailLines(plan).map((line) => unmask(mask(line))), ...plan.note];
  if (kind === 'note') return { kind, name, note: lines };
  const [head = '', ...body] = name ? [name, ...lines] : lines;
  const draft: Draft = { head, body: body.map(lineOf), exact: false, note: [], guesses: [] };
  const read = READERS[kind](draft);
  return { ...read, note: read.note.map((line) => line.trim()).filter(Boolean) };
}
