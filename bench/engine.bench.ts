// Pieces a second through the built engine, with its events and finesse.
//   npm run bench -- engine [FILE] [--against CHECKOUT]
// FILE is a game in the conformance format. CHECKOUT is another built checkout, which is measured in the same run.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import * as built from '../dist/server/game.js';
import { Bot, planMove } from '../src/bot/index.ts';
import { RULE_SETS, Run } from '../src/game/index.ts';
import { planGame } from '../tests/support/hands.ts';
import { quantile, report } from './report.ts';

const PIECES = 10_000;
const ROUNDS = 80;
const WARM_UP = 20;

const { values, positionals } = parseArgs({
  options: { against: { type: 'string' } },
  allowPositionals: true,
});
const pathOf = (...parts) => resolve(process.env.INIT_CWD ?? '.', ...parts);
const other =
  values.against && (await import(pathToFileURL(pathOf(values.against, 'dist/server/game.js')).href));

/** A bot plays at two pieces a second. In Sprint gravity stays slow, and in Marathon it rises until it is instant. */
function timedGames(mode) {
  return Array.from({ length: PIECES / 500 }, (_, seed) => {
    const run = new Run({ mode, goal: 1000, rules: RULE_SETS.modern, seed });
    const bot = new Bot(run, { level: 7, seed, planner: planMove, nodes: 400, piecesPerSecond: 2 });
    for (let time = 0; run.game.pieces < 500 && !run.game.end; time += 100) bot.update(time);
    const log = run.log.slice(0, run.log.findLastIndex(({ type }) => type === 'hard') + 1);
    return { setup: run.game.setup, log };
  });
}

function untimedGame(file) {
  const setup = { mode: 'marathon', rules: RULE_SETS.modern, seed: 1, gravity: false };
  const logOf = (moves) => moves.map((type, at) => ({ type, at, repeat: false }));
  if (!file) return { setup, log: logOf(planGame(setup, { pieces: PIECES }).turns.flat()) };
  const turns = readFileSync(pathOf(file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const position = { board: [], queue: turns.map((turn) => turn.type).join(''), hold: null };
  const lines = turns.reduce((sum, turn) => sum + turn.lines, 0);
  return { setup: { ...setup, position }, log: logOf(turns.flatMap((turn) => turn.commands)), lines };
}

/** Each engine gets a copy of the loop, so that neither slows the other's calls. */
const playerFor = ({ apply }) =>
  new Function(
    'apply',
    `return (game, log) => {
      let events = [];
      for (const command of log) {
        apply(game, command, events);
        if (command.type === 'hard') events = [];
      }
    }; // ${Math.random()}`,
  )(apply);

function measure(name, recorded, target) {
  const engines = [built, other]
    .filter(Boolean)
    .map((engine) => ({ engine, play: playerFor(engine), speeds: [] }));
  let lines = recorded[0].lines;
  let pieces = 0;
  for (let round = 0; round < ROUNDS; round++) {
    // The engines take turns, and swap places each round, so that both meet the same load.
    for (const { engine, play, speeds } of round % 2 ? engines : engines.toReversed()) {
      const games = recorded.map(({ setup }) => engine.createGame(setup));
      const start = performance.now();
      for (const [n, game] of games.entries()) play(game, recorded[n].log);
      const seconds = (performance.now() - start) / 1000;
      const total = (figure) => games.reduce((sum, game) => sum + game[figure], 0);
      lines ??= total('lines');
      if (total('lines') !== lines)
        throw new Error(`A run cleared ${total('lines')} lines, and not ${lines}`);
      pieces = total('pieces');
      if (round >= WARM_UP) speeds.push(pieces / seconds);
    }
  }
  const [own, theirs] = engines.map(({ speeds }) => speeds);
  report(`${name}: pieces`, pieces);
  report(`${name}: commands a piece`, recorded.reduce((sum, { log }) => sum + log.length, 0) / pieces);
  report(`${name}: pieces a second, median`, quantile(own, 0.5), '', target);
  if (!theirs) return;
  const shares = own.map((speed, n) => (100 * speed) / theirs[n]);
  report(`${name}: share of the other checkout's speed`, quantile(shares, 0.5), '%', { atLeast: 90 });
}

measure('Sprint, timers on', timedGames('sprint'));
measure('Marathon, timers on', timedGames('marathon'));
measure('Timers off', [untimedGame(positionals[0])], { atLeast: 700_000 });
console.log('  All leave out garbage, logs, checksums, key handling and drawing. The last also leaves out');
console.log('  gravity and lock delay, so no real game runs that fast.');
