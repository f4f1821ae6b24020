import { readFileSync } from 'node:fs';
import { expect, onTestFinished, vi } from 'vitest';
import { readReplay } from '../../src/game/index.ts';
import { serveCli } from '../server/cli-process.ts';
import { connect, creating, until } from '../server/live-client.ts';
import { phaseOf, stat, test, untilPhase } from '../support/browser.ts';
import { INSECURE_HOST } from '../support/chromium.ts';

const SMALL = { viewport: { width: 480, height: 300 } };

async function serve() {
  vi.stubEnv('NODE_OPTIONS', '--import ./tests/support/leaping-clock.js');
  const server = await serveCli().finally(vi.unstubAllEnvs);
  onTestFinished(() => server.stop());
  return {
    ...server,
    link: (route) => `${server.url}#/${route}?quality=low`,
    /** Clients follow at their next ping, as they do after their machine has slept. */
    leap: (ms) => server.child.stdin.write(String(ms)),
  };
}

const click = (page, action) => page.click(`[data-action=${action}]`);
const readValue = (page, selector) => page.locator(selector).first().getAttribute('data-value');
const seatStat = async (page, seat, name) =>
  Number(await readValue(page, `.panel[data-player="${seat}"] [data-stat=${name}]`));
const alertWith = (page, words) => page.locator('[role=alert]', { hasText: words }).waitFor();

/** Presses again if a press is lost, as it is when a loaded machine stalls and the server takes the well over. */
async function dropUntil(page, done) {
  await expect
    .poll(async () => (await done()) || page.keyboard.press('Space'), { timeout: 90_000 })
    .toBe(true);
}

/** Every figure of both wells, as one page shows them. */
function figures(page) {
  const names = ['place', 'score', 'pieces', 'lines', 'time'];
  return Promise.all([0, 1].map((seat) => Promise.all(names.map((name) => seatStat(page, seat, name)))));
}

test('two browsers, one on an insecure origin, play a Versus and then a Duel', async ({ open }) => {
  const server = await serve();
  const host = await open(server.link('room/new'), SMALL);
  await untilPhase(host, 'lobby');
  const code = await readValue(host, '[data-stat=room]');
  expect(host.url()).toBe(server.link(`room/${code}`));
  const guest = await open(server.link('online').replace('127.0.0.1', INSECURE_HOST), SMALL);
  expect(await guest.evaluate(() => isSecureContext)).toBe(false);
  await guest.getByLabel('Your name').fill('<i>Ada</i>');
  await guest.click(`[data-room="${code}"]`);
  await guest.getByRole('textbox', { name: 'Chat' }).fill('<img src=x> 你好');
  await guest.keyboard.press('Enter');
  await host.getByRole('log').getByText('<img src=x> 你好').waitFor();
  expect(await host.textContent('.members [data-player="2"] bdi')).toBe('<i>Ada</i>');
  const both = (act) => Promise.all([host, guest].map(act));

  await click(guest, 'ready');
  await host.waitForSelector('[data-action=decline]');
  await click(host, 'ready');
  await both((page) => untilPhase(page, 'playing'));
  await dropUntil(host, async () => (await seatStat(guest, 0, 'pieces')) > 0);
  await host.keyboard.press('KeyP');
  await host.keyboard.press('KeyR');
  expect(await phaseOf(host)).toBe('playing');
  await dropUntil(guest, async () => (await phaseOf(guest)) === 'over');
  await both((page) => page.waitForSelector('.match-results'));
  expect(await both((page) => page.textContent('.match-results h1'))).toEqual(['You win', 'You lose']);
  const versus = await figures(host);
  await expect.poll(() => figures(guest)).toEqual(versus);

  const [download] = await Promise.all([guest.waitForEvent('download'), click(guest, 'save-replay')]);
  const replay = readReplay(readFileSync(await download.path()));
  expect(replay.names[1]).toBe('<i>Ada</i>');
  expect(replay.rounds[0].wells.map(({ time }) => time)).toEqual(versus.map((well) => well.at(-1)));

  await click(host, 'lobby');
  await host.getByRole('spinbutton', { name: 'Mode' }).press('ArrowRight');
  await click(host, 'start');
  await both((page) =>
    page.waitForSelector('html[data-phase=playing] [data-mode=duel]', { state: 'attached' }),
  );
  await dropUntil(guest, async () => (await seatStat(host, 1, 'score')) > 0);
  server.leap(57_000);
  await both((page) => page.waitForSelector('.match-results'));
  expect(await both((page) => page.textContent('.match-results h1'))).toEqual(['You lose', 'You win']);
  await expect.poll(() => figures(guest)).toEqual(await figures(host));
  expect(await stat(host, 'time')).toBe(60_000);
});

test("the host's rules reach the other members, and a preset brings them back after a reload", async ({
  open,
}) => {
  const server = await serve();
  const page = await open(`${server.link('room/new')}&rules=league&first=3&winby=2`, SMALL);
  await untilPhase(page, 'lobby');
  const guest = await connect(server.url, {
    type: 'join',
    code: await readValue(page, '[data-stat=room]'),
    name: 'Guest',
  });
  const untilRules = (rules) =>
    expect.poll(() => guest.state.settings).toMatchObject({ rules, winByTwo: true });
  await click(page, 'rules');
  await page.getByRole('spinbutton', { name: 'Surge' }).press('ArrowLeft');
  await untilRules({ name: 'league', surgeFrom: 4 });
  await page.getByRole('textbox', { name: 'Name of the preset' }).fill('Finals');
  await page.keyboard.press('Enter');
  await click(page, 'reset-rules');
  await untilRules({ surgeFrom: 5 });

  await page.reload();
  await click(page, 'rules');
  await click(page, 'use-preset');
  await untilRules({ surgeFrom: 4 });
  await click(page, 'delete-preset');
  await click(page, 'confirm-delete-preset');
  expect(await page.locator('.presets li').count()).toBe(0);
});

