import 'fake-indexeddb/auto';
import { expect } from '@playwright/test';
import { formatPacked } from '../../src/exchange/packed';
import { packCode } from '../../src/sync/code';
import { inviteOf, newTable } from '../../tests/support/game';
import { film, pointAt } from './camera';

const codeAsText = async (code) => formatPacked({ version: 2, bytes: await packCode(code) });

/** The invite to a game that is played below the screens. */
export async function strangersInvite() {
  const [gm] = await newTable(['Vex', 'Moth']);
  return codeAsText(await inviteOf(gm));
}

export const wordsOn = (phone) => phone.page.getByLabel('Sync words', { exact: true });

/** What a phone says of another that it has read. */
export const visitFrom = (phone, name) =>
  phone.page.locator('section', { has: phone.page.getByRole('heading', { name: `From ${name}` }) });

export async function startAsGm(phone, answer = 'Keep secrets on my phone') {
  await phone.tap('Sync', 'Start a game', 'I am the GM', answer, 'Start');
  await expect(wordsOn(phone)).toBeVisible();
}

/** Unfolds the text and file controls, unless they are showing. */
async function withoutCamera(phone) {
  if ((await phone.button('No camera').getAttribute('aria-expanded')) === 'false') await phone.tap('No camera');
}

export async function openCodeFile(phone, text) {
  await withoutCamera(phone);
  await phone.upload('Open a file', text);
}

export async function copyCode(phone) {
  await withoutCamera(phone);
  await phone.page.evaluate(() => navigator.clipboard.writeText(''));
  await phone.tap('Copy as text');
  const clipboard = () => phone.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(clipboard).not.toBe('');
  return clipboard();
}

export async function pasteCode(phone, text) {
  await withoutCamera(phone);
  await phone.type('Paste a code', text);
  await phone.tap('Read code');
}

export async function copyInvite(member) {
  await member.visit('sync/invite');
  await member.sees('No Bismuth yet?');
  return copyCode(member);
}

export async function joinAsNew(phone, name) {
  await phone.tap('New character');
  await phone.type('Name', name);
  await phone.tap('Join');
  await phone.sees('You are in');
}

export async function joinByText(phone, member, name) {
  await phone.tap('Sync');
  await pasteCode(phone, await copyInvite(member));
  await joinAsNew(phone, name);
}

export async function expectInStep(hub, ...others) {
  for (const other of others) await expect(wordsOn(other)).toHaveText(await wordsOn(hub).innerText());
}

/** One pass: the first phone reads each of the others, and then they all read it. */
export async function syncByText(hub, ...others) {
  for (const phone of [hub, ...others]) {
    await phone.tap('Sync');
    await phone.sees('This phone’s words');
    await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText('Sync');
  }
  for (const other of others) {
    await pasteCode(hub, await copyCode(other));
    await expect(hub.page.getByLabel('Paste a code')).toHaveValue('');
  }
  const code = await copyCode(hub);
  for (const other of others) await pasteCode(other, code);
  await expectInStep(hub, ...others);
}

/** Films the code that a phone shows, once it has stopped changing, for another phone's camera. */
async function filmFor(reader, phone) {
  await expect(phone.page.locator('canvas.sync-code:not([aria-busy=true])')).toBeVisible();
  return film(phone, reader.camera.length);
}

export async function show(phone, ...readers) {
  const pictures = await filmFor(readers[0], phone);
  for (const reader of readers) pointAt(reader, pictures);
}

/** Runs the machine on screen, with the one die that a player calls out and the app's own `secret` ones. */
export async function operate(gm, called, ...secret) {
  await gm.loadDice(...secret);
  await gm.tap('Operate');
  await gm.keyIn(/^Operator: /, called);
  await gm.page.waitForFunction(() => window.loadedFaces.length === 0);
}
