import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { withoutPassword } from '../addresses.ts';
import { withDeadline } from '../deadline.ts';
import { causeOf, log } from '../log.ts';

const SWEEP_EVERY = 5000;
const PROBE = { key: 'stackglow:probe', every: 1000, timeoutMs: 3000 };
const QUICK_PLAY_LOCK = { key: 'stackglow:quick-play', lasts: 5000, retry: 20 };

/** This process's link to the others that share a Redis. */
export class Cluster {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  private writes = true;
  private closed = false;

  private constructor(private readonly redis: Redis) {
    this.presence = new RedisPresence(redis);
    this.driver = new RedisDriver(redis);
    void this.every(PROBE.every, () => this.probe());
  }

  static async connect(url: string): Promise<Cluster> {
    // Commands wait out an outage, because after one failed read Colyseus's driver fails every other.
    const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
    const failure = new Promise<never>((_, reject) => redis.on('error', reject));
    await withDeadline(Promise.race([failure, redis.connect()]), 10_000).catch((error) => {
      redis.disconnect();
      throw new Error(`Cannot use --redis ${withoutPassword(url)}: ${causeOf(error)}`);
    });
    return new Cluster(redis);
  }

  get up(): boolean {
    return this.writes && this.redis.status === 'ready';
  }

  /** Runs `work` while no other process does. */
  async alone<T>(work: () => Promise<T>): Promise<T> {
    const { key, lasts, retry } = QUICK_PLAY_LOCK;
    // The lock of a killed process runs out, and one that is never won is done without.
    for (let waited = 0; waited < lasts; waited += retry) {
      if (await this.redis.set(key, matchMaker.processId, 'PX', lasts, 'NX')) break;
      await sleep(retry);
    }
    return work().finally(() => this.redis.del(key));
  }

  /** Until it is closed, takes dead processes' rooms off the list, and puts our own back if Redis lost them. */
  keepListTrue(): Promise<void> {
    return this.every(SWEEP_EVERY, () => this.sweep());
  }

  close(): void {
    this.closed = true;
  }

  /** A failure is left to the probe to report. */
  private async every(pause: number, work: () => Promise<void>): Promise<void> {
    while (await sleep(pause, true, { ref: false }).then(() => !this.closed)) await work().catch(() => {});
  }

  /** A Redis can be connected and still hang, or refuse to write. */
  private async probe(): Promise<void> {
    const writing = this.redis.set(PROBE.key, '');
    await withDeadline(writing, PROBE.timeoutMs).catch((error) => {
      if (this.writes) log.error({ cause: causeOf(error) }, 'Redis is down');
      this.writes = false;
    });
    await writing;
    if (!this.writes) log.warn('Redis is back');
    this.writes = true;
  }

  private async sweep(): Promise<void> {
    if (!this.up) return;
    await matchMaker.restoreMissingRoomCaches();
    await matchMaker.stats.persist();
    const known = [...(await matchMaker.query()), ...(await matchMaker.stats.fetchAll())];
    const others = new Set(known.map(({ processId }) => processId));
    others.delete(matchMaker.processId);
    await Promise.all([...others].map(matchMaker.healthCheckProcessId));
  }
}
