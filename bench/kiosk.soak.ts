// Plays paid kiosk games through the real screens and all the worlds, while the cabinet's server is killed and started
// again, and then an hour of the attract loop. The page's clock is driven by hand, its window is tiny, and one game in
// 25 is drawn down to its pixels; the sound and the heartbeats run in real time.
// SOAK_GAMES sets how many games, and SOAK_WARM_UP how many come before them, both in hundreds.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import themes from '../assets/themes.json';
import { sumOf } from '../src/net/arcade/books.ts';
import { OperatorClient } from '../src/net/arcade/venue-client.ts';
import { hashPin } from '../src/screens/kiosk/data/pin.ts';
import { runCli, serveCli } from '../tests/server/cli-process.ts';
import { launchBrowser } from '../tests/support/chromium.ts';
import { holdClock, stock, storedRows, WARP } from '../tests/support/kiosk.ts';
import { METER } from '../tests/support/meter.ts';
import { pairPage } from '../tests/support/venue.ts';
import { report } from './report.ts';

const GAMES = Number(process.env.SOAK_GAMES ?? 500);
const WARM_UP_GAMES = Number(process.env.SOAK_WARM_UP ?? 500);
/** A hundred games go once through the worlds, and end in the one where they began. */
const GAMES_A_WORLD = 100 / themes.length;
/** The server is away for the first half of each such span. */
const GAMES_AN_OUTAGE = 50;
/** Machine code counts as heap, and V8 goes on making more of it for hundreds of games. SOAK_NO_JIT=1 stops it. */
const NO_JIT = process.env.SOAK_NO_JIT ? ['--js-flags=--no-opt --no-maglev --no-sparkplug'] : [];

/** Runs in the page. Its visitors press keys at random, and know the kiosk only by what is on the screen. */
const VISITORS = `(() => {
  const TURNS = [['one', 'sprint'], ['one', 'marathon'], ['two', 'versus'], ['one', 'blitz'], ['one', 'versus'],
    ['one', 'dig'], ['two', 'duel'], ['one', 'jump'], ['one', 'duel'], ['one', 'journey'], ['one', 'beginner']];
  const HANDS = {
    one: [['Space', 'ArrowLeft', 'ArrowRight', 'KeyX', 'KeyC']],
    two: [['KeyW', 'KeyA', 'KeyD', 'KeyV', 'KeyQ'], ['ArrowUp', 'ArrowLeft', 'ArrowRight', 'Period', 'KeyL']],
  };
  const find = (selector) => document.querySelector(selector);
  const send = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
  const tap = (code) => { send('keydown', code); send('keyup', code); };
  const pick = (list) => list[Math.floor(Math.random() * list.length)];
  const until = async (selector, act, ms = 500) => {
    for (let tries = 0; !find(selector); tries++) {
      if (tries > 400) throw new Error('Stuck before ' + selector + ' at: ' + document.body.innerText);
      act?.();
      await warp.run(ms, ms);
    }
  };
  const take = async (id) => {
    await until('[data-action=' + id + '][aria-current=true]', () => tap('ArrowRight'), 1);
    tap('Enter');
    await warp.run(1);
  };
  const placePieces = (players) => {
    for (const [drop, ...moves] of [...HANDS[players], ...HANDS[players]]) {
      const move = pick(moves);
      for (const code of [pick(moves), move, move, move, move, drop]) tap(code);
    }
  };

  window.visitors = {
    games: 0,
    coins: 0,
    continues: 0,
    worlds: new Set(),
    /** Every coin bounces. */
    async insertCoin() {
      await warp.run(100);
      for (let n = 0; n < 3; n++) tap('Digit5');
      this.coins++;
    },
    async play() {
      const [players, mode] = TURNS[this.games % TURNS.length];
      warp.painting = this.games % 25 === 24;
      await this.insertCoin();
      await until('.kiosk-cards', () => tap('Enter'), 1);
      for (const id of [players, mode]) await take(id);
      if (find('.kiosk-cards')) await take(pick(['easy', 'fair', 'tough']));
      const playOut = async () => {
        await until('html[data-phase=playing]', null, 1000);
        this.worlds.add(document.documentElement.dataset.world);
        if (mode === 'jump') send('keydown', 'ArrowLeft');
        await until('html[data-phase=over]', () => placePieces(players), 1000);
        send('keyup', 'ArrowLeft');
        await until('.kiosk-result, .kiosk-continue, .kiosk-attract', null, 1200);
      };
      await playOut();
      if (find('.kiosk-continue') && this.games % 2 === 0) {
        await this.insertCoin();
        tap('Enter');
        this.continues++;
        await playOut();
      }
      await until('.kiosk-prompt', () => ['ArrowDown', 'Enter'].forEach(tap), 1);
      warp.painting = false;
      // Every fourth visitor walks away.
      if (++this.games % 4 === 0) await this.leave();
    },
    leave: () => until('.kiosk-attract', null, 20_000),
    toggleSilence() { return this.operate('sound', '[role=switch]'); },
    /** A world's shaders are linked in real time, which the driven clock would outrun. */
    async nextWorld() {
      const { dataset } = document.documentElement;
      const themes = ${JSON.stringify(themes.map(({ id }) => id))};
      await this.operate('look', '[data-swatch=' + (themes[themes.indexOf(dataset.theme) + 1] ?? themes[0]) + ']');
      for (let tries = 0; tries < 600 && dataset.world !== dataset.theme; tries++) {
        await new Promise((done) => setTimeout(done, 100));
        await warp.run(100);
      }
    },
    async operate(tab, field) {
      await this.leave();
      send('keydown', 'Enter');
      await until('.kiosk-pin', null, 2000);
      send('keyup', 'Enter');
      for (const digit of '2580') tap('Digit' + digit);
      for (const control of ['[data-tab=' + tab + ']', '.kiosk-operator ' + field, '[data-action=close]']) {
        await until(control, null, 1);
        find(control).click();
        await warp.run(1);
      }
    },
  };
})()`;

