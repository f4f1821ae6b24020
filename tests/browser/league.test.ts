import { expect } from 'vitest';
import { makeFumen } from '../../src/game/fumen.ts';
import { stat, test, untilPhase, withSettings } from '../support/browser.ts';
import { tap } from '../support/hands.ts';

/** Four quads are ready, and under them is a slot for an S. */
const board = [...Array(16).fill('GGGGGGGGG.'), 'GGGG..GGGG', 'GGG..GGGGG', '.GGGGGGGGG'];
const STREAK = makeFumen({ board, queue: 'IIIISO', hold: null });

test('under league an S-spin is named, and a streak of five charges a surge', async ({ open }) => {
  const page = await open(`#/marathon?quality=low&fumen=${encodeURIComponent(STREAK)}`, {
    init: withSettings({
      // The first piece enters on top of the stack, where a slow machine would let it lock.
      rules: { set: 'league', countdown: 0, lockTime: 5000 },
      controls: { solo: { handling: { softDrop: 'instant' } } },
    }),
  });
  await untilPhase(page, 'playing');
  for (let quad = 0; quad < 4; quad++) await tap(page, 'cw right right right right hard');
  await expect.poll(() => stat(page, 'b2b')).toBe(3);
  expect(await page.locator('[data-stat=surge]').isVisible()).toBe(false);

  // All in one millisecond, so that the lock delay cannot run out on a slow machine.
  await tap(page, 'cw left ArrowDown cw hard');
  await expect.poll(() => page.locator('.caption-spin').textContent()).toBe('S-spin');
  expect([await stat(page, 'surge'), await page.locator('[data-stat=surge]').isVisible()]).toEqual([4, true]);
});
