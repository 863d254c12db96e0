import type { VNode } from 'preact';
import { changeHouse } from '../../actions/game/house';
import { readHouse } from '../../actions/lookup';
import { SOLE } from '../../log/folds/campaign';
import { HOUSE_NAMES } from '../../log/words/campaign';
import { DEFAULT_HOUSE, type House } from '../../rules/house';
import { useQuery } from '../../state/reading/query';
import { isGm, mayChange, seating } from '../../state/view';
import { act } from '../../state/writing/act';
import { Choice, optionsOf } from '../../ui/Chip';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../widgets/Screen';
import { houseEffect, isSecretRule } from './house-effects';

export function HouseScreen(): VNode {
  const [house, stored] = useQuery((reader) => Promise.all([readHouse(reader), reader.thing('house', SOLE)])) ?? [];
  const editable = seating().mayGm && mayChange(stored);
  return (
    <Screen title="House rules" back="more">
      <p class="muted">
        {editable
          ? 'For this campaign, from the next roll on. Earlier rolls keep the rules they were made under. The first choice of each is the default.'
          : 'The GM sets these, in GM view.'}
      </p>
      <div class="columns">
        {house &&
          (Object.keys(DEFAULT_HOUSE) as (keyof House)[]).map((key) => (
            <Panel key={key} title={HOUSE_NAMES[key].rule}>
              {editable ? (
                <Choice<string>
                  bare
                  label={HOUSE_NAMES[key].rule}
                  options={optionsOf<string>(HOUSE_NAMES[key].values)}
                  value={house[key]}
                  onChange={(value) => act((journal) => changeHouse(journal, { [key]: value }))}
                />
              ) : (
                <p class="subhead">{(HOUSE_NAMES[key].values as Record<string, string>)[house[key]]}</p>
              )}
              <p aria-live="polite">
                {isSecretRule(key, house) && !isGm() ? 'GM view says how this one works.' : houseEffect(key, house)}
              </p>
            </Panel>
          ))}
      </div>
    </Screen>
  );
}
