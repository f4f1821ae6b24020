import { readFileSync } from 'node:fs';
import { Bot, planMove } from '../../src/bot/index.ts';
import { makeFumen } from '../../src/game/fumen.ts';
import { createReplay, Round, RULE_SETS, recordRound, writeReplay } from '../../src/game/index.ts';
import { tap } from '../../tests/support/hands.ts';

// biome-ignore format: a picture
const STACK = [
  'LL........',
  'ZL.....S..',
  'ZZ.OO..SS.',
  'JZTOOJJJS.',
  'JTTTSSIJL.',
  'JJZSSOILL.',
  'IZZLLOIJL.',
  'GGGG.GGGGG',
  'GGGG.GGGGG',
];

/** The page's time moves only when `pass` says so, since software rendering is too slow to catch an effect. */
const HELD_TIME = `(() => {
  const request = requestAnimationFrame;
  window.held = 1000;
  performance.now = () => held;
  window.requestAnimationFrame = (callback) => request(() => callback(held));
  Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', { get: () => held });
})()`;

async function pass(page, ...steps) {
  for (const step of steps) {
    await page.evaluate((ms) => {
      window.held += ms;
      return new Promise(requestAnimationFrame);
    }, step);
  }
}

async function untilPlaying(page) {
  while ((await page.getAttribute('html', 'data-phase')) !== 'playing') await pass(page, 1000);
}

function botMatch(players) {
  const round = new Round({ mode: 'versus', rules: RULE_SETS.modern, seed: 3 }, players);
  const bots = round.seats.map((seat, seed) => new Bot(seat, { level: 6, seed, planner: planMove }));
  for (let time = 0; time < 45_000; time += 100) {
    for (const bot of bots) bot.update(time);
    for (const seat of round.seats) while (seat.takeAttack(time));
  }
  const names = bots.map((_, n) => `Bot ${n + 1}`);
  return Buffer.from(writeReplay(createReplay(names, [recordRound(round.seats)])));
}

async function showMoment(page, share) {
  await page.click('[data-action=step-on]');
  await page.getByRole('slider').fill(String(share * 200));
  await page.waitForFunction(
    () => document.documentElement.dataset.world === document.documentElement.dataset.theme,
  );
  await page.waitForTimeout(4000);
}

export default async function ({ open, save }) {
  const fumen = encodeURIComponent(makeFumen({ board: STACK, queue: 'ITSLOJZ', hold: 'L' }));
  let page = await open('#/?quality=high', { init: HELD_TIME });
  while (!(await page.getAttribute('html', 'data-world'))) await pass(page, 250);
  await pass(page, 250, 250, 250, 250, 250);
  await save(page, 'title');
  await page.evaluate((hash) => location.assign(hash), `#/marathon?theme=lantern&fumen=${fumen}`);
  await page.waitForTimeout(5000);
  await untilPlaying(page);
  await pass(page, 250, 250, 250);
  await page.addStyleTag({ content: '.captions { animation-duration: 600s } .countdown { display: none }' });
  await tap(page, 'cw right right right right');
  await pass(page, 250, 250);
  await tap(page, 'hard');
  await pass(page, 80, 100, 100, 100);
  await save(page, 'play');
  await page.close();

  page = await open(`#/practice?quality=medium&theme=abyss&fumen=${fumen}`);
  await page.waitForSelector('html[data-world=abyss]', { state: 'attached' });
  await page.getByRole('switch').first().click();
  await page.click('[data-action=start]');
  await page.waitForSelector('html[data-phase=playing]', { state: 'attached' });
  await tap(page, 'cw right right right right hard KeyH');
  await page.waitForTimeout(3000);
  await save(page, 'practice');

  const link = readFileSync('tests/fixtures/replays/sprint-link-v1.txt', 'utf8').trim();
  await page.evaluate((hash) => location.assign(hash), `#/replay?theme=aurora&data=${link}`);
  await showMoment(page, 0.45);
  await save(page, 'replay');

  await page.evaluate(() => location.assign('#/replay?theme=outrun'));
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.click('[data-action=open-replay]'),
  ]);
  await chooser.setFiles({ name: 'match.json', mimeType: 'application/json', buffer: botMatch(20) });
  await showMoment(page, 0.9);
  await page.click('[data-action=clean]');
  await page.waitForTimeout(1500);
  await save(page, 'versus');
}
