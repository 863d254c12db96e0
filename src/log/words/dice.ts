import type { Roll } from '../../rules/dice/dice';

const PURPOSES = new Map(
  Object.entries({
    minor: 'Minor components',
    major: 'Major component',
    check: 'Check',
    quarters: 'How far',
    fallDamage: 'Fall damage',
    keyChance: 'Hazard chance',
    hazardDamage: 'Hazard damage',
    operator: 'Operator',
    breakdown: 'Breakdown',
    table: 'Catastrophe',
    damage: 'Damage',
    victims: 'How many it can hit',
    healthLoss: 'Health lost',
    breach: 'Breach',
    delay: 'Rounds of delay',
    hours: 'Hours of work',
    spirit: 'Spirit hp',
    health: 'Starting Health',
    setUp: 'Needs setting up',
    machine: 'Which machine',
    d66: 'Tens, then units',
    d666: 'Hundreds, tens, then units',
  }),
);

export function purposeLabel(purpose: string): string {
  return PURPOSES.get(purpose) ?? 'Dice';
}

export function rollInWords({ purpose, sides, faces }: Roll): string {
  return `${purposeLabel(purpose)} (d${sides}): ${faces.join(', ')}`;
}
