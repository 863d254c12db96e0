import type { VNode } from 'preact';
import type { Passage, Recap } from '../../log/recap/recap';
import { Panel } from '../../ui/Panel';
import { usePaging } from '../../ui/paging';

const FIRST_PAGE = 60;

function StoryPassage({ form, text }: Passage): VNode {
  if (form === 'heading') return <h2 class="label">{text}</h2>;
  return (
    <p dir="auto" class={form === 'note' ? 'quote typed' : undefined}>
      {text}
    </p>
  );
}

function LeftOff({ lines }: { lines: string[] }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <Panel title="Where we left off">
      <ul class="stack tight left-off">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </Panel>
  );
}

/** `endFirst` is for a group that is sitting down to play again. */
export function Story({ totals, story, leftOff, endFirst }: Recap & { endFirst: boolean }): VNode {
  const { limit, more } = usePaging(FIRST_PAGE);
  const shown = story.slice(0, limit);
  return (
    <>
      {endFirst && <LeftOff lines={leftOff} />}
      <p class="subhead recap-totals">{totals}</p>
      {story.length > 0 && (
        <section class="panel stack story" aria-label="The story">
          {shown.map((passage, index) => (
            <StoryPassage key={index} {...passage} />
          ))}
          {story.length > limit && more(shown)}
        </section>
      )}
      {!endFirst && <LeftOff lines={leftOff} />}
    </>
  );
}
