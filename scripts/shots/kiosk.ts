import { dayOf, sumOf } from '../../src/net/arcade/books.ts';
import { holdClock, startGame, stock, takeCard, topOut, WARP } from '../../tests/support/kiosk.ts';

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="32" r="30" fill="#ff8a1f"/>
  <path d="M14 42h36l-7 9H21zM34 10l15 28H34zM30 17v21H18z" fill="#070a1c"/></svg>`;
const NAMES = ['ADA', 'KIT', 'M.J', 'ZOE', 'REX', 'LIN', 'BO-', 'IVY', 'MAX', 'JUN', 'ELI', 'SAM'];

/** Made-up tables, a third of them from two days ago. */
function scoresOf(mode, first, markAt) {
  return NAMES.map((name, n) => {
    const date = Date.now() - (n % 3 === 0 ? 2 * 86_400_000 : 0);
    return { version: 1, id: first + n, date, mode, name, mark: markAt(n) };
  });
}

/** A made-up fortnight, which is busiest at its weekends. */
function madeUpBooks() {
  return Array.from({ length: 14 }, (_, n) => new Date(Date.now() - n * 86_400_000)).flatMap((date, n) => {
    const day = dayOf(date.getTime());
    const busy = (date.getDay() % 6 === 0 ? 9 : 4) + ((n * 7) % 3);
    const row = (mode, counts) => ({ version: 1, id: `${day} ${mode ?? ''}`, day, mode, ...sumOf([counts]) });
    const games = Object.entries({ beginner: 4, marathon: 3, versus: 2, jump: 1 }).map(([mode, share]) => {
      const [plays, continues] = [share * busy, mode === 'marathon' ? busy : 0];
      return row(mode, { plays, continues, spent: plays + continues, playMs: plays * 131_700 });
    });
    return [row(null, { coins: sumOf(games).spent }), ...games];
  });
}

export default async function ({ open, save }) {
  const page = await open('#/kiosk?quality=high', { init: WARP });
  const scores = [
    ...scoresOf('sprint', 1, (n) => 58_420 + n * 7130),
    ...scoresOf('marathon', 101, (n) => Math.round(184_260 * 0.68 ** n)),
  ];
  await stock(page, { scores, settings: [{ version: 1, pin: '2580', title: 'Harbour Arcade' }] });
  await stock(page, { books: madeUpBooks() }, 'stackglow-kiosk-till');
  await page.waitForSelector('html[data-world=nebula]', { state: 'attached' });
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
  await page.click('[data-tab=books]');
  await shoot('kiosk-books');

  await page.click('[data-tab=credits]');
  await page.locator('.kiosk-operator [role=spinbutton]').click();
  await page.click('[data-tab=branding]');
  await page.fill('[data-color=accent]', '#ff8a1f');
  const chosen = page.waitForEvent('filechooser');
  await page.click('[data-action=add-logo]');
  await (await chosen).setFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(LOGO) });
  await page.click('[data-action=close]');
  await press('Digit5');
  await startGame(page, run, ['one', 'marathon']);
  await topOut(page, run, () => press('Space'));
  await shoot('kiosk-continue');

  for (const ms of [10_000, 45_000]) await run(ms, ms);
  await page.setViewportSize({ width: 405, height: 720 });
  await run(14_000, 100);
  await shoot('kiosk-upright');
}
