import type { IconNode } from 'lucide';
import { h, type VNode } from 'preact';

interface IconProps {
  shape: IconNode;
  size?: number;
  class?: string;
  /** For an icon that says something that the text beside it does not. */
  label?: string;
}

/** Icons are half of a screen's elements, so each one's paths are drawn as one, and styled by a class. */
export function Icon({ shape, size = 24, class: classes = '', label }: IconProps): VNode {
  // A path may start with a relative move.
  const strokes = shape.map(([, { d }]) => (d ? `M0 0${d}` : '')).join('');
  const named = label ? ({ role: 'img', 'aria-label': label } as const) : { 'aria-hidden': true };
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it is labelled or hidden
    <svg class={`glyph ${classes}`} viewBox="0 0 24 24" width={size} height={size} {...named}>
      <path d={strokes} />
      {shape.map(([tag, attributes]) => tag !== 'path' && h(tag, attributes))}
    </svg>
  );
}
