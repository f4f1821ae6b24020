import { randomBytes } from 'node:crypto';
import { type CreatedEvent, EventError, type EventSettings } from '../../net/events/index.ts';
import { playerIdOf } from '../database/players.ts';
import { causeOf, log } from '../log.ts';
import { randomCode } from '../random-code.ts';
import { Refusal } from '../refusal.ts';
import { type EventRooms, EventRunner } from './event-runner.ts';
import type { EventStore } from './event-store.ts';
import { canMoveOn } from './schedule.ts';
import { StoredEvent } from './stored-event.ts';

export const EVENT_TICK_MS = 200;
const KEY_LENGTH = 8;
const SEARCH_EVERY_MS = 5000;
/** An event that has nothing to do is dropped from memory when nobody has asked for it for this long. */
const IDLE_AFTER_MS = 60_000;
/** A longer gap between two ticks means that the machine has slept. */
const MAX_TICK_GAP_MS = 5000;

export interface EventHostOptions {
  store: EventStore;
  rooms: EventRooms;
  date(): number;
  /** False while players cannot enter rooms, or while the process stops. It then leaves events to the others. */
  canRunEvents(): boolean;
}

/** The events that this process has in memory: the running ones, and those that somebody has lately asked for. */
export class EventHost {
  private readonly runners = new Map<string, EventRunner>();
  private readonly loading = new Map<string, Promise<StoredEvent>>();
  private readonly stepping = new Map<EventRunner, Promise<void>>();
  /** Held events that were dropped from memory. Only a request of the desk can move those on. */
  private readonly parked = new Set<string>();
  private searchedAt = Number.NEGATIVE_INFINITY;
  private tickedAt = 0;

  constructor(private readonly options: EventHostOptions) {}

  async create(settings: EventSettings): Promise<CreatedEvent> {
    const { store, date } = this.options;
    const [key, desk] = [randomCode(KEY_LENGTH), randomBytes(16).toString('hex')];
    await store.create(key, playerIdOf(desk), { type: 'settings', settings, number: 1, date: date() });
    await this.find(key);
    await this.runners.get(key)?.publish();
    log.info({ event: key, format: settings.format }, 'an event was created');
    return { key, desk };
  }

  async find(key: string): Promise<StoredEvent> {
    const event = this.runners.get(key)?.event ?? (await this.load(key));
    event.usedAt = this.options.date();
    return event;
  }

  /** Resolves when the steps that it began have ended. An event whose last step has not ended is skipped. */
  async tick(): Promise<void> {
    const now = this.options.date();
    const hasSlept = now - this.tickedAt > MAX_TICK_GAP_MS;
    this.tickedAt = now;
    const steps = now - this.searchedAt >= SEARCH_EVERY_MS ? [this.loadRunning(now)] : [];
    for (const runner of this.runners.values()) {
      runner.event.interrupted ||= hasSlept;
      if (this.stepping.has(runner)) continue;
      const step = this.step(runner).finally(() => this.stepping.delete(runner));
      this.stepping.set(runner, step);
      steps.push(step);
    }
    await Promise.all(steps);
  }

  private async step(runner: EventRunner): Promise<void> {
    const { event } = runner;
    try {
      await event.sync();
      if (this.options.canRunEvents()) await runner.step();
      else event.interrupted = true;
      event.release();
      await runner.publish();
      this.dropIfIdle(event);
    } catch (error) {
      event.interrupted = true;
      if (error instanceof EventError && error.fault === 'noEvent') {
        event.removed = true;
        this.runners.delete(event.key);
      }
      // The store logs its own failures.
      else if (!(error instanceof Refusal))
        log.error({ event: event.key, cause: causeOf(error) }, 'an event failed');
    }
  }

  private dropIfIdle({ key, live, shown, usedAt }: StoredEvent): void {
    if (this.options.date() - usedAt < IDLE_AFTER_MS || shown.log.length < live.log.length || canMoveOn(live))
      return;
    this.runners.delete(key);
    if (live.phase === 'running') this.parked.add(key);
  }

  /** Takes up the events that were running when a process stopped, or that another has started. */
  private async loadRunning(now: number): Promise<void> {
    this.searchedAt = now;
    for (const key of await this.options.store.runningKeys().catch(() => [])) {
      if (!this.runners.has(key) && !this.parked.has(key)) await this.load(key).catch(() => {});
    }
  }

  private load(key: string): Promise<StoredEvent> {
    const { store, rooms, date } = this.options;
    const read = async () => {
      const event = new StoredEvent(key, store, date);
      await event.sync();
      event.release();
      this.runners.set(key, new EventRunner(event, rooms));
      this.parked.delete(key);
      return event;
    };
    const loading = this.loading.get(key) ?? read().finally(() => this.loading.delete(key));
    this.loading.set(key, loading);
    return loading;
  }
}
