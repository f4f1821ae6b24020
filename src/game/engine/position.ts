import { cellsOf, piecesOf } from '../rules/piece.ts';
import { boardOf, createWell, setCell } from '../rules/well.ts';
import type { Edit } from './commands.ts';
import type { GameEvent } from './events.ts';
import { settle } from './falling.ts';
import { fillQueue, spawn } from './lock.ts';
import { type Game, NEVER, type Position } from './state.ts';

/** The game as it stood when its falling piece spawned, apart from the clock. */
export function positionOf(game: Game): Required<Position> {
  const { score, lines, pieces, level, combo, streak, holdUsed, rowsSent } = game;
  const garbage = game.garbage.map(({ rows, hole }) => ({ rows, hole }));
  return {
    board: boardOf(game.well),
    queue: (game.piece?.type ?? '') + game.queue.join(''),
    hold: game.hold,
    progress: {
      bag: game.bag.state,
      score,
      lines,
      pieces,
      level,
      combo,
      streak,
      holdUsed,
      garbage,
      rowsSent,
    },
  };
}

export function loadPosition(game: Game, { board, queue, hold, progress }: Position): void {
  game.well = createWell(board);
  game.queue = piecesOf(queue);
  game.hold = hold;
  game.holdUsed = false;
  if (progress) {
    const { bag, garbage, score, lines, pieces, level, combo, streak, holdUsed, rowsSent = 0 } = progress;
    game.inheritedPieces += pieces - game.pieces;
    Object.assign(game, { score, lines, pieces, level, combo, streak, holdUsed, rowsSent });
    game.bag.state = bag;
    game.garbage = garbage.map(({ rows, hole }) => ({ rows, hole, readyAt: game.time }));
  }
  fillQueue(game);
}

export type PaintRefusal = 'lockDelay' | 'fallingPiece' | 'solidRow';

export function paintRefusal(game: Game, x: number, y: number): PaintRefusal | null {
  if (game.lockAt !== NEVER) return 'lockDelay';
  if (game.piece && cellsOf(game.piece).some((cell) => cell[0] === x && cell[1] === y)) return 'fallingPiece';
  return y < game.well.solid ? 'solidRow' : null;
}

export function edit(game: Game, change: Edit, events: GameEvent[]): void {
  if (change.type === 'paint' && paintRefusal(game, change.x, change.y)) return;
  events.push({ type: 'edit', at: game.time });
  if (change.type === 'load') {
    loadPosition(game, change.position);
    spawn(game, events);
    return;
  }
  if (change.type === 'paint') {
    setCell(game.well, change.x, change.y, change.cell);
    game.spin = 'none';
  } else {
    game.gravity = change.on;
    game.fallAt = game.lockAt = NEVER;
    game.resetsUsed = 0;
  }
  if (game.piece) settle(game, game.piece, false);
}
