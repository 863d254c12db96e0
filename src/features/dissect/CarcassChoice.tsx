import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Carcass } from '../../actions/dissection/secrets';
import { carcassLabel } from '../../log/folds/dissection';
import { nameKey, present } from '../../log/text';
import { LISTED, type Thing } from '../../log/things/things';
import { nextCarcass } from '../../state/choices/carcass';
import { useQuery } from '../../state/reading/query';
import { isGm } from '../../state/view';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Field } from '../../ui/forms/Field';
import { usePaging } from '../../ui/paging';
import { HiddenCarcasses } from '../../widgets/on-demand';
import { NO_CARCASS, useEarlierCut, useFreshChoice } from './chosen-carcass';

const MOST_OFFERED = 12;

/** How many there are, and where, if another has the same name. */
function hintFor(id: string | undefined, all: readonly Thing<'carcass'>[]): string {
  const carcass = all.find((each) => each.id === id);
  if (!carcass) return '';
  const { count = 1, room } = carcass;
  const hasNamesake = all.some(
    (other) => other !== carcass && nameKey(carcassLabel(other)) === nameKey(carcassLabel(carcass)),
  );
  return present([count > 1 && `× ${count}`, hasNamesake && room]).join(', ');
}

export function CarcassChoice({ onWarning }: { onWarning: (warning?: string) => void }): VNode | null {
  useFreshChoice();
  const { cutter, warning } = useEarlierCut();
  useLayoutEffect(() => onWarning(warning), [warning]);
  const carcass = nextCarcass().value ?? NO_CARCASS;
  const choose = (next: Carcass): void => {
    nextCarcass().value = next;
  };
  const { limit, more } = usePaging(MOST_OFFERED);
  // As players see it, so that the GM's hidden carcasses do not fill the page.
  const revealed = useQuery((reader) => reader.list('carcass', LISTED, limit), [limit], 'player');
  const pages = useQuery((reader) => reader.list('guide', LISTED, MOST_OFFERED)) ?? [];
  if (!revealed) return null;
  const offered = carcass.id && !revealed.some(({ id }) => id === carcass.id) ? [...revealed, carcass] : revealed;
  return (
    <>
      {offered.length > 0 && (
        <div class="row">
          {offered.map(({ id, name, type }) => (
            <Chip
              key={id}
              hint={hintFor(id, revealed)}
              value={carcass.id === id}
              onChange={(on) => choose(on ? { id, name, type } : NO_CARCASS)}
            >
              {carcassLabel({ name, type })}
            </Chip>
          ))}
          {more(revealed)}
          {carcass.id && (
            <Button look="quiet" onClick={() => choose(NO_CARCASS)}>
              Something else
            </Button>
          )}
        </div>
      )}
      {!carcass.id && (
        <div class="row even">
          <Field
            isName
            bare
            label="Type"
            placeholder="What gets cut?"
            suggestions={pages.map((page) => page.type)}
            value={carcass.type}
            onChange={(type) => choose({ name: carcass.name, type })}
          />
          <Field
            isName
            bare
            label="Name"
            placeholder="Its name"
            value={carcass.name}
            onChange={(name) => choose({ name, type: carcass.type })}
          />
        </div>
      )}
      {cutter && <Button onClick={() => choose({ name: '', type: carcass.type })}>Next carcass of this type</Button>}
      {isGm() && <HiddenCarcasses />}
    </>
  );
}
