import {
  type CompleteRules,
  enteringPiece,
  fallTime,
  type Game,
  liftsSpawn,
  lockResetsAllowed,
  MODES,
  type Move,
  mixHash,
  type Piece,
  type PieceType,
  type Spin,
  type Well,
  waitingRows,
} from '../game/index.ts';
import { type Level, levelOf } from './levels.ts';
import { type RouteLimits, UNTOUCHED } from './route.ts';
import { WEIGHTS, type Weights } from './weights.ts';

/** All that a player can see of a game. It is plain data, so that it can go to a worker. */
export interface BotPosition {
  rules: CompleteRules;
  masks: number[];
  height: number;
  solidRows: number;
  /** The height of the highest row that holds garbage. */
  garbageHeight: number;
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
  gravity: boolean;
  /** Whether a piece that comes out of the hold enters above a blocked spawn. */
  liftsSpawn: boolean;
  handling: RouteLimits;
}

/** A position, and how to search it. */
export interface SearchRequest extends BotPosition {
  aim: 'attack' | 'score';
  level: Level;
  weights: Weights;
  nodes: number;
  /** The seed decides the level's mistakes. */
  seed: number;
}

export interface Plan {
  /** The keys to press, which end with a hard drop. */
  moves: Move[];
  /** Where the piece locks. After a hold, it is the piece that came out. */
  piece: Piece;
  /** The spin that the lock will report. */
  spin: Spin;
}

/** A piece that falls this many rows in the time that a level gives it is steered along the stack. */
const GROUNDING_ROWS = 12;
/** To keep ahead of a shorter lock delay, a bot would have to play without any pause. */
const MIN_USEFUL_LOCK_MS = 100;

/** No route needs more lock resets than this, and a finite number keeps the request plain JSON. */
const MAX_ROUTE_RESETS = 15;

function allowsTucks(game: Game): boolean {
  return !game.gravity || game.rules.lockTime >= MIN_USEFUL_LOCK_MS;
}

export function handlingOf(game: Game, level: Level): RouteLimits {
  return {
    grounded: game.gravity && fallTime(game) * GROUNDING_ROWS * level.piecesPerSecond < 1_000_000,
    resets: Math.min(lockResetsAllowed(game), MAX_ROUTE_RESETS),
    spent: game.touched ? game.resetsUsed : UNTOUCHED,
    tucks: allowsTucks(game),
    taps: level.taps,
  };
}

function weightsOf(game: Game, level: Level): Weights {
  const { setup, rules } = game;
  // In a mode that is ranked by time, every cleared line counts the same.
  if (!level.builds || MODES[setup.mode].rankedBy === 'time') return WEIGHTS.tidy;
  if (rules.spins === 'none' || !allowsTucks(game)) return WEIGHTS.quads;
  return rules.spins === 'allMini' ? WEIGHTS.allSpins : WEIGHTS.spins;
}

function garbageHeightOf({ cells, height }: Well): number {
  let rows = height;
  while (rows > 0 && !cells[rows - 1].includes('G')) rows--;
  return rows;
}

/** A request to place the falling piece, or before "go" the one that is about to spawn. */
export function searchRequestFor(game: Game, level: number, nodes = levelOf(level).nodes): SearchRequest {
  if (game.end) throw new RangeError(`There is no piece to place in a game that has ended by ${game.end}`);
  if (!(nodes >= 0)) throw new RangeError(`A bot's budget is a number of nodes from 0 up, not ${nodes}`);
  const { seed, mode } = game.setup;
  const { gravity, rules } = game;
  const skill = levelOf(level);
  const masks = [...game.well.masks];
  const first = game.piece ? 0 : 1;
  return {
    rules,
    masks,
    height: game.well.height,
    solidRows: game.well.solid,
    garbageHeight: garbageHeightOf(game.well),
    piece: game.piece ?? enteringPiece(masks, game.queue[0], gravity),
    spin: game.spin,
    previews: game.queue.slice(first, first + rules.previews),
    hold: game.hold,
    holdUsed: game.holdUsed,
    combo: game.combo,
    streak: game.streak,
    waiting: waitingRows(game),
    gravity,
    liftsSpawn: liftsSpawn(game),
    handling: handlingOf(game, skill),
    aim: MODES[mode].rankedBy === 'score' ? 'score' : 'attack',
    level: skill,
    weights: weightsOf(game, skill),
    nodes,
    seed: mixHash(seed, game.pieces),
  };
}
