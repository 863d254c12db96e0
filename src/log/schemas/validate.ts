import * as v from 'valibot';
import { numeral } from '../../rules/numerals';
import { type Entry, FIELD_LIMIT, hasOverlongField, SECRECIES } from '../entry';
import { isBelowCeiling } from '../ids';
import { descriptionOf } from '../kinds/all';
import { authorId, entryId, flag, text, thingId, timestamp } from './fields';
import { SCHEMAS } from './kinds';

const envelope = v.object({
  id: entryId,
  at: timestamp,
  kind: text,
  needs: v.array(entryId),
  of: v.optional(entryId),
  secrecy: v.optional(v.picklist(SECRECIES)),
  quiet: v.optional(flag),
  tells: v.optional(v.union([v.literal(false), text])),
  byGm: v.optional(flag),
  author: v.optional(authorId),
  seat: v.optional(thingId),
  data: v.object({}),
});

export function schemaProblem(schema: v.GenericSchema, value: unknown, prefix = ''): string | undefined {
  const issue = v.safeParse(schema, value, { abortEarly: true }).issues?.[0];
  if (!issue) return undefined;
  const field = prefix + (v.getDotPath(issue) ?? '');
  if (!field) return 'it is not a record';
  return `its field “${field.slice(0, 80)}” is ${issue.input === undefined ? 'missing' : 'not valid'}`;
}

/** Says what is wrong with a would-be entry. Kinds and fields from later releases pass, and are kept whole. */
export function entryProblem(value: unknown): string | undefined {
  const broken = schemaProblem(envelope, value);
  if (broken) return broken;
  const entry = value as Entry;
  if (!isBelowCeiling(entry.id, Date.now())) return 'its field “id” is not valid';
  if (hasOverlongField(entry)) return `a field is longer than ${numeral(FIELD_LIMIT)} characters`;
  if (entry.needs.some((needed) => needed >= entry.id)) return 'it depends on an entry that is not older';
  if (!Object.hasOwn(SCHEMAS, entry.kind)) return undefined;
  if (descriptionOf(entry).nature === 'secret' && entry.secrecy !== 'gm')
    return 'it is a GM secret that is not marked as one';
  const malformed = schemaProblem(SCHEMAS[entry.kind], entry.data, 'data.');
  if (malformed) return malformed;
  const target = entry.kind === 'strike' || entry.kind === 'erase' ? entry.data.entry : entry.of;
  return target && !entry.needs.includes(target) ? 'it points at an entry that it does not depend on' : undefined;
}
