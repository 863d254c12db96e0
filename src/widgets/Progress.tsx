import type { VNode } from 'preact';
import type { LongTask } from '../state/progress';

export function Progress({ task }: { task: LongTask }): VNode | null {
  const stage = task.stage.value;
  if (!stage) return null;
  return (
    <label class="stack tight muted">
      {stage.label}
      <progress {...(stage.share === undefined ? {} : { value: stage.share })} />
    </label>
  );
}
