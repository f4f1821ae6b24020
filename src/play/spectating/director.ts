import { danger, type Game, MODES, WIDTH, waitingRows } from '../../game/index.ts';

/** A knocked-out well stays long enough to see it fall. */
const LINGER_MS = 1500;
/** Two cuts at once cannot be followed. */
const BETWEEN_CUTS_MS = 2000;
/** How much more a well must promise than the one that it would replace. */
const MARGIN = 0.75;

/** Rows that lack only one cell, the same in each: a quad in the making. */
function readyRows({ well }: Game): number {
  let most = 0;
  for (let y = 0, run = 0; y < well.height; y++) {
    const gaps = ~well.masks[y] & ((1 << WIDTH) - 1);
    run = gaps & (gaps - 1) ? 0 : well.masks[y] === well.masks[y - 1] ? run + 1 : 1;
    most = Math.max(most, run);
  }
  return most;
}

/** How likely it is that something is about to happen in a well. `best` is the round's highest score. */
export function promiseOf(game: Game, best: number): number {
  if (game.end) return -1;
  const hasBar = game.piece?.type === 'I' || game.hold === 'I' || game.queue[0] === 'I';
  const threat = 4 * danger(game) + Math.min(2, waitingRows(game) / 4);
  const attack = Math.min(2, Math.max(0, game.combo) / 2) + (hasBar && readyRows(game) >= 4 ? 1.5 : 0);
  const lead = MODES[game.setup.mode].rankedBy === 'score' ? (5 * game.score) / Math.max(1, best) : 0;
  return threat + attack + lead;
}

/** Chooses which wells are large. A cut trades the places of two wells, so that no other one moves. */
export class Director {
  /** Every seat. The first `leads` are featured. */
  readonly order: number[];
  /** For each featured place: when its shot began, and when its well was first seen to be out. */
  private readonly shots: { since: number; outAt: number | null }[];
  private cutAt = Number.NEGATIVE_INFINITY;

  constructor(
    wells: number,
    readonly leads: number,
    private readonly hold: number,
  ) {
    this.order = Array.from({ length: wells }, (_, seat) => seat);
    this.shots = Array.from({ length: leads }, () => ({ since: Number.NEGATIVE_INFINITY, outAt: null }));
  }

  /** `pins` are seats, which take the first places in their order. True if the order has changed. */
  update(games: readonly Game[], pins: readonly number[], now: number): boolean {
    const { order, leads, shots } = this;
    const before = order.slice(0, leads).join();
    const pinned = pins.slice(0, leads);
    for (const [place, seat] of pinned.entries()) if (order[place] !== seat) this.cut(place, seat, now);

    const best = Math.max(...games.map(({ score }) => score));
    const promise = games.map((game) => promiseOf(game, best));
    const free = [...shots.keys()].slice(pinned.length).sort((a, b) => promise[order[a]] - promise[order[b]]);
    for (const place of leads < order.length ? free : []) {
      const shot = shots[place];
      const rival = order.slice(leads).reduce((a, b) => (promise[b] > promise[a] ? b : a));
      const gain = promise[rival] - promise[order[place]];
      if (games[order[place]].end) shot.outAt ??= now;
      if (shot.since === Number.NEGATIVE_INFINITY) {
        if (gain > 0) this.cut(place, rival, now);
        else shot.since = now;
      } else if (gain > MARGIN && this.mayLeave(place, now)) {
        this.cut(place, rival, now);
      }
    }
    return order.slice(0, leads).join() !== before;
  }

  private mayLeave(place: number, now: number): boolean {
    const { since, outAt } = this.shots[place];
    if (outAt !== null) return now - outAt >= LINGER_MS;
    return now - since >= this.hold && now - this.cutAt >= BETWEEN_CUTS_MS;
  }

  private cut(place: number, seat: number, now: number): void {
    const { order } = this;
    order[order.indexOf(seat)] = order[place];
    order[place] = seat;
    this.shots[place] = { since: now, outAt: null };
    this.cutAt = now;
  }
}
