import type { Passage, Recap } from '../log/recap/recap';

/** One line in which nothing is read as markup. */
function literal(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|#~&$]/g, '\\$&')
    .replace(/^([-+=])|^(\d+)([.)])/, '$2\\$1$3');
}

const MARKS: Record<Passage['form'], string> = { heading: '## ', prose: '', note: '> ' };

export function recapMarkdown(title: string, { totals, story, leftOff }: Recap, forGm: boolean): string {
  const blocks = [
    `# ${literal(title)}`,
    ...(forGm ? ['**GM view: this may hold secrets.**'] : []),
    literal(totals),
    ...story.map(({ form, text }) => MARKS[form] + literal(text)),
    ...(leftOff.length > 0 ? ['## Where we left off', leftOff.map((line) => `- ${literal(line)}`).join('\n')] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}
