import type { Recap } from '../log/recap';

/** One line in which nothing is read as markup. */
function literal(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|#~&$]/g, '\\$&')
    .replace(/^([-+=])|^(\d+)([.)])/, '$2\\$1$3');
}

export function recapMarkdown(title: string, { summary, sections }: Recap, forGm: boolean): string {
  const blocks = [
    `# ${literal(title)}`,
    ...(forGm ? ['**GM view: this may hold secrets.**'] : []),
    literal(summary),
    ...sections.flatMap((section) => [
      `## ${section.title}`,
      section.lines.map((line) => `- ${literal(line)}`).join('\n'),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
