import { go } from '../navigation';
import { nextCarcass } from './carcass';
import { selectRoute } from './route';
import { type Place, putResultAway } from './shown';

type Playable = { id: string } & ({ kind: 'carcass'; name: string; type: string } | { kind: 'route' | 'machine' });

/** Makes a thing the one that its screen rolls for. Returns that screen. */
export function makeReady(thing: Playable): Place {
  const { id } = thing;
  if (thing.kind === 'machine') return `machine/${id}`;
  if (thing.kind === 'carcass') nextCarcass().value = { id, name: thing.name, type: thing.type };
  else selectRoute(id);
  const place = thing.kind === 'carcass' ? 'dissect' : 'climb';
  putResultAway(place);
  return place;
}

export function goPlay(thing: Playable): void {
  go(makeReady(thing));
}
