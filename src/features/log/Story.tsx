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

export function Story({ totals, story, leftOff }: Recap): VNode {
  const { limit, more } = usePaging(FIRST_PAGE);
  const shown = story.slice(0, limit);
  return (
    <>
      <p class="subhead recap-totals">{totals}</p>
      {story.length > 0 && (
        <section class="panel stack story" aria-label="The story">
          {shown.map((passage, index) => (
            <StoryPassage key={index} {...passage} />
          ))}
          {story.length > limit && more(shown)}
        </section>
      )}
      {leftOff.length > 0 && (
        <Panel title="Where we left off">
          <ul class="stack tight left-off">
            {leftOff.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
