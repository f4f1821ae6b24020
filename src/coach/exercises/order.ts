import type { Piece, PieceType, TurnRules } from '../../game/index.ts';
import { masksAfter, reach } from './route.ts';

/** A well, and the pieces that can be played in it. */
export interface Supply {
  masks: readonly number[];
  /** The falling piece comes first. */
  queue: readonly PieceType[];
  hold: PieceType | null;
  holdUsed?: boolean;
  rules?: TurnRules;
  halfTurns?: boolean;
}

type Choice = { type: PieceType | undefined } & Pick<Supply, 'queue' | 'hold'>;

/** The pieces that can lock next, each with what is left afterwards. The one that needs no hold comes first. */
export function choicesOf({ queue, hold, holdUsed }: Supply): Choice[] {
  const plain = { type: queue[0], queue: queue.slice(1), hold };
  if (holdUsed) return [plain];
  return [plain, { type: hold ?? queue[1], queue: queue.slice(hold ? 1 : 2), hold: queue.at(0) ?? null }];
}

/**
 * An order in which the supply can fill these places, or null if there is none. The places of a group may be filled in
 * any order, and the groups one after another. It ends early where the known pieces do.
 */
export function findOrder(
  supply: Supply,
  groups: readonly (readonly Piece[])[],
  failed = new Set<string>(),
): Piece[] | null {
  const [group, ...later] = groups;
  if (!group) return [];
  if (group.length === 0) return findOrder(supply, later, failed);
  if (supply.queue.length === 0 && !group.some(({ type }) => type === supply.hold)) return [];
  const key = `${later.length} ${supply.queue.length} ${supply.hold} ${supply.masks}`;
  if (failed.has(key)) return null;
  for (const { type, queue, hold } of choicesOf(supply)) {
    for (const place of group) {
      if (place.type !== type || !reach(supply.masks, place, supply.rules, supply.halfTurns)) continue;
      const next = { ...supply, masks: masksAfter(supply.masks, place), queue, hold, holdUsed: false };
      const rest = findOrder(next, [group.filter((other) => other !== place), ...later], failed);
      if (rest) return [place, ...rest];
    }
  }
  failed.add(key);
  return null;
}
