import { expect, test } from 'vitest';
import { factAskedFor } from '../../../src/log/things/questions';

const FACTS = ['HD', 'Attack', 'Attacks', 'Attacks per round', 'Weak point', 'Weakness', 'Café', 'What it is', '★'].map(
  (label) => ({ label }),
);

test.each([
  ['h.d.', 'HD'],
  ['attacks', 'Attacks'],
  ['How many attacks per round?', 'Attacks per round'],
  ['What are its weak-points?', 'Weak point'],
  ['  WEAKPOINT ', 'Weak point'],
  ['Does it have any weaknesses?', 'Weakness'],
  ['cafe', 'Café'],
  ['what it is?', 'What it is'],
  ['★', '★'],
  ['weak', undefined],
  ['Attacks per turn', undefined],
  ['?', undefined],
  ['', undefined],
])('“%s” asks for %s', (question, label) => {
  expect(factAskedFor(FACTS, question)?.label).toBe(label);
});
