import { Refusal } from '../../src/log/refusal';
import { play } from './play';
import { stepsFor } from './walk-steps';

export function plantedIn(value) {
  const text = JSON.stringify(value ?? '').toUpperCase();
  return text.match(/PLANT\d+X/g) ?? [];
}

/** The one part of a roll that may quote the GM's prep. A breach also brings its core to light. */
function foundBy({ kind, data }) {
  const isBreached = kind === 'machine' && data.created && data.set.role === 'core';
  return isBreached ? data.name : (data.stings ?? data.major ?? data.output);
}

/**
 * Ordinary play mixed with prep, reveals, removals, undo and redo. After each step, `look` is given the secrets that
 * each entry was allowed to tell, by its id.
 */
export async function walk(phone, length, look) {
  const choices = stepsFor(phone.random);
  const telling = new Map();
  const latest = () => phone.read(async (reader) => (await reader.page({ limit: 1 })).entries[0]?.entry.id);
  for (let taken = 0; taken < length; taken++) {
    const after = await latest();
    const { action, isReveal } = phone.random.coin(0.2) ? {} : phone.random.pick(choices);
    await (action ? phone.act(action) : play(phone, 1)).catch((error) => {
      // Storage's own guards are a last resort, which no action should reach.
      if (!(error instanceof Refusal) || error.message.startsWith('An entry depends')) throw error;
    });
    const { entries } = await phone.read((reader) => reader.page({ after, limit: 100, oldestFirst: true }));
    for (const { entry } of entries) telling.set(entry.id, plantedIn(isReveal ? entry : foundBy(entry)));
    await look(telling);
  }
}
