import type { VNode } from 'preact';
import { type Card, editMachine } from '../../../actions/machines/machines';
import { withShortNames } from '../../../log/clipping';
import type { Entry } from '../../../log/entry';
import { isCatastrophe } from '../../../log/harm';
import { rollsOf } from '../../../log/kinds/all';
import type { Mishap } from '../../../log/schemas/machines';
import { capitalised } from '../../../log/text';
import { wordsOf } from '../../../log/words/describe';
import { mishapLines, RUN_VERDICTS } from '../../../log/words/machines';
import { calledFaces } from '../../../log/words/tray';
import { asWritten } from '../../../log/words/words';
import { possessive } from '../../../rules/names';
import { type Place, putResultAway } from '../../../state/choices/shown';
import { useShown } from '../../../state/reading/shown-entry';
import { seating } from '../../../state/view';
import { act } from '../../../state/writing/act';
import type { Reader } from '../../../storage/reading/reader';
import { Button, LinkButton } from '../../../ui/Button';
import { DiceRow } from '../../../ui/dice/Die';
import { SecretTag } from '../../../ui/Panel';
import { BlastEmblem } from '../../../ui/pictures/Emblems';
import { MachinePicture } from '../../../ui/pictures/MachinePicture';
import { Result } from '../../../widgets/Result';
import { Rolls } from '../../../widgets/Rolls';
import { GmsWordButtons } from './GmsWord';
import { type Keeping, Product, readKeeping } from './Product';

const RUN_TONES = { good: 'good', odd: 'gold', bad: 'bad' };

/** Past this, a GM's own row is a paragraph and not a headline. */
const LONGEST_HEADLINE = 80;

function MishapBlock({ mishap, title }: { mishap: Mishap; title: string }): VNode {
  const [what = '', ...effects] = mishapLines(mishap);
  const [first = '', ...rest] = what.split(/(?<=[.!?]) /);
  const isBrief = first !== '' && first.length <= LONGEST_HEADLINE;
  const story = isBrief ? rest.join(' ') : what;
  return (
    <div class="stack tight tone-bad">
      {isBrief && <p class="label toned">{title}</p>}
      <div class="verdict jolt">
        <BlastEmblem />
        <p class="headline toned">{isBrief ? first.replace(/\.$/, '') : title}</p>
      </div>
      {story && <p>{story}</p>}
      {effects.map((line) => (
        <p key={line} class="subhead">
          {line}
        </p>
      ))}
      <Rolls rolls={mishap.rolls} />
    </div>
  );
}

interface ShownPart {
  entry: Entry;
  keeping?: Keeping;
}

function RunBlock({ entry, keeping, card }: ShownPart & { entry: Entry<'run'>; card?: Card }): VNode {
  const { data } = entry;
  const { who, machine, result, mishap } = data;
  const faces = data.called ?? [data.operator];
  const offerAccustomed = result === 'good' && seating().mayGm && card && !card.destroyed && !card.accustomed[who.id];
  return (
    <>
      {mishap && isCatastrophe(entry) && <MishapBlock mishap={mishap} title="Catastrophe!" />}
      <div class={`stack tight tone-${RUN_TONES[result]}`}>
        <div class="row">
          <DiceRow decisive sides={6} faces={faces} spare={(_, index) => index !== faces.indexOf(data.operator)} />
          <p class="muted grow">
            {possessive(who.name)} roll had to beat {data.byWord ? 'the GM’s' : 'the machine’s secret one'}
          </p>
        </div>
        <div class="verdict">
          {card && <MachinePicture decorative machine={card} dead={card.supplyBroken || !!mishap?.breach} />}
          <p class="headline toned">{capitalised(RUN_VERDICTS[result])}</p>
        </div>
        <p>{data.output}</p>
        {mishap && !isCatastrophe(entry) && <p class="subhead">{mishapLines(mishap).join(' ')}</p>}
        {keeping && <Product run={entry} {...keeping} />}
        {offerAccustomed && (
          <Button
            onClick={() => act((journal) => editMachine(journal, machine.id, { accustomed: { [who.id]: true } }))}
          >
            Mark {who.name} as accustomed
          </Button>
        )}
      </div>
    </>
  );
}

