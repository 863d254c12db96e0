import { options } from 'preact';

const RIGHT_TO_LEFT = String.raw`\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}`;
const CONTROLS = String.raw`\u061c\u200f\u202a-\u202e\u2066-\u2069`;
const NEEDS_CARE = new RegExp(`[${RIGHT_TO_LEFT}${CONTROLS}]`, 'u');
const CONTROL = new RegExp(`[${CONTROLS}]`, 'g');
// These two are slow to build, and most tables never need them.
const STARTS_RIGHT_TO_LEFT = String.raw`^\P{L}*[${RIGHT_TO_LEFT}]`;
/** Right-to-left letters and what lies between them, up to any other letter or the app's own separators. */
const RUN = String.raw`[${RIGHT_TO_LEFT}](?:[^\p{L}:·\n]{0,40}[${RIGHT_TO_LEFT}])*`;

/** Text that cannot reorder its neighbours. Text whose `ownDirection` is right to left only loses its overrides. */
function isolated(text: string, ownDirection = false): string {
  if (!NEEDS_CARE.test(text)) return text;
  const plain = text.replace(CONTROL, '');
  if (ownDirection && new RegExp(STARTS_RIGHT_TO_LEFT, 'u').test(plain)) return plain;
  return plain.replace(new RegExp(RUN, 'gu'), '\u2067$&\u2069');
}

function isolatedChildren(children: unknown, ownDirection: boolean): unknown {
  if (Array.isArray(children)) return children.map((child) => isolatedChildren(child, ownDirection));
  // Preact writes an empty string to the page again at every render, which costs a layout.
  return typeof children === 'string' ? isolated(children, ownDirection) || null : children;
}

/** Names reach the screen inside all sorts of sentences, so every element's text is isolated here, once. */
export function isolateText(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const props: { children?: unknown; dir?: string } = vnode.props;
    if (vnode.type && props.children) props.children = isolatedChildren(props.children, props.dir === 'auto');
    next?.(vnode);
  };
}
