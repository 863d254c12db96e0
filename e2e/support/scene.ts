import 'fake-indexeddb/auto';
import { backUp } from '../../tests/support/game';
import { newPhone } from '../../tests/support/phone';

const HOUR = 3_600_000;

/** Gives a phone the log, and any seat, of one that was played below the screens. It is left on the Log screen. */
export async function copyOnto(phone, played) {
  await phone.restore(await backUp(played));
}

/** Sets a scene through actions, as if played this evening, and returns whatever `play` does. */
export async function setScene(phone, play) {
  const played = newPhone({ clock: Date.now() - HOUR });
  const result = await play(played);
  await copyOnto(phone, played);
  return result;
}
