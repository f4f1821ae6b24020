import type { Clear } from '../rules/clears.ts';
import type { FinesseKey } from '../rules/finesse.ts';
import type { Turn } from '../rules/kicks.ts';
import type { Piece, PieceType } from '../rules/piece.ts';
import type { Spin } from '../rules/spins.ts';
import type { ClearedRow } from '../rules/well.ts';

/** `goal` and `time` are the mode's own ends. The others are ways to lose. */
export const END_REASONS = ['goal', 'time', 'blockOut', 'lockOut', 'topOut', 'forfeit'] as const;
export type EndReason = (typeof END_REASONS)[number];

export function isLoss(reason: EndReason): boolean {
  return reason !== 'goal' && reason !== 'time';
}

export interface LockEvent extends Omit<Clear, 'garbage'> {
  type: 'lock';
  at: number;
  piece: Piece;
  rows: ClearedRow[];
  points: number;
  attack: number;
  /** What was left of the attack after it cancelled waiting garbage. */
  sent: number;
  /** The same rows as separate attacks. Only a surge or a perfect clear makes more than one. */
  sentAttacks: readonly number[];
  /** The shortest keys to this place, if the player pressed more. */
  fault: readonly FinesseKey[] | null;
}

/** `at` is the game's time in milliseconds. No object in an event changes afterwards. */
export type GameEvent =
  | { type: 'spawn'; at: number; piece: Piece }
  | { type: 'move'; at: number; piece: Piece; columns: number }
  | { type: 'rotate'; at: number; piece: Piece; turn: Turn; kick: number; spin: Spin }
  /** `piece` is where a drop ended. */
  | { type: 'softDrop' | 'hardDrop'; at: number; piece: Piece; rows: number }
  | { type: 'hold'; at: number; held: PieceType }
  | LockEvent
  | { type: 'levelUp'; at: number; level: number }
  /** An attack arrived from seat `from`: `rows` joined the meter, and `crossed` were cancelled in flight. */
  | { type: 'incoming'; at: number; from: number; rows: number; crossed: number }
  | { type: 'rise'; at: number; rows: number; source: 'attack' | 'dig' | 'solid' }
  | { type: 'edit'; at: number }
  /** A full well was emptied, in a sandbox or by a course's rescue, where another game would have been lost. */
  | { type: 'wipe'; at: number; reason: EndReason }
  | { type: 'end'; at: number; reason: EndReason };
