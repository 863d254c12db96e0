import type { ByKind } from '../entry';
import type { CharacterFields } from '../schemas/party';
import { type Change, edit, type Indexers, LISTED, put } from '../things/things';
import { haulFolds, haulIndexers } from './hauls';

export { GROUND, UNFINISHED } from './hauls';

/** Characters who have left the party. */
export const DEPARTED = 'departed';

export const BLANK_CHARACTER: CharacterFields = {
  name: '',
  str: 10,
  dex: 10,
  intBonus: 0,
  dissector: false,
  operator: false,
  climbSkill: 'none',
  crawlSkill: 'none',
  gear: 0,
  capacity: null,
  crushedHand: false,
  injuries: '',
  removed: false,
};

/** Kept by cause, so that overruling one dissection does not heal what another did. */
export function crush(
  characterId: string,
  cause: string,
  crushed: boolean,
  onlyIfAwaited = false,
  stillWaits = false,
): Change {
  const without = (causes: readonly string[] = []): string[] => causes.filter((other) => other !== cause);
  return edit('character', characterId, (character) => {
    if (onlyIfAwaited && !character.awaitedCuts?.includes(cause)) return {};
    // Confirming what a player noted must not crush a hand that has healed since.
    const isKnown = crushed && character.notedCrushes?.includes(cause);
    const crushedBy = isKnown ? character.crushedBy : [...without(character.crushedBy), ...(crushed ? [cause] : [])];
    const waits = character.awaitedCuts && {
      awaitedCuts: stillWaits ? character.awaitedCuts : without(character.awaitedCuts),
      notedCrushes: [...without(character.notedCrushes), ...(stillWaits && crushed ? [cause] : [])],
    };
    return { crushedBy, crushedHand: crushedBy.length > 0, ...waits };
  });
}

/** Notes a cut whose major result the GM has yet to give. */
export function awaitCut(characterId: string, cut: string): Change {
  return edit('character', characterId, ({ awaitedCuts = [] }) => ({ awaitedCuts: [...awaitedCuts, cut] }));
}

export function tickId(entry: string, who: string): string {
  return `${entry}-${who}`;
}

export const partyFolds = {
  character: ({ id, data: { id: characterId, set, created } }) => [
    put('character', characterId, (earlier) => {
      // Two copies of a campaign can each store its starter.
      if (created && earlier && !earlier.removed) return earlier;
      const character = earlier ?? { ...BLANK_CHARACTER, crushedBy: [] };
      const crushedBy = set.crushedHand === undefined ? character.crushedBy : set.crushedHand ? [id] : [];
      return { ...character, ...set, crushedBy };
    }),
  ],
  tick: ({ data: { entry, who, damage } }) => [put('tick', tickId(entry, who.id), () => ({ damage }))],
  ...haulFolds,
} satisfies ByKind<Change[]>;

export const partyIndexers: Indexers = {
  character: ({ removed }) => ({ [removed ? DEPARTED : LISTED]: 0 }),
  ...haulIndexers,
};
