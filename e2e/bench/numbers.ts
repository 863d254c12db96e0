import 'fake-indexeddb/auto';
import { test } from '@playwright/test';
import { pasteNotes } from '../../src/actions/prep/paste';
import { editLevel } from '../../src/actions/prep/rooms';
import { parsePacked } from '../../src/exchange/packed';
import { readNotes } from '../../src/exchange/prep/read';
import { range } from '../../src/rules/arithmetic';
import { backUp, newTable, sync } from '../../tests/support/game';
import { fitCamera } from '../support/camera';
import { copyInvite, show } from '../support/game';
import { inNewTab, newRig, timeTap } from './rig';
import { runs } from './sizes';

const SEED = Number(process.env.SEED ?? Math.floor(Math.random() * 1e9));

/** Each room holds a carcass and a keyed route. */
const roomOf = (
  number,
) => `${number}. Drone ${number} (type ${number % 8}) HD 3, AC ${10 + (number % 9)}. Purpose: guards hall ${number}. Major: rivet gun
Shaft ${number}: 120ft up, dark. Live wires: 1d6 on failure.`;

async function tableWith(rooms) {
  const [gm, player] = await newTable(['Vex'], { sealing: true, seed: SEED });
  const notes = `# The Stacks\n${range(1, rooms).map(roomOf).join('\n')}`;
  const { levelIds } = await gm.act((journal) => pasteNotes(journal, readNotes(notes).levels));
  await gm.act((journal) => editLevel(journal, levelIds[0], { sendAhead: true }));
  await sync(gm, player);
  return [gm, player];
}

function report(label, samples) {
  const sorted = samples.map(Math.round).toSorted((first, second) => first - second);
  console.log(`${label}: median ${sorted[Math.floor(sorted.length / 2)]} ms, of ${sorted.join(', ')} (seed ${SEED})`);
}

test('the last digit of a spoken number, until the thing is ready to roll', async () => {
  for (const rooms of [10, 100]) {
    const [gm, player] = await tableWith(rooms);
    const phone = await newRig(await backUp(player));
    for (const [kind, screen] of Object.entries({ carcass: 'Dissect', route: 'Climb' })) {
      const samples = [];
      for (const { id, name } of await gm.read((reader) => reader.list(kind, undefined, runs(5)))) {
        const { number } = await gm.thing('number', id);
        await inNewTab(phone, phone.site.url, async (tab) => {
          await tab.tap(screen, 'Enter a number', ...number.slice(0, -1));
          samples.push(await timeTap(tab, tab.button(number.at(-1)), 'dialog[open]', { until: 'gone' }));
          await tab.sees(name);
        });
      }
      report(`The last digit of a ${kind}’s number, with ${rooms * 2} things sent ahead`, samples);
    }
    await phone.remove();
  }
});

test('an invite with a ten-room level sent ahead, from the tap on Join a game until it is read', async () => {
  const [played] = await tableWith(10);
  const gm = await newRig(await backUp(played));
  await gm.page.goto(gm.site.url);
  console.log(`The invite is ${parsePacked(await copyInvite(gm))[0].bytes.length} bytes`);
  const samples = [];
  for (let run = 0; run < runs(3); run++) {
    const player = await newRig();
    await fitCamera(player, 90);
    await gm.visit('sync/invite');
    await show(gm, player);
    await gm.tap('Dissect');
    await inNewTab(player, player.site.url, async (tab) => {
      await tab.tap('Sync');
      samples.push(await timeTap(tab, tab.button('Join a game'), '.dock-action'));
      await tab.button('New character').waitFor();
    });
    await player.remove();
  }
  await gm.remove();
  report('Reading an invite with a ten-room level sent ahead', samples);
});
