import { type Fault, type Message, RoomClient, type RoomClientOptions } from '../../net/index.ts';

/** Between tries at a room that is not there, and between questions about the busiest one. */
const RETRY = 2000;

interface TunerOptions extends Pick<RoomClientOptions, 'dial' | 'now'> {
  /** The watch key of the busiest public room, or null. */
  findBusiest(): Promise<string | null>;
  onChange(message: Message | null): void;
}

/** Stays with one room, or without a key with the busiest. Unlike a player's client, it never gives up. */
export class RoomFollower {
  client: RoomClient | null = null;
  /** Why the last try failed. */
  fault: Fault | null = null;
  private tunedTo: string | null = null;
  private wanted: string | null;
  private dialAt = 0;
  private askAt = 0;

  constructor(
    private readonly key: string,
    private readonly options: TunerOptions,
  ) {
    this.wanted = key || null;
  }

  /** It moves to a busier room only while `idle`. */
  update(idle: boolean): void {
    const { dial, now, onChange } = this.options;
    if (!this.key && now() >= this.askAt) void this.ask();
    const connection = this.client?.connection;
    if (connection?.status === 'open') this.fault = null;
    if (connection?.status === 'closed') {
      this.fault = connection.fault;
      this.dialAt = now() + RETRY;
      this.stop();
    } else if (idle && this.wanted && this.wanted !== this.tunedTo) {
      this.stop();
    }
    if (!this.client && this.wanted && now() >= this.dialAt) {
      this.tunedTo = this.wanted;
      this.client = new RoomClient({ type: 'watch', key: this.wanted }, { dial, now, onChange });
    }
    this.client?.update();
  }

  stop(): void {
    const { client } = this;
    if (!client) return;
    this.client = null;
    client.leave();
    this.options.onChange(null);
  }

  private async ask(): Promise<void> {
    this.askAt = Number.POSITIVE_INFINITY;
    this.wanted = await this.options.findBusiest();
    this.askAt = this.options.now() + RETRY;
  }
}
