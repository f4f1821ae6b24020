import {
  fallTime,
  type Game,
  MODES,
  type Move,
  mixHash,
  type Piece,
  type PieceType,
  type Rules,
  type Spin,
  spawnPiece,
  waitingRows,
} from '../game/index.ts';
import { type Level, levelOf } from './levels.ts';

/** All that a player can see of a game, and how to think about it. Plain data, so that it can go to a worker. */
export interface Question {
  rules: Rules;
  masks: number[];
  solidRows: number;
  piece: Piece;
  /** What the piece would count as if it locked where it is. */
  spin: Spin;
  previews: PieceType[];
  hold: PieceType | null;
  holdUsed: boolean;
  combo: number;
  streak: number;
  /** Rows of garbage in the meter. */
  waiting: number;
  /** Whether pieces fall one row as they spawn. */
  gravity: boolean;
  /** Pieces fall too fast to be steered in the air, so each move is made on the stack. */
  grounded: boolean;
  aim: 'attack' | 'score' | 'lines';
  level: Level;
  nodes: number;
  /** Decides the level's mistakes. */
  seed: number;
}

export interface Plan {
  /** They end with a hard drop. */
  moves: Move[];
  /** Where the piece locks. After a hold, it is the piece that came out. */
  piece: Piece;
  /** The spin that the lock will report. */
  spin: Spin;
}

/** A piece that falls this many rows in the time that a level gives it is planned as if it had landed. */
const GROUNDING_ROWS = 10;

export function isGrounded(game: Game, piecesPerSecond: number): boolean {
  return game.gravity && fallTime(game) * GROUNDING_ROWS * piecesPerSecond < 1_000_000;
}

function aimOf({ setup }: Game): Question['aim'] {
  const mode = MODES[setup.mode];
  if (mode.goal) return 'lines';
  return mode.rankedBy === 'score' || !setup.rules.attack ? 'score' : 'attack';
}

/** Before "go", it asks about the piece that is about to spawn. */
export function questionFor(game: Game, level: number, nodes = levelOf(level).nodes): Question {
  if (game.end) throw new RangeError(`There is no piece to place in a game that has ended by ${game.end}`);
  const { rules, seed } = game.setup;
  const skill = levelOf(level);
  const first = game.piece ? 0 : 1;
  return {
    rules,
    masks: [...game.well.masks],
    solidRows: game.well.solid,
    piece: game.piece ?? spawnPiece(game.queue[0]),
    spin: game.spin,
    previews: game.queue.slice(first, first + rules.previews),
    hold: game.hold,
    holdUsed: game.holdUsed,
    combo: game.combo,
    streak: game.streak,
    waiting: waitingRows(game),
    gravity: game.gravity,
    grounded: isGrounded(game, skill.piecesPerSecond),
    aim: aimOf(game),
    level: skill,
    nodes,
    seed: mixHash(seed, game.pieces),
  };
}
