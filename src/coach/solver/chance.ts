import {
  createRandom,
  type Game,
  PIECE_TYPES,
  type Piece,
  type PieceType,
  randomBelow,
} from '../../game/index.ts';
import { type ClearRequest, clearRequestFor, clearSizes } from './request.ts';
import { ClearSearch } from './search.ts';

export interface ChanceRequest extends ClearRequest {
  /** The rest of the bag that follows the queue, in an order that is not known. Whole bags follow it. */
  bag?: readonly PieceType[];
}

export interface ClearChance {
  rows: number;
  /** How many orders the unseen pieces that matter can come in. All are equally likely. */
  orders: number;
  /** How many of them were searched. If that is not all, they are a random sample. */
  tried: number;
  /** How many of those have a perfect clear, for a player who knew the order. */
  solvable: number;
}

/** With more orders than a whole bag has, a sample of this size is searched. */
const MAX_ORDERS = 5040;
/** The height of the perfect clear that players aim for. */
const USUAL_ROWS = 4;

/** A request for what the player can see, and what they can tell of the bag by counting. */
export function chanceRequestFor(game: Game): ChanceRequest {
  const unseen = game.queue.slice(game.rules.previews + (game.piece ? 0 : 1));
  // The engine adds whole bags, so its queue ends where a bag does.
  return { ...clearRequestFor(game), bag: unseen.slice(0, unseen.length % PIECE_TYPES.length).sort() };
}

/** How many pieces are left in the bag before each of `count` draws. */
function bagSizes(bag: readonly PieceType[], count: number): number[] {
  const full = PIECE_TYPES.length;
  return Array.from({ length: count }, (_, n) =>
    n < bag.length ? bag.length - n : full - ((n - bag.length) % full),
  );
}

/** The order that has a given number, whose digits say which of the bag's pieces each draw takes. */
function orderAt(index: number, bag: readonly PieceType[], sizes: number[]): PieceType[] {
  const left = [...bag];
  let rest = index;
  return sizes.map((size) => {
    if (left.length === 0) left.push(...PIECE_TYPES);
    const [type] = left.splice(rest % size, 1);
    rest = Math.floor(rest / size);
    return type;
  });
}

/** Numbers below `count` in a random order, so that a search that is cut short has seen a fair sample. */
function* sampleOf(count: number): Generator<number> {
  const random = createRandom(count);
  const moved = new Map<number, number>();
  for (let n = 0; n < Math.min(count, MAX_ORDERS); n++) {
    const at = n + randomBelow(random, Math.min(count - n, 2 ** 32));
    yield moved.get(at) ?? at;
    moved.set(at, moved.get(n) ?? n);
  }
}

/** The orders in which pieces have been seen to clear the well. The hold lets many queues play each of them. */
class WinningOrders {
  private readonly beginnings = new Set<string>();

  constructor(private readonly length: number) {}

  add(pieces: Piece[]): void {
    const order = pieces.map(({ type }) => type).join('');
    for (let n = 1; n <= order.length; n++) this.beginnings.add(order.slice(0, n));
  }

  /** Whether one of them can be played with the first of these pieces in the hold and the others to come. */
  includeOneOf(pieces: PieceType[], spare = pieces[0], played = ''): boolean {
    if (played.length === this.length) return true;
    const next = pieces[played.length + 1];
    const goesOn = (type: PieceType, kept: PieceType) =>
      this.beginnings.has(played + type) && this.includeOneOf(pieces, kept, played + type);
    return goesOn(next, spare) || goesOn(spare, next);
  }
}

/**
 * Searches the orders in which the unseen pieces can come. Without `rows`, it is the chance of the highest clear
 * of up to four rows, or else of the lowest. It is null if no number of rows suits the well.
 */
export function perfectClearChance(request: ChanceRequest): ClearChance | null {
  const sizes = clearSizes(request);
  const size = sizes.findLast(({ rows }) => rows <= USUAL_ROWS) ?? sizes[0];
  if (!size) return null;
  const { queue, hold, bag = [], maxNodes = Number.POSITIVE_INFINITY } = request;
  const held = hold ? [hold] : [];
  // One piece more than the clear needs can matter, since another can stay in the hold.
  const draws = bagSizes(bag, Math.max(0, size.pieces + 1 - held.length - queue.length));
  const orders = draws.reduce((product, choices) => product * choices, 1);
  const search = new ClearSearch(request, size);
  const winning = new WinningOrders(size.pieces);
  let tried = 0;
  let solvable = 0;
  for (const index of sampleOf(orders)) {
    const order = [...queue, ...orderAt(index, bag, draws)];
    if (winning.includeOneOf([...held, ...order])) solvable++;
    else {
      const pieces = search.solve(order, maxNodes);
      if (pieces) {
        winning.add(pieces);
        solvable++;
      } else if (search.nodes >= maxNodes) break;
    }
    tried++;
  }
  return { rows: size.rows, orders, tried, solvable };
}
