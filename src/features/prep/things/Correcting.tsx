import { WandSparkles } from 'lucide';
import { createContext, Fragment, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { type Correction, fixesFor, likelyFix, type Words } from '../../../exchange/prep/corrections/corrections';
import { capitalised } from '../../../log/text';
import { type Layout, PLAN_KINDS, type Plan } from '../../../log/things/plans';
import { sentencesIn } from '../../../log/things/sentences';
import { ROLE_NAMES } from '../../../rules/machines/power';
import { sheet } from '../../../state/navigation';
import { Button } from '../../../ui/Button';
import { Choice, optionsOf } from '../../../ui/Chip';
import { Sheet } from '../../../widgets/Sheet';

export type Correct = (correction: Correction) => unknown;

/** Set round the things that can be corrected by a tap: those of the preview, and those of an open level. */
export const Correcting = createContext<{ layout: Layout; correct: Correct } | undefined>(undefined);

/** The rest of a very long note is only text. */
const MOST_LINES = 40;
const KINDS = PLAN_KINDS.map((kind) => [kind, capitalised(kind)] as const);
const WAYS = optionsOf({ climb: 'Climb', tunnel: 'Tunnel', pipe: 'Pipe' });

/** Words that open their choices when they are tapped. They run on in their paragraph, as a button cannot. */
export function Tappable({ words, children }: { words: Words; children: string }): VNode {
  if (!useContext(Correcting)) return <>{children}</>;
  const open = (): void => sheet('words').open(JSON.stringify(words));
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button does not wrap across lines
    <span
      class="prep-words"
      role="button"
      tabIndex={0}
      onClick={open}
      onKeyDown={({ key }) => key === 'Enter' && open()}
    >
      {children}
    </span>
  );
}

/** A thing's note, and below it the likely fix for each sentence that seems to be more than text. */
export function Note({ id, note, hints }: { id: string; note: readonly string[]; hints: boolean }): VNode | null {
  const correcting = useContext(Correcting);
  if (note.length === 0) return null;
  const lines = note.slice(0, MOST_LINES).map(sentencesIn);
  const likely = [...new Set(lines.flat())].flatMap((sentence) => {
    const fix = hints && correcting && likelyFix(correcting.layout, id, sentence);
    return fix ? { sentence, fix: fix.label } : [];
  });
  return (
    <>
      <p class="prep-note typed" dir="auto">
        {lines.map((sentences, line) =>
          sentences.map((sentence, index) => (
            <Fragment key={`${line} ${index}`}>
              {index > 0 ? ' ' : line > 0 && '\n'}
              <span class={likely.some((each) => each.sentence === sentence) ? 'prep-telling' : undefined}>
                <Tappable words={{ id, sentence }}>{sentence}</Tappable>
              </span>
            </Fragment>
          )),
        )}
        {note
          .slice(MOST_LINES)
          .map((line) => `\n${line}`)
          .join('')}
      </p>
      {likely.map(({ sentence, fix }) => (
        <div key={sentence} class="prep-hint">
          <Button icon={WandSparkles} onClick={() => correcting?.correct({ id, sentence, fix })}>
            <span>
              {fix} <small>{sentence}</small>
            </span>
          </Button>
        </div>
      ))}
    </>
  );
}

interface KindsProps {
  id: string;
  plan: Plan;
  name: string;
  correct: Correct;
}

export function Kinds({ id, plan, name, correct }: KindsProps): VNode {
  return (
    <div class="prep-kinds stack tight">
      <Choice
        bare
        label={`Kind of ${name}`}
        options={KINDS}
        value={plan.kind}
        onChange={(kind) => correct({ id, kind })}
      />
      {plan.kind === 'route' && (
        <Choice
          bare
          label={`Way through ${name}`}
          options={WAYS}
          value={plan.shape.kind}
          onChange={(way) => correct({ id, way })}
        />
      )}
      {plan.kind === 'machine' && (
        <Choice
          bare
          label={`Role of ${name}`}
          options={optionsOf({ ...ROLE_NAMES, machine: 'Operated', core: 'Core' })}
          value={plan.card.role}
          onChange={(role) => correct({ id, role })}
        />
      )}
    </div>
  );
}

/** What the tapped words can be made into, if they belong to this layout. */
export function WordsSheet(): VNode | null {
  const [handle, correcting] = [sheet('words'), useContext(Correcting)];
  const words: Words | undefined = handle.isOpen ? JSON.parse(handle.subject) : undefined;
  const fixes = words && correcting ? fixesFor(correcting.layout, words) : [];
  if (!words || fixes.length === 0) return null;
  function choose(fix: string): unknown {
    handle.close();
    return words && correcting?.correct({ ...words, fix });
  }
  return (
    <Sheet handle={handle} title="Make it">
      <p class="prep-source typed" dir="auto">
        {words.sentence ?? words.detail}
      </p>
      <div class="prep-fixes stack tight">
        {fixes.map(({ label }) => (
          <Button key={label} onClick={() => choose(label)}>
            {label}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
