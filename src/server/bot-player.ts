import type { Game, Run } from '../game/index.ts';
import { INTERMISSION, type RoomClient } from '../net/index.ts';

/** How often a command's bots are played. */
export const BOT_STEP_MS = 15;

/** Whatever plays one round's well: our `Bot`, or an outside one. */
export interface Driver {
  update(time: number): void;
  stop?(): void;
}

/** A bot that plays a client's well through the protocol, and is ready again after each result. */
export class BotPlayer {
  private playing: { game: Game; driver: Driver } | null = null;
  private readyAt = 0;

  constructor(
    readonly client: RoomClient,
    private readonly driverFor: (run: Run) => Driver,
  ) {}

  stop(): void {
    this.playing?.driver.stop?.();
  }

  update(now: number): void {
    const { client } = this;
    client.update();
    const { round } = client;
    if (round && !round.result) this.readyAt = now + INTERMISSION;
    else if (client.state?.phase === 'lobby' && !client.self?.ready && now >= this.readyAt) {
      client.request({ type: 'ready' });
      this.readyAt = now + 1000;
    }
    for (const { events } of round?.wells ?? []) events.length = 0;
    if (!round || round.result) this.stop();
    if (!round?.own || round.result || round.timeAt(now) < 0) return;
    const { own } = round;
    // A well that comes back from the server is a new game, for which the old plan is no good.
    if (this.playing?.game !== own.game) this.playing = { game: own.game, driver: this.driverFor(own) };
    this.playing.driver.update(round.timeAt(now));
    client.sync();
  }
}
