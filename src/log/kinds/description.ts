import type { Roll } from '../../rules/dice/dice';
import type { Entry, Kind } from '../entry';
import type { Change } from '../things/things';

export const TOPICS = ['Dissections', 'Salvage', 'Climbs', 'Machines', 'Party', 'Dice', 'Notes', 'Rules'] as const;
export type Topic = (typeof TOPICS)[number] | 'Other';

/**
 * All that the app must know of a kind of entry, with no field optional. Its schema and its words are required too,
 * but stand apart, since the first screen loads neither.
 */
export interface Description<K extends Kind = Kind> {
  topic: Topic;
  /**
   * `play` is anyone's to undo. `setup` that was written in GM view is undone only there.
   * A `secret` is never written in public.
   */
  nature: 'play' | 'setup' | 'secret';
  /** Which seats may write it, in a game that has a GM's phone. */
  writer: 'anyone' | 'gm';
  /** At most one change for each thing, with the entry's subject first. */
  fold: (entry: Entry<K>) => Change[];
  rolls: (entry: Entry<K>) => Roll[];
  /** It records where things stood afterwards, so it undoes and redoes like a stack. */
  stacks: (entry: Entry<K>) => boolean;
}

export type Descriptions<Kinds extends Kind = Kind> = { [K in Kinds]: Description<K> };

export const none = (): never[] => [];
export const always = (): boolean => true;
export const never = (): boolean => false;
export const ownRolls = ({ data }: { data: { rolls?: Roll[] } }): Roll[] => data.rolls ?? [];
