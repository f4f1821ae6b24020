import { LESSONS } from '../../src/coach/lessons/index.ts';

/** The path of a player who is in the third chapter. */
export default async function ({ open, save }) {
  const lessons = LESSONS.slice(0, 11).map(({ name }) => name);
  const progress = {
    format: 'stackglow-learning',
    version: 1,
    lessons,
    stars: { finesse: 1, spins: 3, tki: 2 },
  };
  const page = await open('#/learn', {
    init: `localStorage['stackglow.learning'] = '${JSON.stringify(progress)}'`,
  });
  await page.waitForSelector('.learn-card:focus');
  await page.waitForTimeout(2000);
  await save(page, 'learn');
}
