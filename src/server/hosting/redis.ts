// Colyseus's Redis driver and presence, changed so that they outlast a failover.
import type { IRoomCache, SortOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';

/** A connection that has not answered for this long is dropped, and made again. */
const SILENCE_TIMEOUT_MS = 5000;

export function createRedis(url: string): Redis {
  return new Redis(url, {
    lazyConnect: true,
    // Commands wait out an outage, so that a change to a room's listing is not lost.
    maxRetriesPerRequest: null,
    socketTimeout: SILENCE_TIMEOUT_MS,
    // After a failover this connection leads to a replica, and a new one leads to the new primary.
    reconnectOnError: ({ message }) => /^(READONLY|MASTERDOWN)/.test(message),
  });
}

/** Colyseus's driver caches the promise of a failed read, and so fails every later one. This starts afresh. */
export class RecoveringDriver extends RedisDriver {
  private reader: RedisDriver;

  constructor(private readonly redis: Redis) {
    super(redis);
    this.reader = new RedisDriver(redis);
  }

  override async query(conditions: Partial<IRoomCache>, sortOptions?: SortOptions): Promise<IRoomCache[]> {
    try {
      return await this.reader.query(conditions, sortOptions);
    } catch (error) {
      this.reader = new RedisDriver(this.redis);
      throw error;
    }
  }
}

/** Presence listens on a second connection, which sends nothing and so would never notice a failover. */
export class RecoveringPresence extends RedisPresence {
  constructor(redis: Redis) {
    super(redis);
    redis.on('close', () => {
      if (this.sub.status === 'ready') this.sub.disconnect(true);
    });
  }

  pingSubscriber(): Promise<unknown> {
    return this.sub.ping();
  }
}
