import { test } from '@playwright/test';
import { parsePacked } from '../../src/exchange/packed';
import { fitCamera, pointAt } from '../support/camera';
import { generateCampaign, generateGame } from '../support/campaign';
import { copyInvite, joinAsNew, openCodeFile, show, startAsGm, syncByText } from '../support/game';
import { inNewTab, newRig, timeTap } from './rig';

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 3);
const SIZES = (process.env.SIZES ?? '100,10000').split(',').map(Number);
const JOINED_SIZE = 1500;

function report(label, samples) {
  const sorted = samples.map(Math.round).toSorted((first, second) => first - second);
  console.log(`${label}: median ${sorted[Math.floor(sorted.length / 2)]} ms, of ${sorted.join(', ')}`);
}

async function newGame(backup) {
  const gm = await newRig(backup);
  await gm.page.goto(gm.site.url);
  await startAsGm(gm);
  return gm;
}

async function newPlayer(filmLength) {
  const player = await newRig();
  await fitCamera(player, filmLength);
  return player;
}

/** In a fresh, slowed tab, which has been open for as long as people take to reach for a button. */
function afterLaunch(phone, work) {
  return inNewTab(phone, phone.site.url, async (tab) => {
    await tab.page.waitForTimeout(3000);
    return work(tab);
  });
}

async function timeRoutineCode(gm, player) {
  const before = (await player.stored()).length;
  await gm.tap('Dissect');
  for (let cut = 0; cut < 5; cut++) {
    await gm.rollWith('Roll', 1 + cut, 4);
    await gm.tap(/^Take /);
  }
  await gm.tap('Sync');
  await show(gm, player);
  for (const phone of [gm, player]) await phone.tap('Dissect');
  const took = await afterLaunch(player, (tab) => timeTap(tab, tab.button('Sync'), '.visitors .headlines'));
  const stored = (await player.stored()).length - before;
  if (stored < 10) throw new Error(`Only ${stored} entries arrived.`);
  pointAt(player);
  await syncByText(gm, player);
  return took;
}

test('a routine code with 10 new entries, from the tap on Sync until it is stored', async () => {
  const tables = [];
  for (const size of SIZES) {
    const [gm, player] = [await newGame((await generateCampaign(size, SEED)).backup), await newPlayer(30)];
    await player.tap('Sync');
    await openCodeFile(player, await copyInvite(gm));
    await joinAsNew(player, 'Ash');
    await syncByText(gm, player);
    for (const phone of [gm, player]) await phone.tap('Dissect');
    tables.push({ size, gm, player, samples: [] });
  }
  // Sizes take turns, so that a slow spell of the computer falls on all of them.
  for (let run = 0; run < RUNS; run++) {
    for (const { gm, player, samples } of tables) {
      samples.push(await timeRoutineCode(gm, player));
      for (const phone of [gm, player]) await phone.tap('Dissect');
    }
  }
  for (const { size, gm, player, samples } of tables) {
    report(`A routine code at ${size} entries`, samples);
    await Promise.all([gm.remove(), player.remove()]);
  }
});

test('joining a game of 1,500 entries, from the tap on Join a game until the first screen', async () => {
  const gm = await newGame((await generateGame(JOINED_SIZE, SEED)).backup);
  console.log(`The invite is ${parsePacked(await copyInvite(gm))[0].bytes.length} bytes`);
  const [reading, storing] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const player = await newPlayer(180);
    await gm.visit('sync/invite');
    await show(gm, player);
    await gm.tap('Dissect');
    await afterLaunch(player, async (tab) => {
      await tab.tap('Sync');
      reading.push(await timeTap(tab, tab.button('Join a game'), '.dock-action'));
      await tab.tap('New character');
      await tab.type('Name', 'Ash');
      storing.push(await timeTap(tab, tab.button('Join'), '.trays'));
    });
    await player.remove();
  }
  await gm.remove();
  report('Reading the invite', reading);
  report('Storing it', storing);
  report(
    'Joining in all',
    reading.map((time, run) => time + storing[run]),
  );
});
