import type { Stance } from '../../rules/climbing/climbing';
import type { Footing } from '../../rules/climbing/footing';
import type { Hazard } from '../../rules/climbing/hazards';
import type { House } from '../../rules/house';
import type { Contested } from '../clashes';
import type { Data } from '../entry';
import type { TableFields } from '../schemas/campaign';
import type { RouteFields } from '../schemas/climbing';
import type { CarcassFields, Major, StatblockFields } from '../schemas/dissection';
import type { Named } from '../schemas/fields';
import type { CardFields, Fuse, WorksFields } from '../schemas/machines';
import type { CharacterFields } from '../schemas/party';
import type { Fields, LevelFields, RoomFields, SpotFields } from '../schemas/prep';
import type { Sealed } from '../seals/seal';

/** What is left with a holder of all that one move brought them. */
export interface Arrival {
  by: string;
  count: number;
}

export interface Haul extends Contested {
  name: string;
  /** What it could be, until someone picks. */
  options: string[];
  picked: boolean;
  /** The move that picked it, and the option that it chose. */
  pick?: { by: string; option: string };
  source: string;
  /** Where it was found, and so where what is on the `GROUND` lies. */
  room?: string;
  major: false | 'broken' | 'working';
  description?: string;
  /** The slots that one piece fills. Salvage has no pieces, and is counted in slots. */
  each?: number;
  /** How much is with each holder: a character's id, `GROUND` or a stash. */
  held: Record<string, number>;
  /** How it came to each holder, oldest first. A further move needs the arrivals that it draws on. */
  cameBy: Record<string, Arrival[]>;
  /** By holder and then by author, the latest entry that took from there: whom a later take loses to. */
  takers: Record<string, Record<string, string>>;
  /** The ruling that last said whether a component came free. */
  ruledBy?: string;
  /** A component that the GM has since overruled. It keeps its moves, in case of a change of mind. */
  overruled?: boolean;
  /** What the cut or the last ruling called a component, whatever it has been renamed since. */
  ruledName?: string;
  /** A component that may or may not have come free: the GM has yet to say. */
  awaited?: boolean;
}

export interface Answer {
  question: string;
  answer: string;
  /** The id of a question that was left for the GM's phone. */
  asked?: string;
  waiting?: boolean;
  /** The entry that gave it. Of the answers to a question that waited, that is the one that counts. */
  by?: string;
  correctedBy?: string;
}

export interface Route extends RouteFields {
  studied: Record<string, boolean>;
  ropes: Record<string, boolean>;
  /** Who is carrying something, until they reach the far end. */
  handsFull: Record<string, boolean>;
  modifiers: Record<string, number>;
}

export interface Room extends RoomFields {
  spots: Record<string, SpotFields>;
}

export type ClimbResult = Data<'settlement'>['result'];

/** What each type of thing holds. The files in `folds/` say how entries change it. */
export interface States {
  note: { text: string; on?: string; place?: string; replaced?: boolean };
  /** Of a note that has a newer version. */
  replacements: { count: number };
  house: House;
  /** `version` is the entry that last set its rows. */
  table: TableFields & Contested & { version?: string };
  /** By the campaign, on some phone, that holds the replacement. */
  majorReplaced: { by: Record<string, boolean> };

  character: CharacterFields & { crushedBy: string[]; awaitedCuts?: string[]; notedCrushes?: string[] };
  haul: Haul;
  /** Harm that has been copied onto a paper sheet. */
  tick: { damage: number };

  carcass: CarcassFields;
  statblock: StatblockFields;
  /** What is still to be settled after the roll. Only a dissection with questions or major dice has one. */
  findings: {
    questions: number;
    answers: Answer[];
    major: Major | null;
    awaitsGm: boolean;
    overruled: boolean;
    /** The ruling that ended the wait, after any notes of the GM's word that stood in for it. */
    settledBy?: string[];
    /** The type that its latest answer went under. */
    type?: string;
  };
  /** `cutOn` is the first cut's author, or its cutter if it is from 1.0, which named none. */
  cuts: Contested & { by: string; first: string; cutOn: string; times: number; recut?: boolean };
  guide: { type: string; answers: Answer[] };

  route: Route;
  hazard: Hazard & { route: string; removed: boolean };
  /** A route's secret keys by id, as they were prepared, whatever has come to light since. */
  keyring: { keys: Record<string, Hazard & { removed: boolean }> };
  /** Where one climber is on one route. */
  perch: {
    who: Named;
    route: Named;
    stance: Stance;
    footing: Footing;
    movedBy?: string;
    settled?: boolean;
    /** Facing the other way since `movedBy`. */
    turned?: boolean;
  };

  machine: CardFields & {
    accustomed: Record<string, boolean>;
    destroyedBy?: string;
    /** The entry that disclosed its supply. */
    tracedBy?: string;
    /** For the GM: what it is really called, while it goes by its look. */
    secretName?: string;
  };
  works: WorksFields & { fuses: Record<string, Fuse & { litBy: string }> };
  /** One for each phone that counts rounds. */
  round: { round: number };

  /** `answers` says, by author, whether each phone that took the GM's seat may seal its prep. */
  game: { name: string; gmPhones: number; answers: Record<string, boolean> };
  /** Of what an action lost in a clash. */
  acceptance: Record<never, never>;
  /** By author or keeper. */
  claim: { seat: string };

  level: LevelFields;
  room: Room;
  /** By the level's id. */
  reading: { fields: Record<string, Fields> };
  /** By `nameKey`. */
  carcassType: { name: string; statblock: StatblockFields; from: string };

  /** `by` is the author that sealed it. */
  seal: Sealed & { by?: string };
  /** Secret. What opens a thing, a room or a type that was sent ahead. */
  number: { number: string };
  /** Of a check that was rolled without the route's secret keys. It has no result until one is settled. */
  verdict: { result?: ClimbResult; by?: string };
}
