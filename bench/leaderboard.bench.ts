// A leaderboard page, over HTTP from the built server, in databases of 100,000 and 1,000,000 runs.
import { sql } from 'kysely';
import { createRandom, randomBelow } from '../src/game/index.ts';
import { Leaderboards, PERIODS } from '../src/net/index.ts';
import { openDatabase } from '../src/server/database/open.ts';
import { playerIdOf } from '../src/server/database/players.ts';
import { bestOf, boardAt } from '../src/server/database/runs.ts';
import { serveCli } from '../tests/server/cli-process.ts';
import { playRanked } from '../tests/server/ranked-player.ts';
import { lacks, scratchFolder, startPostgres } from '../tests/server/services.ts';
import { quantile, report } from './report.ts';

const RUNS_EACH = 10;
const MONTH = 30 * 86_400_000;
const secretOf = (n) => String(n).padStart(32, '0');

/** All in one mode, which is the worst case, and without replays, which no page reads. */
async function addPlayers(db, from, to, random) {
  for (let first = from; first < to; first += 100) {
    const rows = { players: [], runs: [], bests: [] };
    for (let n = first; n < first + 100; n++) {
      const player = playerIdOf(secretOf(n));
      rows.players.push({ id: player, name: `Player ${n}`, name_key: `player${n}`, rating: 1500, rounds: 0 });
      const runs = Array.from({ length: RUNS_EACH }, (_, k) => {
        // Player 0 is last, whose rank takes longest to count.
        const score = n === 0 ? 1 : 2 + randomBelow(random, 1e6);
        const date = Date.now() - randomBelow(random, MONTH);
        return {
          id: playerIdOf(`${n}/${k}`),
          player,
          mode: 'marathon',
          date,
          mark: -score,
          score,
          time: 1,
          lines: 1,
          pieces: 1,
        };
      }).sort((a, b) => a.mark - b.mark);
      rows.runs.push(...runs);
      for (const period of PERIODS) {
        const board = boardAt('marathon', period, Math.max(...runs.map(({ date }) => date)));
        rows.bests.push(
          bestOf(
            board,
            runs.find(({ date }) => date >= board.since),
          ),
        );
      }
    }
    for (const [table, values] of Object.entries(rows)) await db.insertInto(table).values(values).execute();
  }
}

async function medianOf(times, work, check) {
  const taken = [];
  for (let n = 0; n < times; n++) {
    const start = performance.now();
    const answer = await work(n);
    taken.push(performance.now() - start);
    if (!check(answer)) throw new Error(`A wrong answer: ${JSON.stringify(answer).slice(0, 200)}`);
  }
  return quantile(taken, 0.5);
}

async function measure(name, options) {
  const [db, random] = [await openDatabase(options), createRandom(1)];
  const server = await serveCli(Object.entries(options).flatMap(([flag, value]) => [`--${flag}`, value]));
  let players = 0;
  try {
    for (const runs of [100_000, 1_000_000]) {
      await db.transaction().execute((db) => addPlayers(db, players, runs / RUNS_EACH, random));
      players = runs / RUNS_EACH;
      // As Postgres does by itself within a minute.
      if (options.database) await sql`vacuum analyze`.execute(db);
      const [anyone, last] = [new Leaderboards(server.url), new Leaderboards(server.url, secretOf(0))];
      const page = (boards, number, check) =>
        medianOf(51, () => boards.runs('marathon', 'all', number), check);
      console.log(`  ${name}, ${runs.toLocaleString('en')} runs of ${players.toLocaleString('en')} players`);
      report('the first page', await page(anyone, 1, ({ rows }) => rows.length === 50), 'ms', { atMost: 50 });
      report(
        'the last page that is served',
        await page(anyone, 200, ({ rows }) => rows[0].rank === 9951),
        'ms',
      );
      report(
        'the first page, with the rank of the last player',
        await page(last, 1, ({ own }) => own.rank >= players),
        'ms',
      );
      const play = (n) => playRanked(server.url, 'New', secretOf(`f${runs + n}`));
      report(
        'a new player connects, tops out and is ranked',
        await medianOf(11, play, ({ ranks }) => ranks.all > 1),
        'ms',
      );
    }
  } finally {
    await Promise.all([server.stop(), db.destroy()]);
  }
}

await measure('SQLite', { data: scratchFolder() });
if (lacks('initdb')) console.log('  Postgres is not installed');
else {
  const postgres = await startPostgres();
  await measure('Postgres', { database: await postgres.newDatabase() }).finally(() => postgres.stop());
}
