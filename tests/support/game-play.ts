import { rollAttempt } from '../../src/actions/climbing/climbing';
import { readDissection, rollDissection } from '../../src/actions/dissection/dissection';
import { revealFact } from '../../src/actions/dissection/questions';
import { setSealing } from '../../src/actions/game/game';
import { confirmWaiting, readWaiting, settleByHand } from '../../src/actions/game/waiting';
import { addNote, editNote, publishNote } from '../../src/actions/log/notes';
import { revealLook, revealPurpose } from '../../src/actions/machines/discovery';
import { addItem, editStack, moveStack } from '../../src/actions/party/packs';
import { readParty } from '../../src/actions/party/party';
import { pasteNotes } from '../../src/actions/prep/paste';
import { readLevels, readRooms } from '../../src/actions/prep/prep';
import { revealRoom } from '../../src/actions/prep/rooms';
import { strike } from '../../src/actions/undo/undo';
import { readNotes } from '../../src/exchange/prep/read';
import { GROUND, UNFINISHED } from '../../src/log/folds/party';
import { Refusal } from '../../src/log/refusal';
import { packOf } from '../../src/log/things/stacks';

const level = (name) => `# ${name}
1. Gatehouse
Rattler ${name} (gun drone) HD 3, AC 5. Purpose: guards the lift. Major: rivet gun
2. Shaft ${name}: 120ft up, dark. Live wires: 1d6 on failure. Grease: -1 on every check
3. Water wheel -> trip engine -> Kerogenator (Health 3)`;

function movesOf({ pick, coin, digits }) {
  const someone = async (journal) => pick(await readParty(journal)).id;
  const on =
    (type, action, indexKey = 'listed') =>
    async (journal) => {
      const thing = pick((await journal.list(type, indexKey)).filter(({ secrecy }) => !secrecy).slice(0, 3));
      return thing && action(journal, thing, await someone(journal));
    };
  const onStack = (action) => async (journal) => {
    const holder = await someone(journal);
    const stack = pick(packOf(await journal.list('haul', holder), holder));
    return stack && action(journal, { holder, key: stack.key });
  };
  const gain = () => ({ name: pick(['rope', 'lantern']), description: '', count: 2, each: 1 });
  const split = { questions: 1, major: 1 };

  async function pasteLevel(journal) {
    const [id] = (await pasteNotes(journal, readNotes(level(digits(5))).levels)).levelIds;
    return id;
  }
  async function revealSome(journal) {
    const room = pick(await readRooms(journal, pick(await readLevels(journal))?.id ?? (await pasteLevel(journal))));
    return room && revealRoom(journal, room.id);
  }
  async function undoLatest(journal) {
    const [latest] = (await journal.page({ limit: 1 })).entries;
    return strike(journal, latest.entry.id, true);
  }
  async function editWaiting(journal) {
    const item = pick(await readWaiting(journal));
    return item && settleByHand(journal, item);
  }

  const anyone = [
    async (journal) => addItem(journal, await someone(journal), gain()),
    onStack(async (journal, stack) =>
      moveStack(journal, stack, { count: 1, to: coin() ? GROUND : await someone(journal) }),
    ),
    onStack((journal, stack) =>
      moveStack(journal, stack, { count: 1, to: 'traded', trade: { partner: 'Ragman', price: '' }, brings: [gain()] }),
    ),
    onStack((journal, stack) => editStack(journal, stack, { description: digits(4) })),
    async (journal) => editNote(journal, await publishNote(journal, addNote(journal, 'Seen', 'own')), 'Seen twice'),
  ];
  const onPrep = [
    on('route', (journal, { id }, who) => rollAttempt(journal, { who, route: id, overrides: {} })),
    on('carcass', async (journal, carcass, who) => {
      const cut = await rollDissection(journal, { who, intBonus: 1, dissector: false, split, carcass });
      return coin() && revealFact(journal, cut, 'AC');
    }),
    on(
      'findings',
      async (journal, { id }) => revealFact(journal, (await readDissection(journal, id)).entry, 'HD'),
      UNFINISHED,
    ),
  ];
  const confirm = async (journal) => confirmWaiting(journal, await readWaiting(journal));
  const gm = [
    pasteLevel,
    revealSome,
    revealSome,
    revealSome,
    confirm,
    confirm,
    editWaiting,
    undoLatest,
    (journal) => setSealing(journal, coin()),
    async (journal) => {
      const hidden = pick(await journal.list('machine'));
      return hidden && pick([revealLook, revealPurpose])(journal, hidden.id);
    },
  ];
  return { gm, player: [...anyone, ...onPrep, ...onPrep, undoLatest] };
}

/** Random actions of the kinds that cross phones: items, prep and its reveals, sealed or waiting rolls, and settling. */
export async function playSeat(phone, actions) {
  const { gm, player } = movesOf(phone.random);
  const { mayGm } = await phone.read((reader) => reader.seating());
  for (let taken = 0; taken < actions; taken++) {
    await phone.act(phone.random.pick(mayGm ? gm : player)).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
}
