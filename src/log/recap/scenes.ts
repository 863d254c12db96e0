import { type ByKind, type Entry, handle } from '../entry';
import { harmOf } from '../harm';
import { ofKind } from './teller';

export type Setting = 'cut' | 'climb' | 'find' | 'machine' | 'packs' | 'party' | 'dice' | 'note';

interface Belonging {
  setting: Setting;
  /** The id of the dissection, route or machine. */
  about?: string;
}

/** Entries that are told together, as one paragraph. */
export interface Scene extends Belonging {
  entries: Entry[];
  notes: Entry<'note'>[];
}

const untold = (): undefined => undefined;
const atMachine = (about: string): Belonging => ({ setting: 'machine', about });

/**
 * Where each kind of entry goes in the story. A setting's teller gives the log's own words to a kind that it does not
 * know, so a new kind needs only its line here.
 */
const BELONGINGS: Required<ByKind<Belonging | undefined>> = {
  dissection: ({ id }) => ({ setting: 'cut', about: id }),
  answer: ({ data }) => ({ setting: 'cut', about: data.dissection }),
  correction: ({ data }) => ({ setting: 'cut', about: data.dissection }),
  ruling: ({ data }) => ({ setting: 'cut', about: data.dissection }),
  attempt: ({ data }) => ({ setting: 'climb', about: data.route.id }),
  shift: ({ data, of }) => (of ? undefined : { setting: 'climb', about: data.route.id }),
  machine: ({ data: { id, name, created, set, disclosed }, of }) => {
    if (created) return { setting: 'find' };
    if (disclosed === 'purpose') return atMachine(id);
    if (of) return undefined;
    if (set.name && set.name !== name) return atMachine(id);
    return set.fed?.what || set.on !== undefined || set.core === 'opened' ? atMachine(id) : undefined;
  },
  run: ({ data }) => atMachine(data.machine.id),
  catastrophe: ({ data }) => atMachine(data.machine.id),
  repair: ({ data }) => (data.job === 'component' ? { setting: 'packs' } : atMachine(data.target.id)),
  move: ({ of }) => (of ? undefined : { setting: 'packs' }),
  item: ({ data }) => (data.gained || data.set.name ? { setting: 'packs' } : undefined),
  character: ({ data: { created, set } }) =>
    created || set.removed !== undefined || set.crushedHand !== undefined ? { setting: 'party' } : undefined,
  roll: () => ({ setting: 'dice' }),
  'table-roll': () => ({ setting: 'dice' }),
  note: () => ({ setting: 'note' }),
  carcass: untold,
  'carcass-type': untold,
  erase: untold,
  game: untold,
  hazard: untold,
  house: untold,
  level: untold,
  'major-replaced': untold,
  numbers: untold,
  paste: untold,
  replacement: untold,
  reading: untold,
  revision: untold,
  room: untold,
  round: untold,
  route: untold,
  sealing: untold,
  clash: untold,
  question: untold,
  seal: untold,
  seat: untold,
  // Its check is told as it was settled.
  settlement: untold,
  withdrawn: untold,
  statblock: untold,
  strike: untold,
  table: untold,
  tick: untold,
  works: untold,
};

/** A catastrophe that hurts someone is a good place to end a paragraph. */
function endsInDisaster({ setting, entries }: Scene): boolean {
  return setting === 'machine' && entries.slice(-1).flatMap(harmOf).length > 0;
}

/** A core that came to light by bursting has been told of already. */
function isBurstCore({ kind, data }: Entry, scene: Scene | undefined): boolean {
  if (kind !== 'machine' || !data.created || !scene) return false;
  return ofKind(scene.entries, 'run', 'catastrophe').some((each) => each.data.mishap?.breach?.core.id === data.id);
}

/** Scenes in the order that they began. `entries` are in force, and oldest first. */
export function scenesOf(entries: readonly Entry[]): Scene[] {
  const scenes: Scene[] = [];
  /** The latest scene with each entry or thing in it. */
  const sceneWith = new Map<string, Scene>();
  const picked = new Set<string>();

  /** A pick, an answer or a ruling goes with its cut however late it comes, and a product or a calf with its run. */
  function parentOf(entry: Entry, { setting, about = '' }: Belonging): Scene | undefined {
    if (setting === 'cut') return sceneWith.get(about);
    if (entry.kind === 'machine' && entry.data.set.role !== 'core') {
      const maker = sceneWith.get(entry.of ?? '');
      return maker?.entries.some(({ id, kind }) => id === entry.of && kind === 'run') ? maker : undefined;
    }
    if (entry.kind === 'item' && entry.data.gained)
      return sceneWith.get(entry.needs.find((id) => entry.data.id.startsWith(id)) ?? '');
    if (entry.kind !== 'move' || picked.has(entry.data.haul.id)) return undefined;
    picked.add(entry.data.haul.id);
    const cut = sceneWith.get(entry.data.haul.id);
    // A late answer makes a scene of a cut from an earlier evening, and that has no place for a pick.
    return cut?.entries[0]?.kind === 'dissection' ? cut : undefined;
  }

  for (const entry of entries) {
    const belonging = handle(BELONGINGS, entry);
    // Of what the GM keeps secret, only notes and dice are events. The rest has yet to happen.
    if (!belonging || (entry.secrecy && belonging.setting !== 'note' && belonging.setting !== 'dice')) continue;
    const subject = entry.kind === 'note' ? sceneWith.get(entry.data.on ?? '') : undefined;
    if (entry.kind === 'note' && subject) {
      subject.notes.push(entry);
      continue;
    }
    const last = scenes.at(-1);
    if (isBurstCore(entry, last)) continue;
    const goesOn = last?.setting === belonging.setting && last.about === belonging.about && !endsInDisaster(last);
    const scene = parentOf(entry, belonging) ?? (goesOn ? last : { ...belonging, entries: [], notes: [] });
    if (scene.entries.length + scene.notes.length === 0) scenes.push(scene);
    if (entry.kind === 'note') scene.notes.push(entry);
    else scene.entries.push(entry);
    for (const id of [entry.id, scene.about, entry.kind === 'machine' && entry.data.id])
      if (id) sceneWith.set(id, scene);
  }
  return scenes;
}
