import type { Notes } from './notes';

const ENTITIES: Record<string, string> = { amp: '&', nbsp: ' ', lt: '<', gt: '>', quot: '"', ndash: '–', mdash: '—' };

// No part can run past the next mark of its own kind, which keeps the search linear on unclosed marks.
const MARKUP = new RegExp(
  [
    /\\(?<escaped>[!-/:-@[-`{-~])/,
    /(?<![\w*])(?<stars>\*{1,3})(?<starred>[^\s*][^*]*)(?<!\s)\k<stars>/,
    /(?<!\w)(?<bars>_{1,3})(?<underlined>[^\s_][^_]*)\k<bars>(?!\w)/,
    /`(?<code>[^`]+)`/,
    /\[(?<linked>[^[\]]+)\]\((?:https?:|[/#])[^()[\s]*\)/,
    /&(?<entity>amp|nbsp|lt|gt|quot|ndash|mdash);/,
    /(?<lineBreak><br ?\/?>)|<\/?(?:b|i|em|strong)>/,
  ]
    .map((part) => part.source)
    .join('|'),
  'g',
);

export function stripMarkup(text: string, notes: Notes): string {
  return text.replace(MARKUP, (...match) => {
    const { escaped, starred, underlined, code, linked, entity, lineBreak } = match.at(-1) as Record<string, string>;
    if (linked) notes.about('Kept the words of a link but not its address', linked);
    const inner = starred ?? underlined ?? linked;
    if (inner) return stripMarkup(inner, notes);
    return escaped ?? code ?? ENTITIES[entity ?? ''] ?? (lineBreak ? ' ' : '');
  });
}

export function escapeMarkup(text: string): string {
  return squeeze(text).replace(/[\\|*_`[<#]|&(?=[a-z]+;)/g, '\\$&');
}

export function squeeze(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}
