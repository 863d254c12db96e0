const STAT_HEAD = /^(?:HD|HP|AC|STR|hit dice|hit points|armou?r class)$/i;
const NAME_HEAD = /^(?:name|monster|creature|robot|foe|type|)$/i;
const ROOM_HEAD = /^(?:room|area|key|no\.?|#)$/i;
const CONTENTS_HEAD = /^(?:name|title|contents?|description|details|notes?|)$/i;
const LABEL_HEAD = /^(?:stats?|attribute|property|field|value|)$/i;

type Cells = readonly string[];

function statsLine(head: Cells, cells: Cells): string {
  const stats = head.map((label, index) => `${label}: ${cells[index] || '–'}`);
  return NAME_HEAD.test(head[0] ?? '') && cells[0] ? `${cells[0]}: ${stats.slice(1).join('; ')}` : stats.join('; ');
}

function roomLine([number = '', ...rest]: Cells): string | undefined {
  if (!/\d/.test(number)) return undefined;
  const [title = '', ...more] = rest.filter(Boolean);
  const contents = more.map((cell) => cell.replace(/(?<![.!?])$/, '.')).join(' ');
  return `${number.replace(/[.)]$/, '')}. ${title}${contents && `: ${contents}`}`;
}

const labelledLine = ([label = '', value]: Cells): string => `${label.replace(/:$/, '')}: ${value}`;

/**
 * A table of stats or of rooms, as the lines that a GM would have written: one for its head, then one for each row.
 * An empty line says nothing, and a missing one stays as it was typed.
 */
export function tableAsLines(head: Cells, rows: readonly Cells[]): (string | undefined)[] {
  const isStat = ([label = '']: Cells): boolean => STAT_HEAD.test(label.replace(/:$/, ''));
  if (head.length === 2 && (rows.some(isStat) || (isStat(head) && /\d/.test(`${head[1]}`)))) {
    const isHead = head.every((cell) => LABEL_HEAD.test(cell));
    return [isHead ? '' : head[1] ? labelledLine(head) : head[0], ...rows.map(labelledLine)];
  }
  if (head.length > 1 && rows.length > 0 && head.some((cell) => STAT_HEAD.test(cell))) {
    return ['', ...rows.map((cells) => statsLine(head, cells))];
  }
  const [first = '', ...others] = head;
  if (others.length === 0 || !ROOM_HEAD.test(first)) return [];
  return [others.every((cell) => CONTENTS_HEAD.test(cell)) ? '' : undefined, ...rows.map(roomLine)];
}
