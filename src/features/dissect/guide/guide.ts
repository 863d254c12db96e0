import type { Thing } from '../../../log/things/things';

/** A page of the field guide as it is shown, if it tells anything. An answer that was only given aloud does not. */
export function withFactsOnly(page: Thing<'guide'> | undefined): Thing<'guide'> | undefined {
  const answers = page?.answers.filter(({ answer }) => answer) ?? [];
  return page && answers.length > 0 ? { ...page, answers } : undefined;
}