function CalledDice({ entry, card }: { entry: Entry<'roll'>; card?: Card }): VNode {
  const { rolls, dropped } = entry.data;
  return (
    <div class="stack tight tone-cyan">
      <DiceRow sides={6} faces={rolls[0]?.faces ?? []} spare={(_, index) => dropped.includes(index)} />
      <p class="headline toned">Call out {calledFaces(entry.data).join(', ')}</p>
      {card?.gmRuns && seating().mayGm ? (
        <GmsWordButtons call={entry} />
      ) : (
        <p class="muted">The GM taps it in, and says what the machine does.</p>
      )}
    </div>
  );
}

function Part({ entry, keeping, card }: ShownPart & { card?: Card }): VNode | null {
  if (entry.quiet || entry.kind === 'round' || entry.kind === 'move') return null;
  if (entry.kind === 'run') return <RunBlock entry={entry} keeping={keeping} card={card} />;
  if (entry.kind === 'roll') return <CalledDice entry={entry} card={card} />;
  const { headline, outcome } = wordsOf(entry, asWritten);
  if (entry.kind === 'catastrophe')
    return (
      <MishapBlock mishap={entry.data.mishap} title={entry.data.machine.id === card?.id ? 'Catastrophe!' : headline} />
    );
  if (entry.kind === 'machine' && entry.data.created)
    return entry.secrecy ? null : <LinkButton to={`machine/${entry.data.id}`}>See {entry.data.name}</LinkButton>;
  return (
    <div class={`stack tight ${entry.secrecy ? 'tone-gold' : ''}`}>
      {entry.secrecy && <SecretTag />}
      <Rolls rolls={rollsOf(entry)} />
      {entry.secrecy ? (
        <p>{headline}</p>
      ) : (
        <div class="verdict">
          <p class="headline">{headline}</p>
        </div>
      )}
      {outcome.map((line) => (
        <p key={line} class="muted">
          {line}
        </p>
      ))}
    </div>
  );
}

function titleOf(entry: Entry | undefined): string | undefined {
  if (entry?.kind === 'round') return `Round ${entry.data.round}`;
  if (entry?.kind === 'roll') return entry.data.label;
  if (entry?.kind === 'repair') return entry.data.target.name;
  return entry?.kind === 'run' ? entry.data.machine.name : undefined;
}

/** An entry and the other parts of its action, as far as they stand. */
async function readParts(reader: Reader, id: string): Promise<ShownPart[]> {
  const first = await reader.entry(id);
  if (first?.void && first.entry.kind === 'run' && first.entry.data.byWord) {
    // A slip of the thumb on the GM's word must not cost the roll.
    const call = (await reader.entries(first.entry.needs)).find(({ entry }) => entry.kind === 'roll');
    return call ? readParts(reader, call.entry.id) : [];
  }
  if (!first || first.void) return [];
  const parts = (await reader.dependents(first.entry)).filter(({ entry, void: undone }) => entry.of === id && !undone);
  return Promise.all(
    [first, ...parts].map(async ({ entry }) => ({
      entry: withShortNames(entry),
      keeping: await readKeeping(reader, entry),
    })),
  );
}

export function MachineResult({ place, card }: { place: Place; card?: Card }): VNode {
  const parts = useShown(place, readParts) ?? [];
  const first = parts[0]?.entry;
  return (
    <Result id={first?.id} title={titleOf(first)} onClose={() => putResultAway(place)}>
      <div class="stack ruled">
        {parts.map((part) => (
          <Part key={part.entry.id} {...part} card={card} />
        ))}
        {first?.kind === 'round' && parts.every(({ entry }) => entry === first || entry.quiet) && (
          <p class="muted">Nothing happened that anyone could see.</p>
        )}
      </div>
    </Result>
  );
}
