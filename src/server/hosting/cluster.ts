import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import type { Redis } from 'ioredis';
import { withoutPassword } from '../addresses.ts';
import { withDeadline } from '../deadline.ts';
import { causeOf, log } from '../log.ts';
import { createRedis, RecoveringDriver, RecoveringPresence } from './redis.ts';

const CONNECT_TIMEOUT_MS = 10_000;
const SWEEP_EVERY_MS = 5000;
const PROBE = { key: 'stackglow:probe', everyMs: 1000, timeoutMs: 3000 };
const QUICK_PLAY_LOCK = { key: 'stackglow:quick-play', lastsMs: 5000, retryMs: 20 };

/** Redis may have refused or lost the last change to one of our rooms, which may since have closed. */
async function correctListing({ roomId, metadata }: IRoomCache): Promise<void> {
  const room = matchMaker.getLocalRoomById(roomId);
  if (!room) await matchMaker.driver.remove(roomId);
  else if (metadata && !isDeepStrictEqual(metadata, room.metadata)) await room.setMetadata(room.metadata);
}

/** This process's link to the others that share a Redis. */
export class Cluster {
  readonly presence: RecoveringPresence;
  readonly driver: RecoveringDriver;
  private answers = true;
  private closed = false;

  private constructor(private readonly redis: Redis) {
    this.presence = new RecoveringPresence(redis);
    this.driver = new RecoveringDriver(redis);
    void this.every(PROBE.everyMs, () => this.probe());
  }

  static async connect(url: string): Promise<Cluster> {
    const redis = createRedis(url);
    const failure = new Promise<never>((_, reject) => redis.on('error', reject));
    await withDeadline(Promise.race([failure, redis.connect()]), CONNECT_TIMEOUT_MS).catch((error) => {
      redis.disconnect();
      throw new Error(`Cannot use --redis ${withoutPassword(url)}: ${causeOf(error)}`);
    });
    return new Cluster(redis);
  }

  get up(): boolean {
    return this.answers && this.redis.status === 'ready';
  }

  /** Runs `work` while no other process does. */
  async withQuickPlayLock<T>(work: () => Promise<T>): Promise<T> {
    const { key, lastsMs, retryMs } = QUICK_PLAY_LOCK;
    // A killed process's lock expires. If the lock is never won, the work goes ahead without it.
    for (let waited = 0; waited < lastsMs; waited += retryMs) {
      if (await this.redis.set(key, matchMaker.processId, 'PX', lastsMs, 'NX')) break;
      await sleep(retryMs);
    }
    return work().finally(() => this.redis.del(key));
  }

  /** Until it is closed, this takes dead processes' rooms off the list, and puts right what Redis lost of ours. */
  keepRoomListCurrent(): Promise<void> {
    return this.every(SWEEP_EVERY_MS, () => this.sweep());
  }

  close(): void {
    this.closed = true;
  }

  /** Repeats `work` until the cluster is closed. Only the probe reports errors. */
  private async every(pause: number, work: () => Promise<void>): Promise<void> {
    while (await sleep(pause, true, { ref: false }).then(() => !this.closed)) await work().catch(() => {});
  }

  /** A Redis can be connected and still hang, or refuse to write. */
  private async probe(): Promise<void> {
    const probing = Promise.all([this.redis.set(PROBE.key, ''), this.presence.pingSubscriber()]);
    await withDeadline(probing, PROBE.timeoutMs).catch((error) => {
      if (this.answers) log.error({ cause: causeOf(error) }, 'Redis is down');
      this.answers = false;
    });
    await probing;
    if (!this.answers) log.warn('Redis is back');
    this.answers = true;
  }

  private async sweep(): Promise<void> {
    if (!this.up) return;
    await matchMaker.restoreMissingRoomCaches();
    await matchMaker.stats.persist();
    const rooms = await matchMaker.query();
    await Promise.all(
      rooms.filter(({ processId }) => processId === matchMaker.processId).map(correctListing),
    );
    const known = [...rooms, ...(await matchMaker.stats.fetchAll())];
    const others = new Set(known.map(({ processId }) => processId));
    others.delete(matchMaker.processId);
    await Promise.all([...others].map(matchMaker.healthCheckProcessId));
  }
}
