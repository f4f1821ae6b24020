import {
  type ClearKind,
  type Piece,
  type Position,
  RULE_SETS,
  type Rules,
  type Setup,
} from '../../game/index.ts';

/** What the player has to do. A `count` is counted from the moment at which the objective becomes the current one. */
export type Objective =
  /** Lock a piece on the cells of each of these, in any order, and nowhere else. */
  | { kind: 'place'; pieces: Piece[] }
  /** Lock the next piece on the cells of any one of these. */
  | { kind: 'choose'; among: Piece[] }
  /** Pieces locked, lines cleared, rows of attack, clears by consecutive pieces, or back-to-back clears. */
  | { kind: 'pieces' | 'lines' | 'attack' | 'combo' | 'backToBack'; count: number }
  | { kind: 'clear'; clear: ClearKind; count: number }
  /** Empty the well. */
  | { kind: 'perfect' }
  /** Clear every row that has garbage in it. */
  | { kind: 'dig' }
  /** Last until this many milliseconds after "go". */
  | { kind: 'survive'; until: number };

/** What an exercise can forbid: covering an empty cell, a finesse fault, ending a combo or a streak, and garbage that rises. */
export type Forbidden = 'hole' | 'finesse' | 'comboBreak' | 'streakBreak' | 'rise';

/** Why an attempt failed. */
export type Miss = Forbidden | 'misplaced' | 'outOfPieces' | 'topOut';

export interface TimedAttack {
  /** Milliseconds after "go". */
  at: number;
  rows: number;
  hole: number;
}

/** A lesson's step, a drill's round or a puzzle. It is plain data, and survives JSON. */
export interface Exercise {
  position: Position;
  /** They are met one after another. */
  objectives: Objective[];
  /** The attempt fails once this many pieces have locked without meeting them all. */
  maxPieces?: number;
  forbids?: Forbidden[];
  /** Where each piece locks in one way to meet the objectives. Holds and spins follow from that. */
  solution?: Piece[];
  /** Modern if absent. */
  rules?: Rules;
  /** It deals the bags that follow the position's queue, and the holes of returned garbage. */
  seed?: number;
  /** Pieces fall and lock by themselves only if this is true. */
  gravity?: boolean;
  /** Garbage that arrives by the clock, earliest first. */
  attacks?: TimedAttack[];
  /** The percentage of each attack of the player's that comes back as garbage. */
  returnPercent?: number;
}

/** An exercise is played in the sandbox mode, whose edits let a piece be taken back. */
export function setupOf({ position, rules = RULE_SETS.modern, seed = 0, gravity = false }: Exercise): Setup {
  return { mode: 'practice', rules, seed, position, gravity };
}
