// The bot's strength and cost. `npm run bench -- bot 0.1` plays a tenth of the pieces and rounds.
import { LEVELS, planMove, shareBudget } from '../src/bot/index.ts';
import { winnerOf } from '../src/game/index.ts';
import { cpuTime, greedy, playAlone, playRound } from './bot-play.ts';
import { report } from './report.ts';

const share = Number(process.argv[2] ?? 1);
if (!(share > 0 && share <= 1)) {
  console.error(`The share of the full run is a number above 0 and at most 1, not "${process.argv[2]}"`);
  process.exit(1);
}

const seeds = (count) => Array.from({ length: Math.ceil(count) }, (_, n) => n + 1);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const TOP = { level: 10, planner: planMove };
const BASELINE = { level: 10, planner: greedy };

function alone(name, player, targets = {}) {
  const pieces = Math.ceil(1000 * share);
  const start = cpuTime();
  const games = seeds(10).map((seed) => playAlone(player, seed, pieces));
  const placed = sum(games.map((game) => game.pieces));
  const rates = games.map((game) => game.stats.attack / game.pieces);
  const survivors = games.filter((game) => !game.end).length;
  report(`${name}: seeds that survive ${pieces} pieces`, survivors, 'of 10', targets.survivors);
  report(
    `${name}: attack per piece`,
    sum(games.map((game) => game.stats.attack)) / placed,
    '',
    targets.attack,
  );
  report(`${name}: attack per piece on its worst seed`, Math.min(...rates));
  report(`${name}: CPU time per piece`, (cpuTime() - start) / placed, 'ms');
}

/** The percentage of rounds at equal speed that the first player wins. The two swap seats each round. */
function wins(player, opponent, rounds) {
  const won = seeds(rounds).filter((seed) => {
    const seat = seed % 2;
    const players = (seat === 0 ? [player, opponent] : [opponent, player]).map((one) => ({
      ...one,
      piecesPerSecond: 2,
    }));
    return winnerOf(playRound(players, seed).places()) === seat;
  });
  return (100 * won.length) / Math.ceil(rounds);
}

/** The share of one core that 98 bots take over the first seconds of a round, while all are still in. */
function crowd(level, target) {
  const until = 15_000;
  const players = shareBudget(Array(98).fill(level)).map((nodes) => ({ level, nodes, planner: planMove }));
  const start = cpuTime();
  const { seats } = playRound(players, 1, { until });
  const played = sum(seats.map((seat) => seat.game.time)) / seats.length;
  report(`98 bots of level ${level}: share of one core`, (100 * (cpuTime() - start)) / played, '%', target);
}

report('top level: budget', LEVELS[9].nodes, 'nodes a piece');
alone('top level', TOP, { survivors: { atLeast: 10 }, attack: { atLeast: 0.6 } });
alone('greedy baseline', BASELINE);
const rounds = Math.ceil(20 * share);
report(`top level beats the baseline at equal speed, of ${rounds}`, wins(TOP, BASELINE, rounds), '%', {
  atLeast: 95,
});

for (const level of [1, 3, 5, 10]) crowd(level, { atMost: 100 });

for (let level = 1; level < LEVELS.length; level++) {
  const games = seeds(3).map((seed) => playAlone({ level, planner: planMove }, seed, 300 * share));
  const rate = sum(games.map((game) => game.stats.attack)) / sum(games.map((game) => game.pieces));
  report(`level ${level}: attack per piece`, rate);
}

// The higher the levels, the longer and dearer their rounds, so the ladder stops at level 8.
[60, 60, 60, 40, 30, 20, 10].forEach((full, n) => {
  const [lower, higher] = [n + 1, n + 2].map((level) => ({ level, planner: planMove }));
  const count = Math.ceil(full * share);
  report(`level ${n + 2} beats level ${n + 1} at equal speed, of ${count}`, wins(higher, lower, count), '%');
});
