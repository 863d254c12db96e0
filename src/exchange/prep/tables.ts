const STAT_HEADS = /^(?=.*\b(?:HD|HP|AC|STR)\b)[\p{L}| ]{1,200}$/u;
const NAME_HEAD = /^(?:name|monster|creature|robot|foe|type|)$/i;
const ROOM_HEAD = /^(?:room|area|key|no\.?|#)$/i;
const LONGEST_HEAD = 200;
const LONGEST_ROW = 4500;

function cellsOf(row: string): string[] {
  const cells = row.startsWith('|') ? row.split('|').slice(1, row.endsWith('|') ? -1 : undefined) : [];
  return cells.map((cell) => cell.trim());
}

export function headsStats(row: string): boolean {
  return row.startsWith('|') && STAT_HEADS.test(row);
}

/** A row of a Markdown table of stats or of rooms, as the line that a GM would have written for it. */
export function rowAsLine(head: string, row: string): string | undefined {
  if (head.length > LONGEST_HEAD || row.length > LONGEST_ROW) return undefined;
  const [labels, cells] = [cellsOf(head), cellsOf(row)];
  if (labels.length < 2 || labels.length !== cells.length) return undefined;
  const [[firstLabel = ''], [first = '', ...rest]] = [labels, cells];
  if (headsStats(head)) {
    const stats = labels.map((label, index) => `${label}: ${cells[index] || '–'}`);
    return NAME_HEAD.test(firstLabel) && first ? `${first}: ${stats.slice(1).join('; ')}` : stats.join('; ');
  }
  if (!ROOM_HEAD.test(firstLabel) || !/\d/.test(first)) return undefined;
  const [title = '', ...more] = rest.filter(Boolean);
  const contents = more.map((cell) => cell.replace(/(?<![.!?])$/, '.')).join(' ');
  return `${first.replace(/[.)]$/, '')}. ${title}${contents && `: ${contents}`}`;
}
