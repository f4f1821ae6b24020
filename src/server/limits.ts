/** A token bucket's size and refill. */
export interface Rate {
  burst: number;
  perSecond: number;
}

/** Of one server. Those for one address leave room for 99 players and their audience behind one router. */
export const SERVER_LIMITS = {
  rooms: 2000,
  bots: 200,
  connections: 10_000,
  connectionsPerAddress: 1200,
  entriesPerAddress: { burst: 1200, perSecond: 50 },
  readsPerAddress: { burst: 600, perSecond: 30 },
  newRoomsPerAddress: { burst: 100, perSecond: 1 },
};
export type ServerLimits = typeof SERVER_LIMITS;

/** Ranked runs to store, of one address. */
export const RESULTS_RATE: Rate = { burst: 200, perSecond: 2 };
export const MAX_WATCHERS = 500;
/** Bytes that may wait for a client that does not read. */
export const MAX_BACKLOG = 16_000_000;

/** Of one connection. The first two are far above honest play, and going past them ends it. */
export const RATES = {
  messages: { burst: 600, perSecond: 100 },
  requests: { burst: 200, perSecond: 40 },
  chat: { burst: 5, perSecond: 1 },
  replays: { burst: 3, perSecond: 0.2 },
  /** Of one well, in its own time. */
  commands: { burst: 1000, perSecond: 300 },
} satisfies Record<string, Rate>;

export class Bucket {
  private tokens: number;
  private filledAt: number | null = null;

  constructor(private readonly rate: Rate) {
    this.tokens = rate.burst;
  }

  /** False, and nothing is taken, if there is not enough. */
  take(now: number, count = 1): boolean {
    this.fill(now);
    if (this.tokens < count) return false;
    this.tokens -= count;
    return true;
  }

  isFull(now: number): boolean {
    this.fill(now);
    return this.tokens === this.rate.burst;
  }

  private fill(now: number): void {
    const refill = ((now - (this.filledAt ?? now)) * this.rate.perSecond) / 1000;
    this.tokens = Math.min(this.rate.burst, this.tokens + refill);
    this.filledAt = now;
  }
}
