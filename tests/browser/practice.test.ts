import { encoder } from 'tetris-fumen';
import { expect } from 'vitest';
import { makeFumen, parseFumen } from '../../src/game/fumen.ts';
import { boardOf, readReplay, verify } from '../../src/game/index.ts';
import { KEY_PRESETS } from '../../src/input/index.ts';
import {
  action,
  alerts,
  CLIPBOARD,
  copyBy,
  downloadBy,
  phaseOf,
  stat,
  test,
  untilPhase,
  visit,
  withSettings,
} from '../support/browser.ts';
import { tap } from '../support/hands.ts';

const WIDE = { ...CLIPBOARD, viewport: { width: 900, height: 480 } };
const position = async (page) => parseFumen(await copyBy(page, 'copy-fumen'));

async function pointAt(page, x, y) {
  const well = await page.locator('.paint-surface').boundingBox();
  const cell = well.width / 10;
  await page.mouse.move(well.x + (x + 0.5) * cell, well.y + well.height - (y + 0.5) * cell);
}

async function paint(page, x, y, button = 'left', dragTo = [x, y]) {
  // The well moves on the screen until the camera has flown in.
  await (await page.waitForSelector('.paint-surface')).waitForElementState('stable');
  await pointAt(page, x, y);
  await page.mouse.down({ button });
  await pointAt(page, ...dragTo);
  await page.mouse.up({ button });
}

test('paint, set the pieces, play, undo and redo; the replay has it all', async ({ open }) => {
  const keys = { ...KEY_PRESETS.standard, hold: ['ControlLeft'] };
  const page = await open('#/practice', { ...WIDE, init: withSettings({ controls: { solo: { keys } } }) });
  await paint(page, 0, 0, 'middle', [5, 0]);
  await paint(page, 0, 1);
  await paint(page, 0, 1);
  await paint(page, 1, 1, 'right');
  await page.getByRole('textbox', { name: 'Queue' }).fill('i, t');
  await page.keyboard.press('Enter');
  await page.getByRole('spinbutton', { name: 'Hold' }).press('ArrowLeft');
  await page.getByRole('switch', { name: 'Gravity' }).click();
  const start = { board: ['OL........', 'GGGGGG....'], queue: expect.stringMatching(/^IT/), hold: 'L' };
  await action(page, 'restart').click();
  expect([await phaseOf(page), await position(page)]).toEqual(['lobby', start]);

  await action(page, 'start').click();
  await untilPhase(page, 'playing');
  await tap(page, 'right right right hard');
  await expect.poll(() => page.locator('.finesse').textContent()).toContain('keep down →');
  await paint(page, 9, 3);
  const end = await position(page);
  expect(end.board).toEqual(['.........I', '..........', '..........', 'OL........']);

  await page.keyboard.press('Control+z');
  await action(page, 'undo').click();
  expect([await position(page), await stat(page, 'lines')]).toEqual([start, 0]);
  await action(page, 'redo').click();
  await page.keyboard.press('Control+y');
  expect([await position(page), await stat(page, 'lines')]).toEqual([end, 1]);

  await action(page, 'add-garbage').click();
  await expect.poll(() => stat(page, 'garbage')).toBe(2);
  const [[game]] = verify(readReplay(Buffer.from(await downloadBy(page, 'save-replay'))));
  expect([boardOf(game.well), game.garbage.length]).toEqual([end.board, 1]);

  await tap(page, 'Escape');
  await action(page, 'practice').click();
  expect([await position(page), await stat(page, 'garbage')]).toEqual([end, 2]);
  await action(page, 'undo').click();
  await page.reload();
  expect([await position(page), await stat(page, 'garbage')]).toEqual([end, 0]);
});

test('painting is refused on the falling piece and during lock delay', async ({ open }) => {
  const slow = withSettings({
    rules: { fallTime: 5000, lockTime: 5000 },
    controls: { solo: { handling: { softDrop: 'instant' } } },
  });
  const page = await open('#/practice?queue=O', { ...WIDE, init: slow });
  await action(page, 'start').click();
  await untilPhase(page, 'playing');
  await tap(page, 'KeyP');
  await paint(page, 4, 19);
  await expect.poll(() => alerts(page)).toContain('falling piece');
  await tap(page, 'KeyP ArrowDown KeyP');
  await paint(page, 0, 5);
  await expect.poll(() => alerts(page)).toContain('about to lock');
  expect((await position(page)).board).toEqual([]);
});

test('a fumen comes in as a pasted URL and goes out as a link, and a bad one changes nothing', async ({
  open,
}) => {
  const opener = { board: ['L..ZZ.....', 'L...ZZ.SOO', 'LL.IIIISOO'], queue: 'TJ', hold: 'S' };
  const page = await open('#/practice', WIDE);
  const box = page.getByRole('textbox', { name: 'Fumen' });
  await box.fill(`https://fumen.zui.jp/?${makeFumen(opener)}`);
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  // Safari ends the composition before it reports the key.
  await box.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  expect((await position(page)).board).toEqual([]);
  await box.press('Enter');
  await box.fill('v115@oops');
  await box.press('Enter');
  await expect.poll(() => alerts(page)).toContain('cut short or damaged');

  await action(page, 'add-garbage').click();
  await page.getByRole('switch', { name: 'Gravity' }).click();
  const link = await copyBy(page, 'share-position');
  await action(page, 'reset').click();
  await visit(page, '#/');
  await page.waitForSelector('.title');
  await page.goto(link);
  expect(await position(page)).toEqual({ ...opener, queue: expect.stringMatching(/^TJ/) });
  expect([
    await stat(page, 'garbage'),
    await page.getByRole('switch', { name: 'Gravity' }).isChecked(),
  ]).toEqual([2, false]);

  const pages = encoder.encode(
    [0, 1, 2].map((y) => ({
      operation: { type: 'I', rotation: 'spawn', x: 4, y },
      comment: `Step ${y + 1} of a stack`,
    })),
  );
  await page.evaluate((text) => navigator.clipboard.writeText(text), `${pages.replaceAll('?', '?\n')} by me`);
  await box.press('Control+v');
  await box.press('Enter');
  await action(page, 'next-page').click();
  await expect.poll(() => page.textContent('.fumen-pager p')).toBe('Step 2 of a stack');
  expect(await position(page)).toMatchObject({ board: ['...IIII...'], queue: expect.stringMatching(/^II/) });
});
