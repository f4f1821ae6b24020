import { TURNS } from '../rules/kicks.ts';
import type { Cell } from '../rules/well.ts';
import type { Position } from './state.ts';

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

export type Command =
  MoveCommand | GarbageCommand | (Edit & { at: number }) | { type: 'forfeit'; at: number };
