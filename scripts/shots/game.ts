import { readFileSync } from 'node:fs';
import { makeFumen } from '../../src/game/fumen.ts';
import { tap } from '../../tests/support/hands.ts';

const STACK = [
  'LL........',
  'ZL.....S..',
  'ZZ.OO..SS.',
  'JZTOOJJJS.',
  'JTTTSSIJL.',
  'JJZSSOILL.',
  'IZZLLOIJL.',
  'IZLLOOIJJ.',
  'GGGGGGGGG.',
  'GGGG.GGGGG',
];

/** Lets a script hold the page's time still and move it on, since software rendering is too slow to catch an effect. */
const HELD_TIME = `(() => {
  const [now, request] = [performance.now.bind(performance), requestAnimationFrame];
  window.held = null;
  performance.now = () => held ?? now();
  window.requestAnimationFrame = (callback) => request((time) => callback(held ?? time));
  Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', { get: () => performance.now() });
})()`;

async function pass(page, ms) {
  for (let left = ms; left > 0; left -= 50) {
    await page.evaluate(
      (step) => {
        window.held = performance.now() + step;
        return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      },
      Math.min(50, left),
    );
  }
}

const playing = (page) => page.waitForSelector('html[data-phase=playing]', { state: 'attached' });

export default async function ({ open, save }) {
  const fumen = encodeURIComponent(makeFumen({ board: STACK, queue: 'ITSLOJZ', hold: 'T' }));
  let page = await open(`#/marathon?quality=high&fumen=${fumen}`, { init: HELD_TIME });
  await playing(page);
  await page.addStyleTag({ content: '.captions { animation-duration: 600s !important }' });
  await tap(page, 'cw right right right right');
  await page.waitForTimeout(2000);
  await pass(page, 50);
  await tap(page, 'hard');
  await pass(page, 200);
  await save(page, 'play');
  await page.close();

  page = await open('#/versus?quality=medium&theme=outrun&bots=19&level=6&seed=3');
  await playing(page);
  await tap(page, 'left left left hard right right right right hard hard');
  await page.waitForSelector('.small [data-stat=lines][data-value="8"]', { state: 'attached' });
  await save(page, 'versus');
  await page.close();

  page = await open(`#/practice?quality=medium&theme=abyss&fumen=${fumen}`);
  await page.click('[data-action=start]');
  await playing(page);
  await tap(page, 'cw right right right right hard KeyH');
  await page.waitForTimeout(3000);
  await save(page, 'practice');

  const link = readFileSync('tests/fixtures/replays/sprint-link-v1.txt', 'utf8').trim();
  await page.evaluate((hash) => location.assign(hash), `#/replay?theme=aurora&data=${link}`);
  await page.click('[data-action=step-on]');
  await page.getByRole('slider').fill('90');
  await page.waitForTimeout(1500);
  await save(page, 'replay');
}
