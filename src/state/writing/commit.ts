import { RANDOM_LENGTH } from '../../log/ids';
import { Refusal } from '../../log/refusal';
import { randomDigits, randomWord } from '../../platform/random';
import type { DiceRequest, DiceSource, Roll } from '../../rules/dice/dice';
import { fairFace } from '../../rules/dice/fair-face';
import { hasCampaign } from '../../storage/campaign-list';
import { type Action, perform, type Surroundings } from '../../storage/journal';
import type { Campaign, Tables } from '../../storage/schema';
import { campaignsKnown, database } from '../database';
import { aheadOfScreens } from '../reading/turns';
import { setting } from '../settings';
import { campaign, isBlank } from '../store';
import { viewer } from '../view';
import { askForDice } from './real-dice';

const appDice: DiceSource = ({ count, sides }) => Array.from({ length: count }, () => fairFace(sides, randomWord));

export const APP_SURROUNDINGS: Surroundings = {
  now: Date.now,
  randomDigits: () => randomDigits(RANDOM_LENGTH),
  dice: appDice,
  appDice,
  view: 'player',
};

class DiceNeeded extends Error {
  constructor(readonly request: DiceRequest) {
    super('Waiting for real dice');
  }
}

/** It may have been deleted in another tab while the keypad was up. */
async function refuseIfGone(tables: Tables, target: Campaign): Promise<void> {
  if (isBlank(target) || (await hasCampaign(tables, target.id))) return;
  throw new Refusal(`Not saved: ${target.name} is no longer on this phone.`);
}

function store<Result>(target: Campaign, surroundings: Surroundings, action: Action<Result>): Promise<Result> {
  return database.write(async (tables) => {
    const [, result] = await Promise.all([refuseIfGone(tables, target), perform(tables, target, surroundings, action)]);
    return result;
  });
}

/**
 * A transaction cannot wait for a person. So an action that needs real dice is abandoned, the dice are asked for,
 * and it runs again from the start with every face so far. `onStored` is not called if the keypad is closed.
 */
export async function commitWithDice<Result>(
  action: Action<Result>,
  onStored: (result: Result) => void,
): Promise<void> {
  const opened = campaignsKnown.then(() => campaign.value);
  const given: (Roll & { count: number; tapped?: boolean })[] = [];
  const real = setting('realDice');
  let givenUp = false;
  for (;;) {
    let turn = 0;
    const source =
      (byApp: boolean): DiceSource =>
      (request) => {
        const { purpose, count, sides } = request;
        // Another tab may have changed what is asked for since the last run.
        if (given[turn]?.sides !== sides || given[turn]?.count !== count) given.length = turn;
        const byHand = request.called || (real && !byApp && !request.byApp);
        if (!given[turn] && byHand && !givenUp) throw new DiceNeeded(request);
        const rolled = given[turn] ?? { purpose, count, sides, faces: appDice(request) };
        given[turn++] = rolled;
        return rolled.faces;
      };
    try {
      const surroundings = { ...APP_SURROUNDINGS, dice: source(false), appDice: source(true), view: viewer() };
      return await aheadOfScreens(opened.then((target) => store(target, surroundings, action)).then(onStored));
    } catch (error) {
      if (!(error instanceof DiceNeeded)) throw error;
      const { request } = error;
      const answer = await askForDice(
        request,
        given.filter(({ tapped }) => tapped),
      );
      if (!answer) return;
      if (answer === 'back') {
        given.length = given.findLastIndex(({ tapped }) => tapped);
        continue;
      }
      givenUp = answer.rest === 'app';
      const rest = givenUp ? appDice({ ...request, count: request.count - answer.faces.length }) : [];
      given.push({ ...request, faces: [...answer.faces, ...rest], tapped: true });
    }
  }
}
