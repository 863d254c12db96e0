import { expect, test, vi } from 'vitest';
import { addNote } from '../../src/actions/log/notes';
import { newPhone } from '../support/phone';

function watchedPhone() {
  const onChanged = vi.fn();
  const phone = newPhone({ watchers: { onChanged } });
  async function announces(work) {
    onChanged.mockClear();
    await work();
    return onChanged.mock.calls.length;
  }
  return { phone, announces };
}

const jot = (phone) => phone.act(async (journal) => addNote(journal, 'Mind the eel', undefined));

test('a write is announced once, and only if it was stored', async () => {
  const { phone, announces } = watchedPhone();
  expect(await announces(() => jot(phone))).toBe(1);
  const failing = async (tables) => {
    await tables.totals.put({ key: 'lost', total: 1 });
    throw new Error('Abandoned');
  };
  expect(await announces(() => expect(phone.database.write(failing)).rejects.toThrow('Abandoned'))).toBe(0);
});
