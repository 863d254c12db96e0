import { plainText } from '../text';

const FILLER = /^(what|whats|which|how|many|much|is|are|does|do|it|its|has|have|the|a|an|any)$/;

/** What a question is about, without its case, accents, spacing, punctuation, plurals or small words. */
function gistOf(question: string): string {
  const words = plainText(question)
    .replace(/['’.]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [question.trim()];
  const telling = words.filter((word) => !FILLER.test(word));
  return (telling.length > 0 ? telling : words).map((word) => word.replace(/^(.{3,}?)[es]*$/, '$1')).join('');
}

/** The fact that a question asks for: "What are its weak-points?" finds "Weak point". */
export function factAskedFor<Fact extends { label: string }>(
  facts: readonly Fact[],
  question: string,
): Fact | undefined {
  return (
    facts.find(({ label }) => plainText(label) === plainText(question)) ??
    facts.find(({ label }) => gistOf(label) === gistOf(question))
  );
}
