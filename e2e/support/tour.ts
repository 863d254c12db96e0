import { expect } from '@playwright/test';
import { openCodeFile, strangersInvite } from './game';

const LONG_NAME = 'Bartholomew-Maximilian-Featherstonehaugh of the Ninth Cistern'.slice(0, 60);

async function tourPrep(phone, { screen, peek, stop }) {
  await screen('prep', 'Slag heap');
  await peek('Edit Slag heap', 'Room number');
  await peek(/^Copy, save or finish/, 'Edit as text');
  await phone.tap('Types');
  await peek('Edit every gun drone', 'Major component');
  await screen('paste', 'Try the sample');
  await phone.tap('Try the sample');
  await stop('notes preview', 'Updates your level');
}

/** Opens every screen and sheet of the example campaign, under long names, and calls `look` at each. */
export async function tour(phone, { gm }, look) {
  const stop = async (name, ready) => {
    await expect(phone.front).toContainText(ready);
    await look(name);
  };
  const peek = async (opener, ready) => {
    await phone.tap(opener);
    await expect(phone.page.getByRole('dialog').last()).toContainText(ready);
    await look(`sheet ${opener}`);
    await phone.submit('Close');
  };
  const screen = async (route, ready) => {
    await phone.visit(route);
    await stop(route, ready);
  };
  const renameBy = async (opener) => {
    await phone.tap(opener);
    await phone.type('Name', LONG_NAME);
    await look(`sheet ${opener}`);
    await phone.submit();
  };

  if (gm) await phone.tap('GM view');
  await stop('first launch', 'Stakes');
  await peek(/^Rename or switch/, 'Add and switch');
  await screen('more', 'Settings');
  await phone.tap(/^Example campaign/);
  await stop('log', 'Welcome');

  await screen('party', 'Rivet gun');
  await renameBy('Edit Moth');
  await phone.tap(/^Copper wire/);
  await phone.type('For', '200 sp and a rope');
  await stop('trade', 'come back with the trade');
  await peek('Stash', 'New place');
  await peek('Rename or describe', 'Description');
  await phone.submit('Close');
  await peek(/^Add an item/, 'Slots each');
  await phone.tap(/^Rivet gun/);
  await peek('Fix', 'Engineer');
  await phone.submit('Close');
  await stop('party with a long name', LONG_NAME);

  await screen('dissect', 'question to ask');
  await peek('Ask and note an answer', 'Ask about');
  if (gm) await peek('Overrule', 'Result');
  if (gm) await peek('Prepare a carcass', 'Major component');
  await phone.tap('Add a die to Major', 'Add a die to Questions', 'Real dice');
  await peek('Roll', 'Die 1 of');
  await phone.tap('Real dice');
  await phone.rollWith('Roll', 5, 5, 5, 5, 2);
  await stop('dissection result', '20 slots');
  await peek('1 unfinished', 'Old Rattler');
  await screen('guide', 'Guards the lift shaft');

  await screen('climb', 'is hanging');
  await peek('Situation changed', 'Feet up');
  await peek('Got out another way', 'far end');
  await peek('Routes', 'The overflow');
  await peek('Override', 'STR');
  await peek(/^Drop \d+ slots/, 'Carrying');
  await phone.tap('Try again');
  if (gm) await renameBy('Edit route');
  if (gm) await peek('Add a secret key', 'example');
  await phone.rollWith('Roll', 6, 4);
  await stop('climb result', 'Fell 30 ft');
  await phone.tap('New route', 'Pipe down', /^Poor/);
  await stop('pipe', 'Crawl');
  await phone.tap('Everyone climbs');
  await phone.rollWith('Roll', 6, 4);
  await stop('everyone climbs', 'climbers on');

  await screen('machines', 'Kerogenator');
  await peek('New machine', 'Frog squeezer');
  await phone.tap('New source, henge or core', 'Demon-core');
  await stop('new core', 'Spirit HD');
  await phone.submit('Close');
  await phone.tap(/^Pharmaceutical/);
  if (gm) await renameBy('Edit');
  await peek(/^Fed/, 'What goes in');
  await peek(/^Nearby/, 'Unnamed others');
  if (gm) await peek('Connect', 'Its own supply');
  await peek('Repair', 'Engineer');
  await phone.rollWith('Operate', 6, 6, 6, 6, 3, 4, 4, 6, 1);
  await stop('catastrophe', 'Breach');

  if (gm) await tourPrep(phone, { screen, peek, stop });

  await screen('dice', 'Noises');
  await phone.tap('Roll');
  await stop('tray result', 'average');
  await screen('tables', 'Your tables');
  await screen(gm ? 'table/major' : 'table/minor', 'no gaps');
  await peek('Paste or open a table', 'Table text');
  await screen('table/new', 'no rows');
  await phone.tap('Paste or open a table');
  await phone.type('Table text', `d2,${LONG_NAME},Mood\n1,2d6 rats,Hungry\n2,A ghost,`);
  await phone.tap('Preview');
  await stop('which columns', 'Roll each');
  await phone.submit(/^Roll each/);
  await phone.tap(/^Mood/);
  await stop('columns to roll', 'no row covers');
  await screen('rules/machines', 'Catastrophes');
  await screen('house', 'The ninth row');
  await screen('log', 'Rolled');
  await phone.tap(/ ran /, 'Filters');
  await stop('open entry and filters', 'Operator die');
  await screen('recap', 'Where we left off');
  await screen('campaigns', 'New campaign');
  await renameBy('Rename Example: the Sump');
  await peek('Delete My campaign', 'no undo');
  await screen('check', 'A trial record');
  await screen('backup', 'Last backup');
  await phone.tap('Save a backup');
  await stop('backup made', 'GM secrets');

  await screen('sync', 'Start a game');
  await screen('sync/join', 'No camera');
  await openCodeFile(phone, await strangersInvite());
  await phone.tap('Bring my log too', 'New character');
  await stop('who are you', 'Who are you?');
  await screen('game', 'Whose phone');
  await phone.tap('I am the GM');
  await stop('start a game', 'not a lock');
  await phone.tap('Allow sealed prep', 'Start');
  await phone.sees('This phone’s words');
  await phone.tap('No camera');
  await stop('sync', 'Copy as text');
  await openCodeFile(phone, await strangersInvite());
  await stop('another game', 'another game');
  await screen('sync/show', 'Read their codes too');
  await screen('sync/invite', 'No Bismuth yet?');
  await screen('game', 'This phone');
  await peek('Change seat', 'In the party');
}
