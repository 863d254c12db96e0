import { Info } from 'lucide';
import { Fragment, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { overlaid } from '../../../actions/dissection/statblocks';
import type { Merged } from '../../../actions/prep/level-merge';
import { grouped } from '../../../actions/prep/pairing';
import { planLabel, stateOf } from '../../../actions/prep/prepared';
import type { Passage } from '../../../exchange/prep/read';
import { nameKey, plural, present } from '../../../log/text';
import { type Item, type Layout, PLAN_KINDS, type Plan } from '../../../log/things/plans';
import { levelName } from '../../../log/words/prep';
import { Icon } from '../../../ui/Icon';
import { Tag } from '../../../ui/Panel';
import { usePaging } from '../../../ui/paging';
import { type Correct, Correcting, Kinds, WordsSheet } from '../things/Correcting';
import { PlanDetails } from '../things/PlanDetails';

const PAGE = 30;

interface PreviewProps {
  merged: Merged;
  /** With the GM's corrections. */
  layout: Layout;
  passages: readonly Passage[];
  correct: Correct;
}

function contentsOf(items: readonly Item[]): string {
  const counts = PLAN_KINDS.map((kind) => {
    const count = items.filter(({ plan }) => plan.kind === kind).length;
    return count > 0 && plural(count, kind, kind === 'carcass' ? 'carcasses' : undefined);
  });
  return present(counts).join(', ') || 'empty so far';
}

interface ReadingProps extends Pick<PreviewProps, 'layout' | 'correct'> {
  item: Item;
  room?: string;
  /** The lines that it was the first thing to be read from. */
  passage?: Passage;
  isPlayed: boolean;
}

function Reading({ item: { id, plan, supply }, room, passage, isPlayed, layout, correct }: ReadingProps): VNode {
  const name = planLabel(plan);
  const type = plan.kind === 'carcass' ? layout.types.get(nameKey(plan.type)) : undefined;
  const fedBy = layout.items.find((other) => other.id === supply)?.plan.name ?? '';
  const shown: Plan = plan.kind === 'machine' ? { ...plan, fedBy } : plan;
  const guesses = present([
    ...(passage?.guesses ?? []),
    type &&
      (type.from === id ? `Every ${type.name} gets this statblock.` : `The rest comes from its type, ${type.name}.`),
  ]);
  // Of a note, its lines would only say the same again.
  const source = plan.kind !== 'note' && passage?.source;
  return (
    <article class="panel prep-passage" aria-label={name}>
      {source && (
        <p class="prep-source typed" dir="auto">
          {source}
        </p>
      )}
      <div class="stack tight">
        <PlanDetails
          id={id}
          plan={shown}
          title={name}
          isHidden={!isPlayed}
          statblock={plan.kind === 'carcass' ? overlaid(type?.statblock, plan.statblock) : undefined}
          aside={room ? <Tag tone="muted">Room {room}</Tag> : undefined}
        />
        {guesses.map((guess, index) => (
          <p key={index} class="prep-guess">
            <Icon shape={Info} size={14} label="A guess" /> {guess}
          </p>
        ))}
        {!isPlayed && <Kinds id={id} plan={plan} name={name} correct={correct} />}
      </div>
    </article>
  );
}

/** Each thing as it will be, beside the lines that it was read from. */
export function Preview({ merged, layout, passages, correct }: PreviewProps): VNode {
  const { limit, more } = usePaging(PAGE);
  const { origins, inText, stored } = useMemo(
    () => ({
      origins: new Map(
        passages.flatMap((passage) => passage.things.slice(0, 1).map((plan) => [merged.ids.get(plan), passage])),
      ),
      inText: new Set(merged.ids.values()),
      stored: new Map([...merged.updated.values()].flatMap(({ placed }) => placed.map((thing) => [thing.id, thing]))),
    }),
    [merged],
  );
  const rooms = new Map(layout.rooms.map((room) => [room.id, room]));
  const levelOf = ({ room }: Item): string | undefined => rooms.get(room)?.level;
  const items = layout.items.filter(({ id }) => inText.has(id) || !stored.has(id));
  const shown = items.slice(0, limit);
  const last = items.length > limit && shown.at(-1);
  const reached = last ? layout.levels.findIndex(({ id }) => id === levelOf(last)) + 1 : layout.levels.length;
  const byLevel = grouped(items, levelOf);
  return (
    <Correcting.Provider value={{ layout, correct }}>
      {layout.levels.slice(0, reached).map((level) => {
        const old = merged.updated.get(level.id)?.level;
        return (
          <Fragment key={level.id}>
            <div>
              <h2>{levelName(level)}</h2>
              <p class="muted">
                {old ? `Updates your level ${levelName(old)}` : 'A new level'}:{' '}
                {contentsOf(byLevel.get(level.id) ?? [])}. Tap a sentence to make more of it.
              </p>
            </div>
            {shown
              .filter((item) => levelOf(item) === level.id)
              .map((item) => {
                const thing = stored.get(item.id);
                return (
                  <Reading
                    key={item.id}
                    item={item}
                    room={rooms.get(item.room)?.label}
                    passage={origins.get(item.id)}
                    isPlayed={!!thing && stateOf(thing) !== 'hidden'}
                    layout={layout}
                    correct={correct}
                  />
                );
              })}
          </Fragment>
        );
      })}
      {last && more(shown)}
      <WordsSheet />
    </Correcting.Provider>
  );
}
