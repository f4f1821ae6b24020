// The spectator view: a browser that watches 99 live wells, and 200 spectators on real sockets.
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { RULE_SETS } from '../src/game/index.ts';
import { COUNTDOWN, dialServer, RoomClient, readFromServer } from '../src/net/index.ts';
import { startServer } from '../src/server/server.ts';
import { serveCli } from '../tests/server/cli-process.ts';
import { scratchFolder } from '../tests/server/services.ts';
import { playedRoom, waitFor } from '../tests/server/watch-room.ts';
import { CLIENT_DIR, launchBrowser } from '../tests/support/chromium.ts';
import { METER } from '../tests/support/meter.ts';
import { UNPAINTED } from '../tests/support/painting.ts';
import { quantile, report } from './report.ts';

const SPECTATORS = 200;
const SECONDS = 10;
/** Garbage flows, but too little to knock anyone out while the room is measured. */
const attack = { clears: [0, 0, 1], spins: [0, 1], minis: [0], combos: [0], backToBack: 0, perfect: 0 };
const rules = { ...RULE_SETS.modern, attack };
const namesOf = (count) => Array.from({ length: count }, (_, n) => `Player ${n + 1}`);

async function watchCrowd() {
  const server = await serveCli();
  const browser = await launchBrowser();
  try {
    const room = await playedRoom(server.url, namesOf(99), { rules }, { level: 7, piecesPerSecond: 2 });
    room.host.request({ type: 'start' });
    for (const [layout, quality, painted = true] of [
      ['featured', 'low'],
      ['grid', 'low'],
      ['featured', 'high'],
      ['arena', 'low'],
      ['arena', 'high'],
      // With no pixels to fill, frames come as often as the main thread allows, as they would on a GPU.
      ['arena', 'low', false],
    ]) {
      const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' });
      if (!painted) await page.addInitScript(UNPAINTED);
      await page.addInitScript(METER);
      await page.goto(`${server.url}#/watch?layout=${layout}&quality=${quality}`);
      await page.waitForFunction(
        () => document.documentElement.dataset.phase === 'playing' && meter.draws > 100,
        null,
        { timeout: 120_000 },
      );
      // A new round for each, since within a minute even this much garbage tells.
      room.host.request({ type: 'restart' });
      await sleep(COUNTDOWN + 2000);
      await page.evaluate(() => Object.assign(meter, { frames: [] }));
      await sleep(SECONDS * 1000);
      const frames = await page.evaluate(() => meter.frames);
      const live = Number(await page.getAttribute('[data-stat=standing]', 'data-value'));
      await page.close();
      const name = (figure) => `${layout}, ${quality}${painted ? '' : ', no pixels'}: ${figure}`;
      const scripts = frames.map(({ script }) => script);
      report(name('live wells'), live, '', { atLeast: 99 });
      report(name('frames a second'), frames.length / SECONDS);
      report(name('most draw calls'), Math.max(...frames.map(({ draws }) => draws)), '', { atMost: 100 });
      report(name('most triangles'), Math.max(...frames.map(({ triangles }) => triangles)), '', {
        atMost: 600_000,
      });
      // Software rendering at high leaves so few frames that each holds many frames' worth of play.
      report(
        name(`script a frame, median of ${frames.length}`),
        quantile(scripts, 0.5),
        'ms',
        quality === 'low' ? { atMost: 3 } : {},
      );
    }
    room.close();
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** The server runs in this process, so that the very buffers that it hands its sockets can be counted. */
async function shareEncodings() {
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    clientDir: CLIENT_DIR,
    data: scratchFolder(),
  });
  const room = await playedRoom(server.url, namesOf(2), { rules });
  const options = { dial: dialServer(server.url), now: () => performance.now(), ownWellOnly: true };
  const entry = { type: 'watch', key: room.host.watchKey };
  const spectators = Array.from({ length: SPECTATORS }, () => new RoomClient(entry, options));
  for (const spectator of spectators) spectator.update();
  await waitFor(() => spectators.every(({ state }) => state));

  const { send } = WebSocket.prototype;
  const encodings = new Set();
  WebSocket.prototype.send = function (frame, ...rest) {
    // Colyseus puts two bytes before a message.
    if (this._isServer && readFromServer(frame.subarray(2)).type === 'relay') encodings.add(frame);
    return send.call(this, frame, ...rest);
  };
  room.host.request({ type: 'start' });
  await sleep(SECONDS * 1000);
  room.host.request({ type: 'abort' });
  await waitFor(() => spectators.every(({ state }) => state.phase === 'lobby'));
  WebSocket.prototype.send = send;

  const relays = Math.min(...spectators.map(({ traffic }) => traffic.relaysIn.total));
  report(`relays that each of ${SPECTATORS} spectators received`, relays, '', { atLeast: 50 });
  report('encodings for each relay', encodings.size / relays, '', { atMost: 1 });
  for (const spectator of spectators) spectator.leave();
  room.close();
  await server.close();
}

await shareEncodings();
await watchCrowd();
