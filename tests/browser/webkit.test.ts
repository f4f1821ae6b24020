import { expect, onTestFinished, test } from 'vitest';
import { makeFumen } from '../../src/game/fumen.ts';
import { CLIENT_DIR, serveFolder } from '../support/chromium.ts';
import { hasWebKit, NO_WEBKIT, openInWebKit } from '../support/webkit.ts';

const [ARROW_LEFT, ARROW_RIGHT] = ['\uE012', '\uE014'];

/** The colour in the middle of a cell of the lowest row. It is read within a frame, before the canvas is cleared. */
const colorOfColumn = (column) => `new Promise((done) => requestAnimationFrame(() => {
  const { x, bottom, width } = document.querySelector('[data-self]').getBoundingClientRect();
  const canvas = document.querySelector('canvas');
  const scale = canvas.width / canvas.clientWidth;
  const copy = document.createElement('canvas').getContext('2d');
  copy.drawImage(canvas, (x + width * ${column + 0.5} / 10) * scale, (bottom - width / 20) * scale, 1, 1, 0, 0, 1, 1);
  done([...copy.getImageData(0, 0, 1, 1).data]);
}))`;

test('WebKit shows the world, and plays a short Sprint from real keys to its results', async ({ skip }) => {
  if (!hasWebKit) skip(NO_WEBKIT);
  const site = await serveFolder(CLIENT_DIR);
  onTestFinished(site.close);
  const fumen = encodeURIComponent(makeFumen({ board: ['...ZZZ....'], queue: 'JIOT' }));
  const page = await openInWebKit(`${site.url}#/sprint?quality=low&lang=en&lines=1&fumen=${fumen}`);
  onTestFinished(page.close);
  const data = (name) => page.evaluate(`document.documentElement.dataset.${name}`);
  await expect.poll(() => data('phase'), { timeout: 90_000 }).toBe('playing');
  await expect.poll(() => data('world')).toBe('nebula');

  const [red, green, blue] = await page.evaluate(colorOfColumn(4));
  expect(red).toBeGreaterThan(Math.max(green, blue) + 60);
  expect(Math.max(...(await page.evaluate(colorOfColumn(7))).slice(0, 3))).toBeLessThan(70);

  // The driver holds a key for a frame, which can outlast DAS. Both pieces go to a wall, so a slide ends where taps do.
  for (const arrow of [ARROW_LEFT, ARROW_RIGHT]) await page.press([arrow, arrow, arrow, ' '], 200);
  await expect.poll(() => data('phase')).toBe('over');
  const stat = (name) =>
    page.evaluate(`document.querySelector('[data-self] [data-stat=${name}]').dataset.value`);
  expect([await stat('lines'), await stat('pieces')]).toEqual(['1', '2']);
  await expect
    .poll(() => page.evaluate(`document.querySelector('.results')?.textContent`))
    .toContain('Play again');
});
