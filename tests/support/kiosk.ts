import { UNPAINTED } from './painting.ts';

// Shared by the kiosk's browser tests, its soak and its screenshots.

/**
 * An init script. After `warp.hold()` the page's clock stands still and frames come only from
 * `warp.run(ms, step)`, so that minutes of play take moments and a slow machine changes nothing.
 * Frames are prepared in full, but their pixels are drawn only while `warp.painting` is set.
 */
export const WARP = `(() => {
  const realNow = performance.now.bind(performance);
  const realFrame = requestAnimationFrame.bind(window);
  const channel = new MessageChannel();
  const task = () => new Promise((done) => { channel.port1.onmessage = done; channel.port2.postMessage(0); });
  let now = null;
  let waiting = [];
  const frame = () => {
    for (const callback of waiting.splice(0)) {
      try { callback(performance.now()); } catch (error) { reportError(error); }
    }
  };
  performance.now = () => now ?? realNow();
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => performance.now() });
  window.requestAnimationFrame = (callback) => {
    if (now === null && waiting.length === 0) realFrame(() => now === null && frame());
    return -waiting.push(callback);
  };
  ${UNPAINTED}
  window.warp = {
    set painting(on) { window.painting = on; },
    hold: () => { now ??= realNow(); },
    async run(ms, step = 500) {
      for (const end = now + ms; now < end; await task()) {
        now = Math.min(end, now + step);
        frame();
      }
    },
  };
})()`;

/** Stops the clock of a page that was opened with WARP, once the attract loop is up. Returns what moves it on. */
export async function holdClock(page) {
  await page.waitForSelector('.kiosk-attract');
  await page.evaluate('warp.hold()');
  return (ms, step = 500) => page.evaluate(`warp.run(${ms}, ${step})`);
}

/** Runs in the page: puts rows into the kiosk's database, which the kiosk has made. */
const write = ([stores, database]) =>
  new Promise((done) => {
    const opening = indexedDB.open(database);
    opening.onsuccess = () => {
      const change = opening.result.transaction(Object.keys(stores), 'readwrite');
      for (const name in stores) for (const row of stores[name]) change.objectStore(name).put(row);
      change.oncomplete = () => done(opening.result.close());
    };
  });

/** Gives the kiosk these `scores` and `settings` rows, and starts it again. */
export async function stock(page, stores, database = 'stackglow-kiosk') {
  await page.waitForSelector('.kiosk');
  await page.evaluate(write, [stores, database]);
  await page.reload();
}

export function storedRows(page, store, database = 'stackglow-kiosk') {
  return page.evaluate(
    ([store, database]) =>
      new Promise((done) => {
        const opening = indexedDB.open(database);
        opening.onsuccess = () => {
          const reading = opening.result.transaction(store).objectStore(store).getAll();
          reading.onsuccess = () => done(reading.result);
          opening.result.close();
        };
      }),
    [store, database],
  );
}

/** Presses ← → until the card is lit, and takes it. */
export async function takeCard(page, id, press = (key) => page.keyboard.press(key)) {
  const card = page.locator(`.kiosk-cards [data-action=${id}]`);
  for (let n = 0; n < 9 && (await card.getAttribute('aria-current')) !== 'true'; n++)
    await press('ArrowRight');
  await press('Enter');
}

/** From the attract loop or a result, through these cards and the countdown. */
export async function startGame(page, run, cards, press = (key) => page.keyboard.press(key)) {
  if ((await page.locator('.kiosk-cards').count()) === 0) await press('Enter');
  for (const card of cards) await takeCard(page, card, press);
  while ((await page.evaluate('document.documentElement.dataset.phase')) !== 'playing') await run(1000, 1000);
}

/** Presses `drop` until the game is over, and waits for its result. */
export async function topOut(page, run, drop) {
  while ((await page.evaluate('document.documentElement.dataset.phase')) === 'playing') {
    await drop();
    await run(1);
  }
  await run(3000, 1500);
}

/** Runs the attract loop on from its start to its first table. A replay of the duel may come before that. */
export async function untilTables(page, run) {
  await run(26_000, 13_000);
  if (await page.locator('[data-slide=replay]').count()) await run(5000, 5000);
}