test('a player takes garbage from a bot, keeps the seat through a reload, and is told when the server stops', async ({
  open,
}) => {
  const server = await serve();
  const host = await connect(server.url, creating());
  const page = await open(server.link(`room/${host.player.code}`), SMALL);
  await untilPhase(page, 'lobby');
  host.request({ type: 'addBots', level: 10, count: 1 });
  host.request({ type: 'start' });
  host.leave();
  await untilPhase(page, 'playing');
  await expect.poll(() => stat(page, 'garbage'), { timeout: 60_000 }).toBeGreaterThan(0);

  await page.reload();
  await page.waitForSelector('.panel[data-self][data-player="1"]', { state: 'attached' });
  expect(await page.locator('.panel').count()).toBe(3);
  await page.keyboard.press('F3');
  await expect
    .poll(async () => Number(await readValue(page, '.diagnostics [data-stat=drawCalls]')))
    .toBeGreaterThan(0);
  expect(await page.textContent('.diagnostics ol')).toContain('round 1 joined');

  await server.stop();
  await alertWith(page, 'The server has shut down');
  await page.waitForSelector('[data-action=sprint]');
});

test('a watch link shows the round with no seat and no code, and each way to be turned away has its message', async ({
  open,
}) => {
  const server = await serve();
  const host = await connect(server.url, creating(false));
  host.request({ type: 'addBots', level: 6, count: 2 });
  host.request({ type: 'start' });
  const page = await open(server.link(`watch/${host.watchKey}`), SMALL);
  await expect.poll(() => seatStat(page, 2, 'score')).toBeGreaterThan(50);
  expect([await page.locator('[data-self]').count(), host.state.members.length]).toEqual([0, 3]);
  expect(await page.content()).not.toContain(host.player.code);

  await page.goto(server.link('room/WRONG'));
  await alertWith(page, 'No room has this code');
  host.request({ type: 'addBots', level: 1, count: 96 });
  await expect.poll(() => host.state.members.length).toBe(99);
  await page.getByRole('textbox', { name: 'Room code' }).fill(` ${host.player.code.toLowerCase()}`);
  await page.keyboard.press('Enter');
  await alertWith(page, 'This room is full');
  await page.route('**/api/enter', (route) => route.continue({ postData: '{"version":"0.0"}' }));
  await page.locator('[data-action=quick-play]').press('Enter');
  await alertWith(page, 'a different version');
});

test("a streamer's rated match keeps its code hidden, shows the chat, and asks before Back leaves it", async ({
  open,
}) => {
  const server = await serve();
  const host = await connect(server.url, { ...creating(false), secret: 'a'.repeat(32) });
  const { code } = host.player;
  const noClipboard = 'delete Navigator.prototype.clipboard; document.execCommand = () => false';
  const init = [
    "localStorage['stackglow.streamer'] = 'on'; localStorage['stackglow.name'] ??= 'Ada'",
    noClipboard,
  ];
  const page = await open(server.link('online'), { ...SMALL, init });
  const name = page.getByLabel('Your name');
  await name.focus();
  await page.keyboard.press('End');
  for (const _ of 'Ada') await page.keyboard.press('Backspace');
  const box = page.getByRole('textbox', { name: 'Room code' });
  await box.fill('WRONG');
  expect(await name.inputValue()).toBe('Ada');
  expect(await box.evaluate((input) => getComputedStyle(input).webkitTextSecurity)).toBe('disc');
  await page.keyboard.press('Enter');
  await alertWith(page, 'No room has this code');
  expect(await box.inputValue()).toBe('WRONG');
  await page.evaluate(
    "addresses = []; addEventListener('hashchange', ({ newURL }) => addresses.push(newURL))",
  );
  await box.fill(code);
  await page.keyboard.press('Enter');
  await untilPhase(page, 'lobby');
  await click(page, 'copy-link');
  await alertWith(page, 'would not copy');

  host.request({ type: 'rename', name: code });
  host.request({ type: 'ready' });
  await click(page, 'ready');
  await page.waitForSelector('[data-stat=rated]');
  host.request({ type: 'chat', text: `join ${code}` });
  await page.locator('.chat-ticker').getByText('join •••••').waitFor();
  expect(`${await page.content()} ${await page.evaluate('addresses')}`).not.toContain(code);

  await page.goBack();
  await click(page, 'stay');
  expect([new URL(page.url()).hash, host.state.members.length]).toEqual(['#/room/hidden', 2]);
  await page.goBack();
  await click(page, 'leave');
  await until(() => host.round.result);
  expect(host.heard('stored')[0].rating).toEqual({ before: 1500, after: 1581 });
});

test('on a static host a link to a room leads to an explanation, until a server answers', async ({
  open,
}) => {
  const page = await open('#/room/new?quality=low', SMALL);
  await alertWith(page, 'Solo play and local matches work');
  expect(await phaseOf(page)).toBe('menu');
  expect(await page.locator('[data-action=quick-play]').count()).toBe(0);
  const json = { version: '', name: '', addresses: [], lan: false, rooms: [] };
  await page.route('**/api/server', (route) => route.fulfill({ json }));
  await page.waitForSelector('[data-action=quick-play]');
});
