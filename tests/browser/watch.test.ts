import { expect, onTestFinished } from 'vitest';
import { standardSettings } from '../../src/net/index.ts';
import { runCli, serveCli } from '../server/cli-process.ts';
import { connect, creating, joining, until } from '../server/live-client.ts';
import { press, topOut } from '../server/simulation.ts';
import { action, CLIPBOARD, copyBy, test, untilPhase } from '../support/browser.ts';
import { WARP } from '../support/kiosk.ts';
import { contrastIn, pixelsOf } from '../support/screenshot.ts';

const SMALL = { viewport: { width: 480, height: 270 } };

async function serve() {
  const server = await serveCli();
  onTestFinished(() => server.stop());
  return server;
}

async function roomOfTwo(server, mode, firstTo) {
  const settings = { ...standardSettings(mode, true), firstTo };
  const host = await connect(server.url, { ...creating(), name: '<b>Ada</b>', settings });
  return [host, await connect(server.url, joining(host))];
}

const values = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.value ?? dataset.player)));
const sides = (page) => page.locator('.air-side bdi').allTextContents();
const inPlay = (client) => until(() => !client.round?.result && client.round?.own.game.time > 300);

/** Runs in the page: each piece of text that shows, and the box of its letters. */
function textBoxes() {
  const walker = document.createTreeWalker(document.querySelector('.air'), NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const range = new Range();
    range.selectNode(walker.currentNode);
    if (
      /\w/.test(data) &&
      parentElement.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !parentElement.closest('.countdown')
    )
      found.push({ text: data, box: range.getBoundingClientRect().toJSON() });
  }
  return found;
}

test('an overlay waits, shows a round, its card and its replay, and survives a reload and a referee', async ({
  open,
}) => {
  const server = await serve();
  const [host, guest] = await roomOfTwo(server, 'versus', 3);
  const page = await open(`${server.url}#/watch/${host.watchKey}?quality=low&hold=x`, SMALL);
  await page.locator('.waiting li', { hasText: '<b>Ada</b>' }).waitFor();
  expect(await page.textContent('.waiting [role=alert]')).toContain('hold');
  await page.evaluate(() => {
    window.cuts = [];
    const air = document.querySelector('.air');
    const note = () =>
      cuts.push(`${air.dataset.segment} ${air.querySelector('.winner h1')?.textContent ?? ''}`.trim());
    new MutationObserver(note).observe(air, { attributeFilter: ['data-segment'] });
  });
  host.request({ type: 'start' });
  await inPlay(guest);
  topOut(guest.round.own);
  await expect.poll(() => page.evaluate('cuts')).toEqual(['live', 'card <b>Ada</b>', 'replay', 'live']);

  await inPlay(host);
  press(host.round.own, 'hold', 'hard', 'hard');
  await page.reload();
  const behind = async () =>
    (await values(page, '.panel [data-stat=pieces]')).map(
      (pieces, seat) => [host, guest][seat].round.own.game.pieces - pieces,
    );
  await expect.poll(behind).toEqual([0, 0]);
  expect([await sides(page), await values(page, '[data-stat=series]')]).toEqual([
    ['<b>Ada</b>', 'Guest'],
    [1, 0],
  ]);
  expect([
    await page.locator('button:visible, .sound-prompt:visible').count(),
    host.state.members.length,
  ]).toEqual([0, 2]);
  expect(await page.content()).not.toContain(host.player.code);

  host.request({ type: 'swap' });
  host.request({ type: 'score', member: guest.player.id, wins: 2 });
  await expect.poll(() => sides(page)).toEqual(['Guest', '<b>Ada</b>']);
  await expect.poll(() => values(page, '[data-stat=series]')).toEqual([2, 1]);
  expect(await values(page, '.panel')).toEqual([1, 0]);
  const response = await fetch(`${server.url}api/standings?key=${host.watchKey}`);
  expect(response.headers.get('access-control-allow-origin')).toBe('*');
  expect(await response.json()).toMatchObject({
    round: 2,
    swapped: true,
    players: [{ wins: 1 }, { wins: 2 }],
  });
  expect((await fetch(`${server.url}api/standings?key=${host.player.code}`)).status).toBe(404);
  host.request({ type: 'abort' });
  await page.waitForSelector('.waiting li');
});

test('a transparent Duel with bloom is clear away from its wells, and its clock, gap and text read on any background', async ({
  open,
}) => {
  const server = await serve();
  const [host] = await roomOfTwo(server, 'duel', 1);
  const page = await open(`${server.url}#/watch?quality=high&background=transparent`, { init: WARP });
  host.request({ type: 'start' });
  await inPlay(host);
  press(host.round.own, 'hard');
  await expect.poll(async () => (await values(page, '[data-stat=gap]'))[0]).toBeGreaterThan(0);
  expect(await page.textContent('[data-stat=clock]')).toMatch(/^(0:\d\d|1:00)$/);
  await page.evaluate('warp.hold(); warp.run(1000, 250)');
  let pixels = null;
  const alphaAt = ([x, y]) => pixels.at(x * pixels.width, y * pixels.height)[3];
  const alphaOfWell = async () => {
    await page.evaluate('warp.painting = true; warp.run(1)');
    pixels = await pixelsOf(page);
    return alphaAt([0.26, 0.6]);
  };
  await expect.poll(alphaOfWell, { timeout: 90_000 }).toBeGreaterThan(200);
  expect(
    [
      [0.01, 0.01],
      [0.99, 0.99],
      [0.5, 0.98],
      [0.01, 0.5],
    ].map(alphaAt),
  ).toEqual([0, 0, 0, 0]);

  const texts = await page.evaluate(textBoxes);
  expect(texts.length).toBeGreaterThan(10);
  for (const grey of [0, 128, 255]) {
    const faint = texts.filter(({ box }) => contrastIn(pixels, box, grey) < 3);
    expect(faint, `over a grey of ${grey}`).toEqual([]);
  }
});

