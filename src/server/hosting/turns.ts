/**
 * Serves items in turn, so that no tick is long. Turns go by the clock and not by the ticks: a busy process's
 * timer runs late at every tick, and counting ticks would add all that lateness to each item's wait.
 */
export class Turns {
  private lastTurn = 0;

  constructor(readonly turnMs: number) {}

  /** The items whose turn has come since the last call. Each has one turn in every `periodMs`. */
  due<Item>(items: Iterable<Item>, periodMs: number, now: number): Item[] {
    const turns = periodMs / this.turnMs;
    const turn = Math.floor(now / this.turnMs);
    const passed = turn - this.lastTurn;
    this.lastTurn = turn;
    return [...items].filter((_, index) => (turn + index) % turns < passed);
  }
}
