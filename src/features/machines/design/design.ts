import { fieldsOf } from '../../../actions/lookup';
import { BLANK_CARD } from '../../../log/folds/machines';
import type { CardFields, WorksFields } from '../../../log/schemas/machines';
import { present } from '../../../log/text';
import { isOperable, POWERS, ROLE_NAMES, type Role } from '../../../rules/machines/power';

/** A card as its form holds it: `power` and `gives` are the chips, and the other kinds are as they were typed. */
export interface CardForm extends CardFields {
  otherPower: string;
  otherGives: string;
}

function isStockPower(kind: string): boolean {
  return POWERS.some((power) => power === kind);
}

export function formOf(card: CardFields): CardForm {
  const { power, gives } = card;
  return {
    ...fieldsOf(BLANK_CARD, card),
    power: isStockPower(power) ? power : BLANK_CARD.power,
    otherPower: isStockPower(power) ? '' : power,
    gives: gives.filter(isStockPower),
    otherGives: gives.filter((kind) => !isStockPower(kind)).join(', '),
  };
}

/** The card that a form describes. What was filled in for another role, and is now out of sight, is left blank. */
export function cardOf({ otherPower, otherGives, ...card }: CardForm): CardFields {
  const { role } = card;
  const { purpose, size, power } = isOperable(card) ? { ...card, power: otherPower.trim() || card.power } : BLANK_CARD;
  const gives = [...card.gives, ...present(otherGives.split(',').map((kind) => kind.trim()))];
  return {
    ...card,
    name: card.name.trim() || ROLE_NAMES[role],
    purpose,
    size,
    power,
    gives: role === 'machine' ? [] : [...new Set(gives)],
    unstoppable: role === 'core' && card.unstoppable,
  };
}

/** Of the secrets filled in, those whose fields this role shows. */
export function secretsFor(role: Role, secrets: Partial<WorksFields>): Partial<WorksFields> {
  const isShown = (field: string): boolean =>
    field === 'notes' || (field === 'spirit' || field === 'spiritHp' ? role === 'core' : isOperable({ role }));
  return Object.fromEntries(Object.entries(secrets).filter(([field]) => isShown(field)));
}
