import { type Fault, type Message, RoomClient, type RoomClientOptions } from '../../net/index.ts';

/** The pause between tries at a room that is not there, and between questions about the busiest one. */
const RETRY_MS = 2000;
/** An event names a match's room a moment before it opens, so the first few tries come sooner. */
const QUICK_RETRIES = { count: 3, ms: 400 };

interface RoomFollowerOptions extends Pick<RoomClientOptions, 'dial' | 'now'> {
  /** The watch key of the busiest public room, or null. */
  findBusiest?(): Promise<string | null>;
  onChange?(message: Message | null): void;
  /** Called just before leaving a room that was followed as a public one, and has turned private. */
  onPrivate?(): void;
  /** The secret of an event's desk, which lifts the spectator delay. */
  token?: string;
}

/** Stays with one room, or without a key with the busiest. Unlike a player's client, it never gives up. */
export class RoomFollower {
  client: RoomClient | null = null;
  /** Why the last try failed. */
  fault: Fault | null = null;
  private followed: string | null = null;
  private wanted: string | null;
  private dialAt = 0;
  private failures = 0;
  private askAt = 0;

  constructor(
    private readonly key: string,
    private readonly options: RoomFollowerOptions,
  ) {
    this.wanted = key || null;
  }

  /** It moves to a busier room only while `idle`. */
  update(idle: boolean): void {
    const { dial, now, token } = this.options;
    if (!this.key && now() >= this.askAt) void this.ask();
    const connection = this.client?.connection;
    if (connection?.status === 'open') this.fault = null;
    if (connection?.status === 'closed') {
      this.fault = connection.fault;
      this.dialAt = now() + (this.failures++ < QUICK_RETRIES.count ? QUICK_RETRIES.ms : RETRY_MS);
      this.stop();
    } else if (idle && this.wanted && this.wanted !== this.followed) {
      this.stop();
    }
    if (!this.client && this.wanted && now() >= this.dialAt) {
      this.followed = this.wanted;
      const onChange = (message: Message | null) => this.handleMessage(message);
      this.client = new RoomClient({ type: 'watch', key: this.wanted, token }, { dial, now, onChange });
    }
    this.client?.update();
  }

  stop(): void {
    const { client } = this;
    if (!client) return;
    this.client = null;
    client.leave();
    this.options.onChange?.(null);
  }

  private handleMessage(message: Message | null): void {
    if (this.key || message?.type !== 'room' || message.state.settings.listed) {
      this.options.onChange?.(message);
      return;
    }
    this.wanted = null;
    this.options.onPrivate?.();
    this.stop();
  }

  private async ask(): Promise<void> {
    this.askAt = Number.POSITIVE_INFINITY;
    this.wanted = (await this.options.findBusiest?.()) ?? null;
    this.askAt = this.options.now() + RETRY_MS;
  }
}
