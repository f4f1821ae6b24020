/** A token bucket's size and refill. */
export interface Rate {
  burst: number;
  perSecond: number;
}

/** The limits of one server. Those for an address leave room for 99 players and their spectators behind one router. */
export const SERVER_LIMITS = {
  rooms: 2000,
  /** With more rooms than this, a process trades delay for work: each room plays and relays 10 times a second. */
  crowd: 250,
  bots: 200,
  /** These two count the open rooms that one address has opened, and the bots in them. */
  roomsPerAddress: 200,
  botsPerAddress: 100,
  connections: 10_000,
  connectionsPerAddress: 1200,
  entriesPerAddress: { burst: 1200, perSecond: 50 },
  readsPerAddress: { burst: 600, perSecond: 30 },
  newRoomsPerAddress: { burst: 100, perSecond: 1 },
  /** An event's page asks about 1.4 times a second, so these let a venue with 1,000 pages share one address. */
  eventViewsPerAddress: { burst: 3000, perSecond: 1500 },
  eventActionsPerAddress: { burst: 1200, perSecond: 50 },
  newEventsPerAddress: { burst: 20, perSecond: 1 / 60 },
  /** Wrong codes for moving to another machine. */
  moveCodesPerAddress: { burst: 60, perSecond: 1 / 2 },
  /** Wrong operator's keys, and apart from them wrong pairing codes. */
  guessesPerAddress: { burst: 10, perSecond: 1 / 60 },
};
export type ServerLimits = typeof SERVER_LIMITS;

/** How fast one address may store ranked runs. */
export const RESULTS_RATE: Rate = { burst: 200, perSecond: 2 };
export const MAX_SPECTATORS = 500;
/** Bytes that may wait for a client that does not read. */
export const MAX_BACKLOG = 16_000_000;

/** The rates of one connection. The first two are far above honest play, and passing them ends the connection. */
export const RATES = {
  messages: { burst: 600, perSecond: 100 },
  requests: { burst: 200, perSecond: 40 },
  chat: { burst: 5, perSecond: 1 },
  replays: { burst: 3, perSecond: 0.2 },
  /** This rate is for one well, and is measured in that game's time. */
  commands: { burst: 1000, perSecond: 300 },
} satisfies Record<string, Rate>;

export class Bucket {
  /** The count of refilled tokens at which it is full again. */
  private fullAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly rate: Rate) {}

  /** Returns false, and takes nothing, if there are too few tokens. */
  take(now: number, count = 1): boolean {
    const refilled = this.refilled(now);
    const fullAt = Math.max(this.fullAt, refilled) + count;
    if (fullAt > refilled + this.rate.burst) return false;
    this.fullAt = fullAt;
    return true;
  }

  isFull(now: number): boolean {
    return this.fullAt <= this.refilled(now);
  }

  isEmpty(now: number): boolean {
    return this.fullAt >= this.refilled(now) + this.rate.burst;
  }

  private refilled(now: number): number {
    return Math.floor((now * this.rate.perSecond) / 1000);
  }
}