const data = mkdtempSync(join(tmpdir(), 'stackglow-soak-'));
let server = await serveCli(['--data', data]);
const { url } = server;
const operator = new OperatorClient(url, (await runCli(['key', '--data', data]).exited).stdout);
const browser = await launchBrowser(['--autoplay-policy=no-user-gesture-required', ...NO_JIT]);
try {
  const page = await browser.newPage({ viewport: { width: 192, height: 108 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  for (const script of [WARP, METER, VISITORS]) await page.addInitScript(script);
  await page.goto(`${url}#/kiosk?quality=low`);
  await stock(page, { settings: [{ version: 2, pinHash: hashPin('2580'), timeLimit: 60, price: 1 }] });
  await pairPage(page, url, operator, 'Soak');
  // As on a real cabinet, what loads on demand comes from the offline copy while the server is away.
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, {
    polling: 500,
    timeout: 120_000,
  });
  const run = await holdClock(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');

  const play = async (games) => {
    for (let game = 1; game <= games; game++) {
      if (game % GAMES_AN_OUTAGE === 1) await server.stop('SIGKILL');
      if (game % GAMES_AN_OUTAGE === GAMES_AN_OUTAGE / 2)
        server = await serveCli(['--data', data, '--port', new URL(url).port]);
      await page.evaluate('visitors.play()');
      if (game % GAMES_A_WORLD === 0) await page.evaluate('visitors.nextWorld()');
      if (game % 50 === 0)
        console.error(`  ${game} of ${games} games after ${Math.round(process.uptime())} s`);
    }
  };
  /** Always at the start of the attract loop and in silence, so that only what has leaked differs. */
  const sample = async () => {
    await page.evaluate('visitors.toggleSilence()');
    // The PIN's 5 is also the coin key, and a coin ends the silence for a moment of the driven clock.
    await run(2000);
    await wait(15_000);
    const heard = await page.evaluate('meter.frames.length = 0, meter.sounds.splice(0).length');
    // A chain of audio nodes is freed a link at a time.
    for (let pass = 0; pass < 6; pass++)
      await devtools.send('HeapProfiler.collectGarbage').then(() => wait(200));
    const { metrics } = await devtools.send('Performance.getMetrics');
    const objects = await page.evaluate('meter.objects');
    if (await page.evaluate('meter.sounds.length')) throw new Error('Notes were playing during a sample.');
    await page.evaluate('visitors.toggleSilence()');
    return { ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])), objects, heard };
  };
  const compare = (what, before, after) => {
    const growth = (name) => after[name] - before[name];
    report(`${what}: heap at the end`, after.JSHeapUsedSize / 1e6, 'MB');
    report(
      `${what}: growth in heap${NO_JIT.length ? ', with no JIT' : ''}`,
      (100 * growth('JSHeapUsedSize')) / before.JSHeapUsedSize,
      '%',
      {
        atMost: 5,
      },
    );
    report(`${what}: growth in GL objects, from ${before.objects}`, growth('objects'), '', { atMost: 0 });
    report(`${what}: growth in audio nodes, from ${before.AudioHandlers}`, growth('AudioHandlers'), '', {
      atMost: 0,
    });
    report(`${what}: growth in DOM nodes, from ${before.Nodes}`, growth('Nodes'), '', { atMost: 50 });
    report(`${what}: sounds started (counted up to 5,000)`, after.heard, '', { atLeast: 100 });
  };

  await play(WARM_UP_GAMES);
  await page.evaluate('visitors.leave()');
  await run(240_000);
  const warm = await sample();
  await play(GAMES);
  const played = await sample();
  compare(`${GAMES} games`, warm, played);
  report('Scores in the tables', (await storedRows(page, 'scores')).length, '', { atLeast: 40 });

  await run(3_600_000, 1000);
  compare('An hour of attract', played, await sample());

  const visitors = await page.evaluate('({ ...visitors, worlds: visitors.worlds.size })');
  const [cabinet] = (await operator.venue()).cabinets;
  const books = sumOf(await operator.books(cabinet.id));
  report('Worlds played in', visitors.worlds, '', { atLeast: themes.length });
  for (const [count, made] of Object.entries({
    coins: visitors.coins,
    plays: visitors.games,
    continues: visitors.continues,
  }))
    report(`The server's books: ${count}`, books[count], '', { atLeast: made, atMost: made });
  report('Credits left', cabinet.status.credits, '', { atMost: 0 });
  report('Games still in the queue', cabinet.status.queued, '', { atMost: 0 });
  for (const fault of cabinet.faults) console.error(fault);
  report('Faults, with games that the server refused', cabinet.faults.length, '', { atMost: 0 });
  for (const error of errors) console.error(error);
  report('Uncaught errors', errors.length, '', { atMost: 0 });
} finally {
  await browser.close();
  await server.stop();
  rmSync(data, { recursive: true });
}
