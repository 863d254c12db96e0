import { Hourglass } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { readDissection, readResumable, readUnfinished } from '../../../actions/dissection/dissection';
import { carcassLabel } from '../../../log/folds/dissection';
import { plural } from '../../../log/text';
import type { Thing } from '../../../log/things/things';
import { askGm, majorHeadline, minorWorking } from '../../../log/words/cut';
import { facesFor } from '../../../rules/dice/dice';
import { MAJOR_WORDS } from '../../../rules/dissection/dissection';
import { putResultAway, showAgain, shownId } from '../../../state/choices/shown';
import { sheet } from '../../../state/navigation';
import { useQuery } from '../../../state/reading/query';
import { isGm, mayChange } from '../../../state/view';
import type { Reader } from '../../../storage/reading/reader';
import { Button } from '../../../ui/Button';
import { DiceRow } from '../../../ui/dice/Die';
import { lazy } from '../../../ui/lazy';
import { MajorEmblem } from '../../../widgets/extras';
import { HaulOptions, readTaker, type Taker } from '../../../widgets/goods/HaulChoice';
import { Result } from '../../../widgets/Result';
import { Answers } from '../guide/Answers';
import type { Found } from './found';

const AnswerSheet = lazy(async () => (await import('./AnswerSheet')).AnswerSheet);
const MajorRuling = lazy(async () => (await import('./MajorRuling')).MajorRuling);
const GmsWord = lazy(async () => (await import('./GmsWord')).GmsWord);
const UnfinishedSheet = lazy(async () => (await import('./UnfinishedSheet')).UnfinishedSheet);

const MOST_COUNTED = 5;

function Questions({ entry, findings }: Found): VNode {
  const left = findings.questions - findings.answers.length;
  const answers = sheet('answer');
  const isAll = entry.data.rolls.every(({ faces }) => faces.length === 0);
  return (
    <div class="stack tight tone-cyan">
      <p class={`${isAll ? 'headline' : 'subhead'} toned`}>
        {left > 0 ? `${plural(left, 'question')} to ask` : 'Answers'}
      </p>
      <Answers answers={findings.answers} />
      {(left > 0 || findings.answers.some(({ waiting }) => waiting)) && (
        <Button look={left > 0 ? undefined : 'quiet'} onClick={() => answers.open()}>
          {left > 0 ? 'Ask and note an answer' : 'Note the answer'}
        </Button>
      )}
      {answers.isOpen && <AnswerSheet entry={entry} findings={findings} />}
    </div>
  );
}

function MajorCut({ entry, findings }: Found): VNode {
  const { rolls, best, who } = entry.data;
  const { major, overruled, awaitsGm } = findings;
  const faces = facesFor(rolls, 'major');
  const ruling = sheet('ruling');
  const unnamed = major?.result === 'component' && !major.component;
  const mayRule = isGm() || awaitsGm || (unnamed && mayChange(findings));
  return (
    <div class="stack tight tone-rose">
      <div class="row">
        <DiceRow decisive sides={10} faces={faces} spare={(_, index) => index !== faces.indexOf(best ?? 0)} />
        <p class="muted grow">
          Going for the major part, the best die is {best}
          {overruled && ', and the GM overruled it'}
        </p>
      </div>
      <div class={`verdict ${major?.result === 'crushed' ? 'tone-bad jolt' : ''}`}>
        {major && <MajorEmblem result={major.result} />}
        <p class="headline toned">{major ? majorHeadline(major, who.name) : askGm(best ?? 0)}</p>
      </div>
      {major && major.text !== MAJOR_WORDS[major.result] && <p>{major.text}</p>}
      {major?.result === 'component' && <p class="muted">It is broken, but it can be fixed.</p>}
      {awaitsGm && !isGm() && <GmsWord entry={entry} findings={findings} />}
      {mayRule && (
        <Button look={!awaitsGm || isGm() ? undefined : 'quiet'} onClick={() => ruling.open()}>
          {isGm() && major ? 'Overrule' : unnamed ? 'Ask the GM what it is' : 'Note what the GM says'}
        </Button>
      )}
      {mayRule && ruling.isOpen && <MajorRuling entry={entry} findings={findings} />}
    </div>
  );
}

interface Cut extends Partial<Found> {
  haul?: Thing<'haul'>;
  taker?: Taker;
}

async function readCut(reader: Reader, id: string): Promise<Cut | undefined> {
  const standing = await readDissection(reader, id);
  if (!standing || standing.void) return undefined;
  const { entry } = standing;
  const { slots, split, who } = entry.data;
  const [haul, taker, findings] = await Promise.all([
    slots > 0 ? reader.thing('haul', id) : undefined,
    slots > 0 ? readTaker(reader, who.id) : undefined,
    split.questions + split.major > 0 ? reader.thing('findings', id) : undefined,
  ]);
  return { entry, haul, findings, taker };
}

/** A fresh launch has nothing `shown`, and opens on a cut that was left unfinished. */
async function readOnShow(reader: Reader, shown?: string): Promise<{ cut?: Cut; waiting: number }> {
  const unfinished = readUnfinished(reader, MOST_COUNTED + 2);
  const id = shown ?? (await readResumable(reader, await unfinished));
  const [ids, cut] = await Promise.all([unfinished, id ? readCut(reader, id) : undefined]);
  return { cut, waiting: ids.filter((other) => other !== id).length };
}

export function DissectionResult(): VNode {
  const shown = shownId('dissect');
  const found = useQuery((reader) => readOnShow(reader, shown), [shown]);
  const { entry, haul, findings, taker } = found?.cut ?? {};
  useLayoutEffect(() => {
    if (found && shown === undefined) showAgain('dissect', entry?.id ?? '');
  }, [found]);

  const waiting = found?.waiting ?? 0;
  const list = sheet('unfinished');
  return (
    <>
      <Result
        id={entry?.id}
        title={entry && `${entry.data.who.name} cut ${carcassLabel(entry.data.carcass)}`}
        onClose={() => putResultAway('dissect')}
      >
        {entry && (
          <div class="stack ruled">
            {entry.data.again && <p class="muted">This carcass had been cut before.</p>}
            {findings && entry.data.best !== null && <MajorCut entry={entry} findings={findings} />}
            {haul && taker && (
              <div class="stack tight tone-gold">
                <DiceRow sides={10} faces={facesFor(entry.data.rolls, 'minor')} />
                <p class="muted">{minorWorking(entry.data)}</p>
                <p class="headline large">{plural(entry.data.slots, 'slot')}</p>
                <HaulOptions taker={taker} haul={haul} who={entry.data.who.id} />
              </div>
            )}
            {findings && findings.questions > 0 && <Questions entry={entry} findings={findings} />}
          </div>
        )}
      </Result>
      {waiting > 0 && (
        <Button icon={Hourglass} onClick={() => list.open()}>
          {waiting > MOST_COUNTED ? `${MOST_COUNTED}+` : waiting} unfinished
        </Button>
      )}
      {list.isOpen && <UnfinishedSheet />}
    </>
  );
}
