import type { VNode } from 'preact';
import type { Part } from './shapes';
import './pictures.css';

export function Sketch({ parts }: { parts: readonly Part[] }): VNode {
  return <>{parts.flatMap(([paint, ...paths]) => paths.map((path) => <path class={paint} d={path} />))}</>;
}

/** A small picture, beside words that say the same. */
export function Emblem({ parts }: { parts: readonly Part[] }): VNode {
  return (
    <svg class="picture emblem" viewBox="0 0 48 48" aria-hidden="true">
      <Sketch parts={parts} />
    </svg>
  );
}
