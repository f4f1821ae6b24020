import type { Piece } from '../../game/index.ts';
import { nextPieces, type Supply } from '../supply.ts';
import { masksAfter, reach } from './route.ts';

/**
 * An order in which the supply can fill these places, or null if there is none. The places of a group may be filled in
 * any order, and the groups one after another. If the known pieces run out, the order covers only those.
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
  for (const { type, queue, hold } of nextPieces(supply)) {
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
