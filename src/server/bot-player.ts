import { Bot, type BotOptions } from '../bot/index.ts';
import type { Game } from '../game/index.ts';
import { INTERMISSION, type RoomClient } from '../net/index.ts';

/** A bot that plays a client's well through the protocol, and is ready again after each result. */
export class BotPlayer {
  private playing: { game: Game; bot: Bot } | null = null;
  private readyAt = 0;

  constructor(
    readonly client: RoomClient,
    private readonly options: BotOptions,
  ) {}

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
    if (!round?.own || round.result || round.timeAt(now) < 0) return;
    const { own } = round;
    // A well that comes back from the server is a new game, for which the old plan is no good.
    if (this.playing?.game !== own.game) {
      const seed = (this.options.seed + round.header.setup.seed) >>> 0;
      this.playing = { game: own.game, bot: new Bot(own, { ...this.options, seed }) };
    }
    this.playing.bot.update(round.timeAt(now));
    client.sync();
  }
}
