import { holdClock, startGame, stock, takeCard, topOut, WARP } from '../../tests/support/kiosk.ts';

const NAMES = ['ADA', 'KIT', 'M.J', 'ZOE', 'REX', 'LIN', 'BO-', 'IVY', 'MAX', 'JUN', 'ELI', 'SAM'];

/** Made-up tables, a third of them from two days ago. */
function scoresOf(mode, first, markAt) {
  return NAMES.map((name, n) => {
    const date = Date.now() - (n % 3 === 0 ? 2 * 86_400_000 : 0);
    return { version: 1, id: first + n, date, mode, name, mark: markAt(n) };
  });
}

export default async function ({ open, save }) {
  const page = await open('#/kiosk?quality=high', { init: WARP });
  const scores = [
    ...scoresOf('sprint', 1, (n) => 58_420 + n * 7130),
    ...scoresOf('marathon', 101, (n) => Math.round(184_260 * 0.68 ** n)),
  ];
  await stock(page, { scores, settings: [{ version: 1, pin: '2580', title: 'Harbour Arcade' }] });
  const run = await holdClock(page);
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  const shoot = async (name) => {
    await page.waitForFunction(`!document.querySelector('.sound-prompt')`, null, { polling: 100 });
    await page.evaluate('warp.painting = true');
    // Reflections take a few frames to catch up.
    await run(300, 100);
    await page.evaluate('warp.painting = false');
    await page.waitForTimeout(600);
    await save(page, name);
  };

  await press('Enter Enter');
  await shoot('kiosk-modes');
  await takeCard(page, 'marathon');
  await startGame(page, run, [], () => {});
  await topOut(page, run, () => press('Space'));
  await press('ArrowDown ArrowDown Enter ArrowUp ArrowUp ArrowUp');
  await shoot('kiosk-initials');
  await run(45_000, 45_000);
  await run(14_000, 100);
  await shoot('kiosk-attract');

  await page.keyboard.down('Enter');
  await run(4000, 2000);
  await page.keyboard.up('Enter');
  await press('Digit2 Digit5 Digit8 Digit0');
  await shoot('kiosk-operator');
}
