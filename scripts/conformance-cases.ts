// Plays each kind of conformance case through the engine.
import { findPerfectClear } from '../src/coach/solver/index.ts';
import { parseFumen } from '../src/game/fumen.ts';
import {
  advance,
  apply,
  cellsOf,
  createGame,
  createWell,
  fits,
  piecesOf,
  RULE_SETS,
  rotate,
  SHAPES,
  shifted,
} from '../src/game/index.ts';

const COMPASS = ['north', 'east', 'south', 'west'];

function start(board, queue, rules = RULE_SETS.modern) {
  const position = { board, queue, hold: null };
  const game = createGame({ mode: 'marathon', rules, seed: 0, gravity: false, position });
  advance(game, 0);
  return game;
}

const press = (game, type) => apply(game, { type, at: 0, repeat: false });
const lockIn = (events) => events.find((event) => event.type === 'lock');

function turnCase({ board, piece, turn, result, kick, spin }) {
  const game = start(board, 'O');
  const orientation = COMPASS.indexOf(piece.orientation);
  const [x, y] = SHAPES[piece.type][orientation].cells[0];
  game.piece = { type: piece.type, orientation, x: piece.cells[0][0] - x, y: piece.cells[0][1] - y };
  const [turned] = press(game, turn);
  if (!turned) return [null, result];
  const { type, orientation: after } = turned.piece;
  const locked = spin === undefined ? undefined : lockIn(press(game, 'hard')).spin;
  const actual = {
    type,
    orientation: COMPASS[after],
    cells: cellsOf(turned.piece),
    kick: turned.kick,
    spin: locked,
  };
  return [actual, result && { ...result, kick, spin }];
}

function placementCase({ board, type, count }) {
  const { well, piece: spawned } = start(board, type);
  const reached = new Map(spawned ? [[JSON.stringify(spawned), spawned]] : []);
  const resting = new Set();
  for (const piece of reached.values()) {
    if (!fits(well.masks, piece, 0, -1)) resting.add(String(cellsOf(piece)));
    const shifts = [shifted(piece, -1, 0), shifted(piece, 1, 0), shifted(piece, 0, -1)];
    const turns = ['cw', 'ccw'].map((turn) => rotate(well.masks, piece, turn)?.piece);
    for (const next of [...shifts, ...turns])
      if (next && fits(well.masks, next)) reached.set(JSON.stringify(next), next);
  }
  return [resting.size, count];
}

function queueOf(lines) {
  return lines
    .map((line) => (line.includes('"commands"') ? /"type":\s*"(\w)"/.exec(line)?.[1] : ''))
    .join('');
}

/** The lines of a file continue one game, which takes each line's piece in turn. */
function gameCase({ type, commands, cells, lines }, file) {
  file.game ??= start([], queueOf(file.lines));
  const lock = lockIn(commands.flatMap((command) => press(file.game, command)));
  return [
    lock && { type: lock.piece.type, cells: cellsOf(lock.piece), lines: lock.lines },
    { type, cells, lines },
  ];
}

/** One piece under a named rule set, in the middle of a combo and a streak. */
function ruleSetCase({ rules, board, type, combo, streak, commands, cells, lines, spin, attack, after }) {
  if (!Object.hasOwn(RULE_SETS, rules)) throw new Error(`there is no rule set "${rules}"`);
  const game = Object.assign(start(board, type, RULE_SETS[rules]), { combo, streak });
  const lock = lockIn(commands.flatMap((command) => press(game, command)));
  const actual = lock && {
    cells: cellsOf(lock.piece),
    lines: lock.lines,
    spin: lock.spin,
    attack: lock.attack,
  };
  return [
    { ...actual, after: { combo: game.combo, streak: game.streak } },
    { cells, lines, spin, attack, after },
  ];
}

function perfectClearCase({ board, pieces, lines, solvable }) {
  const request = { masks: createWell(board).masks, queue: piecesOf(pieces), rows: lines, halfTurns: false };
  return [findPerfectClear(request).clear !== null, solvable];
}

/** Returns what the engine gave and what the case expects. A case's fields say which kind it is. */
export function runCase(fields, file) {
  if ('rules' in fields) return ruleSetCase(fields);
  if ('turn' in fields) return turnCase(fields);
  if ('count' in fields) return placementCase(fields);
  if ('commands' in fields) return gameCase(fields, file);
  if ('solvable' in fields) return perfectClearCase(fields);
  if ('fumen' in fields) return [parseFumen(fields.fumen).board, fields.board];
  throw new Error('it has none of the fields rules, turn, count, commands, solvable and fumen');
}