test('without a key it outlives a restart, takes pins, tells of knock-outs, and shows the present after a time unseen', async ({
  open,
}) => {
  const first = await serve();
  const page = await open(`${first.url}#/watch?quality=low&layout=featured&pin=3`, SMALL);
  await roomOfTwo(first, 'versus', 1);
  await page.waitForSelector('.waiting li');
  await first.stop();
  const second = runCli(['--port', new URL(first.url).port]);
  onTestFinished(() => second.stop());
  await second.printed(/http:/);
  const [host, guest] = await roomOfTwo(first, 'versus', 1);
  host.request({ type: 'addBots', level: 1, count: 10 });
  host.request({ type: 'start' });
  await untilPhase(page, 'playing');
  expect([(await values(page, '.panel.full'))[0], await page.locator('.panel').count()]).toEqual([2, 12]);
  await page.click('[data-player="7"] [data-action=pin]');
  await expect.poll(() => values(page, '.panel.full')).toEqual([2, 7]);
  expect(page.url()).toContain('pin=3%2C8');
  topOut(guest.round.own);
  await page.locator('.air-feed [data-out="1"]', { hasText: 'Guest' }).waitFor({ state: 'attached' });

  // As OBS does to a source that is out of the scene.
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => {
      window.resume = () => {
        window.requestAnimationFrame = request;
        return new Promise((done) => request((time) => done(frame(time))));
      };
    };
  });
  await expect.poll(() => page.evaluate(() => 'resume' in window)).toBe(true);
  const unseenUntil = host.round.own.game.time + 3000;
  await until(() => host.round.own.game.time > unseenUntil);
  const clock = await page.evaluate(
    `resume().then(() => document.querySelector('[data-stat=clock]').dataset.value)`,
  );
  expect(Number(clock)).toBeGreaterThan(unseenUntil - 2000);
});

test('streamer mode keeps the code out of the page, title and address, and the host referees', async ({
  open,
}) => {
  const server = await serve();
  const page = await open(`${server.url}#/room/new?quality=low&streamer&first=2`, { ...SMALL, ...CLIPBOARD });
  await untilPhase(page, 'lobby');
  const code = (await copyBy(page, 'copy-link')).split('/').at(-1);
  const onScreen = async () => `${await page.content()} ${page.url()}`.toUpperCase().includes(code);
  const guest = await connect(server.url, { type: 'join', name: 'Guest', code });
  expect(guest.state.settings.listed).toBe(false);
  guest.request({ type: 'chat', text: `Join ${code.toLowerCase()}!` });
  await page.getByText('Join •••••!').waitFor();
  await page.reload();
  await action(page, 'start').waitFor();
  expect([await onScreen(), await page.locator('.qr-code').count()]).toEqual([false, 0]);
  await action(page, 'start').click();
  await untilPhase(page, 'playing');
  expect(await onScreen()).toBe(false);

  await page.keyboard.press('Escape');
  await action(page, 'broadcast').click();
  await page.getByRole('spinbutton', { name: 'Spectator delay' }).press('ArrowRight');
  await page.getByRole('spinbutton', { name: /Guest/ }).press('ArrowRight');
  await page.getByRole('switch', { name: 'Swap sides on air' }).click();
  await page.getByRole('switch', { name: 'Streamer mode' }).click();
  expect(page.url()).toContain(code);
  await action(page, 'abort-round').click();
  await untilPhase(page, 'lobby');
  await expect
    .poll(() => guest.state)
    .toMatchObject({ phase: 'lobby', delay: 5, swapped: true, members: [{ wins: 0 }, { wins: 1 }] });
});

test('the builder makes a link, keeps its choices through a reload, and previews it live', async ({
  open,
}) => {
  const server = await serve();
  const [host] = await roomOfTwo(server, 'versus', 1);
  host.request({ type: 'start' });
  const page = await open(`${server.url}#/broadcast/${host.watchKey}?quality=low`, CLIPBOARD);
  await page.getByRole('button', { name: 'One well' }).press('Enter');
  await page.getByRole('textbox', { name: 'Pinned players' }).fill('guest');
  await page.getByRole('spinbutton', { name: 'Background' }).press('ArrowRight');
  await page.getByRole('switch', { name: 'Names' }).click();
  await page.reload();
  expect(await copyBy(page, 'copy-link')).toBe(
    `${server.url}#/watch/${host.watchKey}?layout=single&pin=guest&hide=names&background=transparent&quality=low`,
  );
  const preview = page.frameLocator('iframe');
  await preview.locator('[data-hide=names] .panel[data-player="1"]').waitFor();
  expect([await preview.locator('.panel').count(), await preview.locator('.name:visible').count()]).toEqual([
    1, 0,
  ]);
  expect(await preview.locator('.air').innerHTML()).not.toMatch(/Ada|Guest/);
});
