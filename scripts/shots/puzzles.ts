import { makeFumen } from '../../src/game/fumen.ts';
import { playHintedMove } from '../../tests/support/puzzle.ts';

/** The dates are those of one week, with a streak up to its Saturday. */
export default async function ({ open, save }) {
  const solved = ['21', '22', '23', '24', '25'].map((day) => [
    `2026-12-${day}`,
    { solved: 'onTime', helped: day === '23' },
  ]);
  const stored = JSON.stringify({
    format: 'stackglow-puzzles',
    version: 1,
    days: Object.fromEntries(solved),
  });
  const init = `
    localStorage['stackglow.puzzles'] ??= '${stored}';
    Date = class extends Date { constructor(...time) { super(...(time.length ? time : ['2026-12-26T12:00'])); } };
  `;
  const page = await open('#/puzzle?theme=aurora&quality=medium', { init });
  await page.waitForSelector('[data-stat=pieces-left]');
  await playHintedMove(page);
  await page.keyboard.press('KeyH');
  await page.waitForSelector('.move-keys');
  await page.waitForTimeout(3000);
  await save(page, 'puzzle');

  const setup = makeFumen({
    board: ['LLL.......', 'LOO.......', 'JOO.......', 'JJJIIII...'],
    queue: '',
    hold: null,
  });
  await page.evaluate(
    (hash) => location.assign(hash),
    `#/practice?seed=4&fumen=${encodeURIComponent(setup)}`,
  );
  await page.waitForSelector('.practice-start');
  await page.keyboard.press('KeyG');
  await page.waitForSelector('[data-stat=clear-chance]');
  await page.waitForTimeout(3000);
  await save(page, 'perfect-clear');
}
