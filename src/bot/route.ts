import {
  dropDistance,
  fits,
  type Move,
  rotate,
  shifted,
  TURNS,
  type TurnRules,
  type Well,
  WIDTH,
} from '../game/index.ts';
import { type Placement, SPINS } from './placements.ts';
import { sameCells } from './same-cells.ts';

// This file finds the keys that reach a chosen placement, by the engine's own `fits` and `rotate`.

/** A well's filled cells, and the rules by which a piece turns among them. */
export type Stack = Pick<Well, 'masks' | 'height'> & { rules: TurnRules };

/** The value of `spent` before a piece has touched down, while its moves cost no resets. */
export const UNTOUCHED = -1;

/** What limits the keys that a route may use. */
export interface RouteLimits {
  /** Whether the piece drops to the stack after every move. */
  grounded: boolean;
  /** Moves that it can make once it has touched down, before a new landing would lock it at once. */
  resets: number;
  /** How many of those it has made, or `UNTOUCHED`. */
  spent: number;
  /** Whether a piece that has landed stays loose for long enough to be moved. */
  tucks: boolean;
  /** Whether to do without slides. */
  taps: boolean;
  /** False does without 180° turns. */
  halfTurns?: boolean;
}

function sideways({ masks }: Stack, from: Placement, dx: number, maxSteps: number): Placement {
  let steps = 0;
  while (steps < maxSteps && fits(masks, from.piece, dx * (steps + 1), 0)) steps++;
  return steps === 0 ? from : { piece: shifted(from.piece, dx * steps, 0), spin: 'none' };
}

/** Returns `from` itself if the move changes nothing. */
function moved(stack: Stack, from: Placement, move: Move): Placement {
  switch (move) {
    case 'hold':
      return from;
    case 'left':
    case 'right':
      return sideways(stack, from, move === 'left' ? -1 : 1, 1);
    case 'slideLeft':
    case 'slideRight':
      return sideways(stack, from, move === 'slideLeft' ? -1 : 1, WIDTH);
    case 'soft':
    case 'sonic':
    case 'hard': {
      const rows = dropDistance(stack, from.piece);
      return rows === 0
        ? from
        : { piece: shifted(from.piece, 0, move === 'soft' ? -1 : -rows), spin: 'none' };
    }
    default:
      return rotate(stack.masks, from.piece, move, stack.rules) ?? from;
  }
}

/** Where moves take a piece that gravity leaves alone. */
export function follow(stack: Stack, from: Placement, moves: readonly Move[]): Placement {
  return moves.reduce((at, move) => moved(stack, at, move), from);
}

/** Whether a placement fills the goal's cells, with the goal's spin or a better one. */
export function achieves(placement: Placement, goal: Placement): boolean {
  return sameCells(placement.piece, goal.piece) && SPINS.indexOf(placement.spin) >= SPINS.indexOf(goal.spin);
}

interface Step {
  at: Placement;
  moves: Move[];
  spent: number;
}

function keyOf({ piece, spin }: Placement): number {
  return ((piece.y * 16 + piece.x) * 4 + piece.orientation) * 4 + SPINS.indexOf(spin);
}

function shortest(stack: Stack, from: Placement, goal: Placement, keys: Move[], handling: RouteLimits) {
  const steps: Step[] = [{ at: from, moves: [], spent: handling.spent }];
  const seen = new Set([keyOf(from)]);
  for (const step of steps) {
    const landed = moved(stack, step.at, 'hard');
    if (achieves(landed, goal)) return step.moves;
    const airborne = landed !== step.at;
    if (airborne && step.spent >= handling.resets) continue;
    const drops = airborne && handling.grounded;
    const spent = airborne && !drops ? step.spent : Math.max(0, step.spent);
    for (const move of keys) {
      const at = moved(stack, drops ? landed : step.at, move);
      if (seen.has(keyOf(at))) continue;
      seen.add(keyOf(at));
      const moves: Move[] = drops ? [...step.moves, 'sonic', move] : [...step.moves, move];
      const free = spent === UNTOUCHED || move === 'soft' || move === 'sonic';
      steps.push({ at, moves, spent: free ? spent : spent + 1 });
    }
  }
  return null;
}

const TAPS: Move[] = [...TURNS, 'left', 'right'];
const SLIDES: Move[] = [...TAPS, 'slideLeft', 'slideRight'];
/** A route drops before its last move only if it must, and stops in mid-air only as a last resort. */
const DROPS: Move[][] = [[], ['sonic'], ['sonic', 'soft']];

/** The fewest moves that lock the piece at `goal`, the hard drop included, or null if it cannot get there. */
export function findRoute(
  stack: Stack,
  from: Placement,
  goal: Placement,
  handling: RouteLimits,
): Move[] | null {
  // A slide along the stack would fall into the first gap.
  const keys = handling.taps || handling.grounded ? TAPS : SLIDES;
  const steering = handling.halfTurns === false ? keys.filter((key) => !key.endsWith('180')) : keys;
  for (const drops of handling.tucks && !handling.grounded ? DROPS : [[]]) {
    const moves = shortest(stack, from, goal, [...steering, ...drops], handling);
    if (moves) return [...moves, 'hard'];
  }
  return null;
}
