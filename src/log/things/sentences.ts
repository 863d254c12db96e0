const BETWEEN_SENTENCES =
  /(?<=[.!?]["”’)]?) (?=\P{Ll})(?<!\b(?:No|vs|St)\. )|(?<=[.!?])(?<!\b(?:ft|vs|etc|e\.g|i\.e)\.) (?=\p{Ll})/u;

export function sentencesIn(line: string): string[] {
  return line.split(BETWEEN_SENTENCES);
}

/** A note without the first sentence that is the same as this one. */
export function withoutSentence(note: readonly string[], sentence: string): string[] {
  const at = note.findIndex((line) => sentencesIn(line).includes(sentence));
  return note.flatMap((line, index) => {
    if (index !== at) return line;
    const sentences = sentencesIn(line);
    return sentences.toSpliced(sentences.indexOf(sentence), 1).join(' ') || [];
  });
}
