/** An expected failure. Its message is fit to show as it is, and nothing was changed. */
export class Refusal extends Error {
  override name = 'Refusal';
}

/** A refusal that a reload cures. */
export class NeedsReload extends Refusal {}

export const GM_ONLY = 'Only the GM can change this, in GM view.';
