import { createReplay, recordRound, writeReplay } from '../../src/game/index.ts';
import { newEntryId } from '../../src/server/database/entry-id.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { playerIdOf } from '../../src/server/database/players.ts';
import { saveRun } from '../../src/server/database/runs.ts';
import { serveCli } from '../../tests/server/cli-process.ts';
import { scratchFolder } from '../../tests/server/services.ts';
import { playLikeAPerson } from '../../tests/support/human.ts';

const NAMES = 'Amber Lynx,Polar Koi,Neon Comet,Swift Otter,Quiet Moth,Cosmic Fox,Solar Wren,Lunar Eel'.split(
  ',',
);
const secretOf = (n) => String(n).repeat(32);

/** The entries are scripted sprints at different speeds. */
export default async function ({ open, save }) {
  const data = scratchFolder();
  const db = await openDatabase({ data });
  for (const [n, name] of NAMES.entries()) {
    const run = playLikeAPerson({ mode: 'sprint', seed: n }, { pieces: 130, keyMs: 30 + 18 * n });
    const { time, score, lines, pieces } = run.game;
    const date = Date.now() - ((n * 37) % 11) * 19_000_000;
    const replay = writeReplay(createReplay([name], [recordRound([run])], date));
    const player = { id: playerIdOf(secretOf(n)), name };
    await saveRun(db, { id: newEntryId(), player, mode: 'sprint', date, time, score, lines, pieces, replay });
  }
  await db.destroy();
  const server = await serveCli(['--data', data]);
  try {
    const init = `Object.assign(localStorage, { 'stackglow.secret': '${secretOf(2)}', 'stackglow.name': '${NAMES[2]}' })`;
    const page = await open(`${server.url}#/leaderboards?quality=low`, {
      init,
      viewport: { width: 1280, height: 600 },
    });
    await page.waitForSelector('html[data-world=nebula]', { state: 'attached' });
    await page.locator('tr.own .rank').click();
    await page.waitForTimeout(1000);
    await save(page, 'leaderboards');
  } finally {
    await server.stop();
  }
}
