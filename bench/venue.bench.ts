// A cabinet's long queue and its heartbeats, over HTTP to the built server, in a venue of 100,000 scores.
import { Bot, planMove } from '../src/bot/index.ts';
import { createRandom, RULE_SETS, Run, randomBelow } from '../src/game/index.ts';
import { KIOSK_MODES } from '../src/net/arcade/modes.ts';
import { OperatorClient } from '../src/net/arcade/venue-client.ts';
import { openDatabase } from '../src/server/database/open.ts';
import { checkGame } from '../src/server/venue/check-game.ts';
import { readOperatorKey } from '../src/server/venue/operator-key.ts';
import { serveCli } from '../tests/server/cli-process.ts';
import { scratchFolder } from '../tests/server/services.ts';
import { fileOf, pairedCabinet, postedGame, startCabinet } from '../tests/support/venue.ts';
import { quantile, report } from './report.ts';

const SCORES = 100_000;
const QUEUED = 100;
const YEAR = 365 * 86_400_000;

function blitz(seed) {
  const run = new Run({ mode: 'blitz', rules: RULE_SETS.modern, seed });
  const bot = new Bot(run, { level: 5, nodes: 40, piecesPerSecond: 1.5, seed, planner: planMove });
  for (let time = 0; !run.game.end; time += 1000) bot.update(time);
  return postedGame('blitz', fileOf([run]), [run.game.score]);
}

/** A year's scores without replays. Few are of today, which is the worst case for today's tables. */
async function addScores(db, cabinet) {
  const random = createRandom(1);
  for (let first = 0; first < SCORES; first += 1000) {
    const rows = Array.from({ length: 1000 }, (_, n) => {
      const [serial, date] = [first + n + 1, Date.now() - randomBelow(random, YEAR / 1000) * 1000];
      const [mode, mark] = [KIOSK_MODES[n % KIOSK_MODES.length], 1 + randomBelow(random, 1e6)];
      return { id: `${serial}`, game: `${serial}`, seat: 0, cabinet, serial, date, mode, name: 'ADA', mark };
    });
    await db.insertInto('cabinet_scores').values(rows).execute();
  }
}

async function medianMs(times, work) {
  const taken = [];
  for (let n = 0; n < times; n++) {
    const start = performance.now();
    await work(n);
    taken.push(performance.now() - start);
  }
  return quantile(taken, 0.5);
}

const games = Array.from({ length: QUEUED }, (_, seed) => blitz(seed));
report('Checking a Blitz of two minutes', await medianMs(QUEUED, (n) => checkGame(games[n])), 'ms');
report(
  'Its size as it is posted',
  quantile(
    games.map((game) => JSON.stringify(game).length),
    0.5,
  ) / 1000,
  'kB',
);

const data = scratchFolder();
const [server, db] = [await serveCli(['--data', data]), await openDatabase({ data })];
try {
  const operator = new OperatorClient(server.url, await readOperatorKey(db));
  const { store } = await pairedCabinet(server.url, operator, 'Bench');
  await addScores(db, (await operator.venue()).cabinets[0].id);
  for (const game of games) await store.enqueue(game);
  const { link } = await startCabinet(server.url, store);
  const drained = await medianMs(1, () => link.sync());
  const { rows } = await db
    .selectFrom('cabinet_scores')
    .select(({ fn }) => fn.countAll().as('rows'))
    .executeTakeFirst();
  if (rows !== SCORES + QUEUED) throw new Error(`The server has ${rows - SCORES} of ${QUEUED} scores`);
  report('Posting a queue', QUEUED / (drained / 1000), 'games/s');
  report('A heartbeat without news', await medianMs(51, () => link.sync()), 'ms');
  report('All tables', await medianMs(51, () => operator.tables(new Date().setHours(0, 0, 0, 0))), 'ms');
} finally {
  await db.destroy();
  await server.stop();
}
