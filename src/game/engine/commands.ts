import { TURNS } from '../rules/kicks.ts';
import type { Orientation } from '../rules/piece.ts';
import type { Spin } from '../rules/spins.ts';
import type { Cell } from '../rules/well.ts';
import type { Position, WaitingGarbage } from './state.ts';

/** A slide goes as far as it can. `soft` drops one row, and `sonic` drops to the floor without locking. */
export const MOVES = [
  'left',
  'right',
  'slideLeft',
  'slideRight',
  'soft',
  'sonic',
  'hard',
  'hold',
  ...TURNS,
] as const;
export type Move = (typeof MOVES)[number];

export function isMove(type: string): type is Move {
  return (MOVES as readonly string[]).includes(type);
}

export interface MoveCommand {
  type: Move;
  /** Whole milliseconds since "go". */
  at: number;
  /** True when a held key made it, which costs the player no press. */
  repeat: boolean;
}

/** An attack on its way to a well. */
export interface Attack {
  rows: number;
  hole: number;
  /** The attacker's seat. */
  from: number;
  /** How many attacks the attacker had taken in by then. Later ones crossed this one in flight. */
  seen: number;
}

export interface GarbageCommand extends Attack {
  type: 'garbage';
  at: number;
}

/** Changes to a position. Only a sandbox mode takes them, and the others ignore them. */
export type Edit =
  | { type: 'paint'; x: number; y: number; cell: Cell }
  | { type: 'load'; position: Position }
  | { type: 'gravity'; on: boolean };

/** Locks the falling piece straight below where it is, with what the other game made of that. */
export interface Placement {
  type: 'place';
  hard: boolean;
  /** Presses since the last lock. */
  keys: number;
  points: number;
  level: number;
  attack: number;
  /** The rows of each attack that was left after cancelling. */
  sent: number[];
  /** The hole of each row of garbage that then rose, and the meter afterwards. */
  holes: number[];
  waiting: WaitingGarbage[];
  /** Pieces that join the end of the queue. */
  dealt: string;
}

/** What happened in another game. Only an imported game takes these, and the others ignore them. */
export type ImportedStep =
  | { type: 'put'; x: number; y: number; orientation: Orientation; soft: boolean; spin: Spin }
  | Placement
  | { type: 'lose'; reason: 'blockOut' | 'topOut' | 'forfeit' };

export type Command =
  MoveCommand | GarbageCommand | ((Edit | ImportedStep) & { at: number }) | { type: 'forfeit'; at: number };
