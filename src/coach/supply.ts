import type { Game, PieceType, TurnRules } from '../game/index.ts';

/** The pieces that can still be played. */
interface Pieces {
  /** The falling piece comes first. */
  queue: readonly PieceType[];
  hold: PieceType | null;
  holdUsed?: boolean;
}

/** A well, and the pieces that can be played in it. */
export interface Supply extends Pieces {
  masks: readonly number[];
  rules?: TurnRules;
  halfTurns?: boolean;
}

/** A piece that can lock next, with the queue and the hold that it leaves. Beyond the known pieces it has no type. */
interface NextPiece {
  type: PieceType | undefined;
  queue: PieceType[];
  hold: PieceType | null;
}

/** The falling piece, if there is one yet, and the game's queue after it. */
export function queueOf({ piece, queue }: Game): PieceType[] {
  return piece ? [piece.type, ...queue] : [...queue];
}

export function supplyOf(game: Game): Supply {
  const { well, hold, holdUsed, rules } = game;
  return { masks: well.masks, queue: queueOf(game), hold, holdUsed, rules };
}

/** Whether pressing hold now would bring a piece of this type. */
export function canHoldFor({ hold, holdUsed, queue }: Game, type: PieceType): boolean {
  return !holdUsed && (hold ?? queue[0]) === type;
}

/** The falling piece, and then the one that a hold would bring. */
export function nextPieces({ queue, hold, holdUsed }: Pieces): NextPiece[] {
  const plain = { type: queue[0], queue: queue.slice(1), hold };
  if (holdUsed) return [plain];
  return [plain, { type: hold ?? queue[1], queue: queue.slice(hold ? 1 : 2), hold: queue.at(0) ?? null }];
}
