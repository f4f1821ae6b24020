// `npm run bench -- review 0.25` plays a quarter of the games. A second argument picks one part: `blunders`,
// `levels`, or a folder of .ttrm and .ttr files, which are people's play.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVELS } from '../src/bot/index.ts';
import { accuracyOf, gradeWell, isMistake, readTurns } from '../src/coach/review/index.ts';
import { importTetrioReplay } from '../src/imports/tetrio/convert.ts';
import { cpuTime } from './bot-play.ts';
import { quantile, report } from './report.ts';
import { playRecorded } from './review-games.ts';

const [share = '1', part] = process.argv.slice(2);
const seeds = (count, first) => Array.from({ length: Math.ceil(count * Number(share)) }, (_, n) => first + n);
const percent = (some, all) => (100 * some.length) / all.length;

/** CPU milliseconds for each move that was graded. */
const times = [];

function review(setup, record, seat = 0) {
  const verdicts = [];
  let before = cpuTime();
  for (const verdict of gradeWell(readTurns(setup, record, seat))) {
    verdicts.push(verdict);
    times.push(cpuTime() - before);
    before = cpuTime();
  }
  return verdicts;
}

const GAMES = [
  { mode: 'versus', rules: 'modern' },
  { mode: 'versus', rules: 'league' },
  { mode: 'marathon', rules: 'modern' },
  { mode: 'marathon', rules: 'classic' },
  { mode: 'sprint', rules: 'modern' },
  { mode: 'dig', rules: 'modern' },
];

function plantedBlunders(blunderCells, count, targets) {
  console.log(`  The level 10 bot, with random drops that cover at least ${blunderCells} empty cells`);
  const [blunders, others] = [[], []];
  for (const game of GAMES) {
    const [planted, rest] = [[], []];
    for (const seed of seeds(count, 1000 * blunderCells)) {
      const { round, planted: indexes } = playRecorded({ ...game, seed, pieces: 120, blunderCells });
      for (const [n, verdict] of review(round.setup, round.wells[0]).entries())
        (indexes.includes(n) ? planted : rest).push(verdict);
    }
    const flagged = (verdicts) => `${verdicts.filter(isMistake).length} of ${verdicts.length}`;
    console.log(`    ${game.mode}, ${game.rules}: ${flagged(planted)} blunders, ${flagged(rest)} others`);
    blunders.push(...planted);
    others.push(...rest);
  }
  const advised = others.filter(({ advice }) => advice);
  report(
    'Planted blunders called a mistake or a blunder',
    percent(blunders.filter(isMistake), blunders),
    '%',
    targets.hit,
  );
  report('Other moves called so', percent(others.filter(isMistake), others), '%', targets.alarm);
  report('Other moves called so, or an inaccuracy', percent(advised, others), '%');
}

function accuracyByLevel() {
  const accuracies = LEVELS.map((_, n) =>
    accuracyOf(
      seeds(8, 1).flatMap((seed) => {
        const { round } = playRecorded({ mode: 'versus', seed, pieces: 100, level: n + 1 });
        return review(round.setup, round.wells[0]);
      }),
    ),
  );
  for (const [n, accuracy] of accuracies.entries())
    report(`Accuracy of level ${n + 1}`, accuracy, '', n > 0 ? { atLeast: accuracies[n - 1] } : {});
}

function people(folder) {
  for (const name of readdirSync(folder).filter((name) => /\.ttrm?$/i.test(name))) {
    const [{ setup, wells }] = importTetrioReplay(readFileSync(join(folder, name))).rounds;
    const verdicts = wells.flatMap((record, seat) => review(setup, record, seat));
    const accuracy = accuracyOf(verdicts).toFixed(0);
    report(
      `${name}, round 1, accuracy ${accuracy}: mistakes`,
      percent(verdicts.filter(isMistake), verdicts),
      '%',
    );
  }
}

const targets = { hit: { atLeast: 90 }, alarm: { atMost: 5 } };
if (!part || part === 'blunders') for (const cells of [2, 1]) plantedBlunders(cells, 4, targets);
if (!part || part === 'levels') accuracyByLevel();
if (part && !['blunders', 'levels'].includes(part)) people(part);
const hundreds = Array.from({ length: Math.floor(times.length / 100) }, (_, n) =>
  times.slice(100 * n, 100 * n + 100).reduce((sum, time) => sum + time),
);
report('CPU time for a hundred pieces, median', quantile(hundreds, 0.5) / 1000, 's');
report('CPU time for a hundred pieces, slowest', quantile(hundreds, 1) / 1000, 's', { atMost: 10 });
report('CPU time until the next grade, 99th percentile', quantile(times, 0.99), 'ms');
