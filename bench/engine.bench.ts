// Pieces a second through the engine, events included. Takes a file of conformance game lines, or makes a game.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { apply, createGame, RULE_SETS } from '../dist/server/game.js';
import { planGame } from '../tests/support/hands.ts';
import { quantile, report } from './report.ts';

const PIECES = 10_000;
const ROUNDS = 60;
const WARM_UP = 10;

function fromFile(path) {
  const text = readFileSync(resolve(process.env.INIT_CWD ?? '.', path), 'utf8');
  const turns = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return {
    position: { board: [], queue: turns.map((turn) => turn.type).join(''), hold: null },
    moves: turns.flatMap((turn) => turn.commands),
    lines: turns.reduce((sum, turn) => sum + turn.lines, 0),
  };
}

function ownGame() {
  const { turns, game } = planGame({ mode: 'marathon', seed: 1 }, { pieces: PIECES });
  return { moves: turns.flat(), lines: game.lines };
}

const { position, moves, lines } = process.argv[2] ? fromFile(process.argv[2]) : ownGame();
const commands = moves.map((type, at) => ({ type, at, repeat: false }));
const speeds = [];
let pieces = 0;
let eventCount = 0;
for (let round = 0; round < ROUNDS; round++) {
  const game = createGame({ mode: 'marathon', rules: RULE_SETS.modern, seed: 1, gravity: false, position });
  eventCount = 0;
  const start = performance.now();
  let events = [];
  for (const command of commands) {
    apply(game, command, events);
    if (command.type !== 'hard') continue;
    eventCount += events.length;
    events = [];
  }
  const seconds = (performance.now() - start) / 1000;
  if (game.lines !== lines)
    throw new Error(`The game cleared ${game.lines} lines, and not the ${lines} expected`);
  pieces = game.pieces;
  if (round >= WARM_UP) speeds.push(pieces / seconds);
}
report('Pieces', pieces);
report('Commands a piece', commands.length / pieces);
report('Events a piece', eventCount / pieces);
report('Pieces a second, median', quantile(speeds, 0.5), '', { atLeast: 700_000 });
