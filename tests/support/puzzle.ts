import { tap } from './hands.ts';

const HELD_KEYS = { slideLeft: 'ArrowLeft', slideRight: 'ArrowRight', sonic: 'ArrowDown' };

/** Asks for the move, and presses the keys that the card shows until the piece has locked. */
export async function playHintedMove(page) {
  // The key does nothing until the first piece is in the well.
  for (let n = 0; n < 500 && (await page.locator('.move-keys').count()) === 0; n++) await tap(page, 'KeyH');
  for (let move = ''; move !== 'hard'; ) {
    const moves = await page.locator('.move-keys').getAttribute('data-moves');
    [move] = moves.split(' ');
    const held = HELD_KEYS[move];
    await (held ? page.keyboard.down(held) : tap(page, [move === 'soft' ? 'ArrowDown' : move]));
    // A held key has done its work once the card asks for something else.
    await page
      .locator(held ? `[data-moves^=${move}]` : `[data-moves="${moves}"]`)
      .waitFor({ state: 'detached' });
    if (held) await page.keyboard.up(held);
  }
}

export async function solveByHints(page) {
  await page.waitForSelector('[data-stat=pieces-left]');
  while ((await page.locator('[data-outcome=solved]').count()) === 0) await playHintedMove(page);
}
