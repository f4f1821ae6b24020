import { reachablePlacements } from '../../bot/placements.ts';
import { FULL_ROW, judgeSpin, kindOf, type Piece, type Spin, shapeOf } from '../../game/index.ts';
import { countHoles } from '../exercises/judge.ts';
import { findPerfectClear } from '../solver/index.ts';
import { nextPieces } from '../supply.ts';
import { CLEARS, cellsNeeded } from './bounds.ts';
import { GARBAGE_BIT, type GoalRequest } from './request.ts';

export interface GoalAnswer {
  /** Where each piece locks. */
  solution: Piece[] | null;
  /** Whether the search ran out of nodes, so that there may be a solution after all. */
  gaveUp: boolean;
}

/** A node here tries every placement of one piece. That costs about as much as this many nodes of the perfect-clear solver. */
const CLEAR_NODES_PER_NODE = 100;

/** This many nodes take less than a second. */
const MAX_NODES = 30_000;
/** How many positions the beam search keeps after each piece. It runs when the exact search has given up. */
const BEAM_WIDTH = 200;
/** In the beam search a hole weighs as much as this many cells that are still needed. */
const HOLE_COST = 3;

interface Move {
  piece: Piece;
  after: GoalRequest;
  cellsNeeded: number;
}

function withPiece(rows: number[], piece: Piece): number[] {
  const { masks, left, bottom } = shapeOf(piece);
  const after = [...rows];
  masks.forEach((mask, n) => {
    const y = piece.y + bottom + n;
    after[y] = (y < rows.length ? rows[y] : 0) | (mask << (piece.x + left));
  });
  return after;
}

function doneAfter({ goal, done, rules }: GoalRequest, rows: number[], lines: number, spin: Spin): number {
  switch (goal.name) {
    case 'perfect':
      return Number(rows.every((row) => row === 0));
    case 'dig':
      return Number(!rows.some((row) => row & GARBAGE_BIT));
    case 'lines':
      return done + lines;
    case 'combo':
      return lines > 0 ? done + 1 : 0;
    default:
      return done + Number(kindOf({ lines, spin: judgeSpin(rules, spin, lines) }) === goal.name);
  }
}

const keyOf = ({ rows, hold, queue, goal, done }: GoalRequest) =>
  `${rows} ${hold} ${queue.length} ${goal.pieces} ${done}`;
const isMet = ({ done, goal }: GoalRequest) => done >= goal.count;

class GoalSearch {
  private readonly failed = new Set<string>();

  constructor(public nodesLeft: number) {}

  /** The moves after which the pieces that are left could still be enough, the most promising first. */
  movesFrom(request: GoalRequest): Move[] {
    const { rules } = request;
    const goal = { ...request.goal, pieces: request.goal.pieces - 1 };
    const clearing = CLEARS[goal.name]?.type;
    const moves: Move[] = [];
    for (const [n, { type, queue, hold }] of nextPieces(request).entries()) {
      // Holding a piece for another of its type changes nothing.
      if (!type || (n > 0 && type === request.queue[0])) continue;
      const later = [hold, ...queue.slice(0, goal.pieces + (hold ? 0 : 1))].filter(
        (each) => each === clearing,
      );
      const chances = clearing ? Math.min(later.length, goal.pieces) : Number.POSITIVE_INFINITY;
      if (request.done + chances + Number(type === clearing) < goal.count) continue;
      this.nodesLeft--;
      for (const { piece, spin } of reachablePlacements(request.rows, type, { rules })) {
        const filled = withPiece(request.rows, piece);
        const rows = filled.filter((row) => (row & FULL_ROW) !== FULL_ROW);
        const done = doneAfter(request, rows, filled.length - rows.length, spin);
        const cells = done >= goal.count ? 0 : cellsNeeded(rows, goal.name, goal.count - done);
        if (cells > goal.pieces * 4 || done + chances < goal.count) continue;
        moves.push({
          piece,
          after: { rows, queue, hold, holdUsed: false, rules, goal, done },
          cellsNeeded: cells,
        });
      }
    }
    return moves.sort((a, b) => a.cellsNeeded - b.cellsNeeded || a.piece.y - b.piece.y);
  }

  /** Any solution within the request's pieces. */
  solve(request: GoalRequest): Piece[] | null {
    if (isMet(request)) return [];
    if (request.goal.pieces === 0) return null;
    if (request.goal.name === 'perfect') return this.solvePerfect(request);
    const key = keyOf(request);
    if (this.failed.has(key)) return null;
    for (const { piece, after } of this.movesFrom(request)) {
      const rest = this.solve(after);
      if (rest) return [piece, ...rest];
      if (this.nodesLeft <= 0) return null;
    }
    this.failed.add(key);
    return null;
  }

  private solvePerfect({ rows, queue, hold, holdUsed, rules, goal }: GoalRequest): Piece[] | null {
    const masks = rows.map((row) => row & FULL_ROW);
    const maxNodes = this.nodesLeft * CLEAR_NODES_PER_NODE;
    const known = queue.slice(0, goal.pieces + (hold ? 0 : 1));
    const { clear, gaveUp } = findPerfectClear({ masks, queue: known, hold, holdUsed, rules, maxNodes });
    if (gaveUp) this.nodesLeft = 0;
    return clear && clear.steps.length <= goal.pieces ? clear.steps.map(({ piece }) => piece) : null;
  }
}

/** Finds a shortest way to a goal. The same request always gets the same answer. */
export function findShortest(request: GoalRequest, maxNodes: number): GoalAnswer {
  const search = new GoalSearch(maxNodes);
  for (let pieces = 1; pieces <= request.goal.pieces; pieces++) {
    const solution = search.solve({ ...request, goal: { ...request.goal, pieces } });
    if (solution) return { solution, gaveUp: false };
    if (search.nodesLeft <= 0) return { solution: null, gaveUp: true };
  }
  return { solution: null, gaveUp: false };
}

/** Goes on only from the most promising positions, so it reaches far and can miss a solution. */
function searchBeam(request: GoalRequest): Piece[] | null {
  const search = new GoalSearch(Number.POSITIVE_INFINITY);
  let beam = [{ at: request, line: [] as Piece[], cost: 0 }];
  for (let n = 0; n < request.goal.pieces; n++) {
    const next = new Map<string, (typeof beam)[number]>();
    for (const { at, line } of beam) {
      for (const { piece, after, cellsNeeded } of search.movesFrom(at)) {
        if (isMet(after)) return [...line, piece];
        const holes = countHoles({ masks: after.rows, height: after.rows.length });
        next.set(keyOf(after), { at: after, line: [...line, piece], cost: cellsNeeded + holes * HOLE_COST });
      }
    }
    beam = [...next.values()].sort((a, b) => a.cost - b.cost).slice(0, BEAM_WIDTH);
  }
  return null;
}

/** Finds a shortest way to a goal, or any way if there are too many to try. */
export function solveGoal(request: GoalRequest): GoalAnswer {
  const answer = findShortest(request, MAX_NODES);
  const solution = answer.gaveUp && searchBeam(request);
  return solution ? { solution, gaveUp: false } : answer;
}

/** Whether more than `most` first moves lead to the goal. */
export function hasMoreFirstMoves(request: GoalRequest, most: number): boolean {
  const search = new GoalSearch(Number.POSITIVE_INFINITY);
  let found = 0;
  return search.movesFrom(request).some(({ after }) => search.solve(after) && ++found > most);
}
