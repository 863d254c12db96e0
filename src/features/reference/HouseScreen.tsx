import type { VNode } from 'preact';
import { changeHouse } from '../../actions/game/house';
import { readHouse } from '../../actions/lookup';
import { HOUSE_NAMES } from '../../log/words/campaign';
import { DEFAULT_HOUSE, type House } from '../../rules/house';
import { useQuery } from '../../state/reading/query';
import { isGm, seating } from '../../state/view';
import { act } from '../../state/writing/act';
import { Choice, optionsOf } from '../../ui/Chip';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../widgets/Screen';
import { houseEffect, isSecretRule } from './house-effects';

export function HouseScreen(): VNode {
  const house = useQuery(readHouse);
  const { mayGm } = seating();
  return (
    <Screen title="House rules" back="more">
      <p class="muted">
        {mayGm
          ? 'For this campaign, from the next roll on. Earlier rolls keep the rules they were made under. The first choice of each is the default.'
          : 'The GM sets these for the whole game.'}
      </p>
      <div class="columns">
        {house &&
          (Object.keys(DEFAULT_HOUSE) as (keyof House)[]).map((key) => (
            <Panel key={key} title={HOUSE_NAMES[key].rule}>
              {mayGm ? (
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
