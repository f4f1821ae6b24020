import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  EntrantClient,
  EventError,
  FOLLOW_EVERY_MS,
  isUnconfirmed,
  type PlayerView,
} from '../../net/events/index.ts';
import { type Dial, RoomClient } from '../../net/index.ts';
import { BotPlayer } from '../bot-player.ts';
import type { SeatedBot } from '../seated-bots.ts';

/** A bot that has no match left only waits for the end, or for a ruling that brings it back. */
const IDLE_FOLLOW_EVERY_MS = 3000;

/** A bot that takes part in an event as a player does. It waits for a server that is away, for as long as that takes. */
export class EventBot {
  readonly entrant: EntrantClient;
  player: BotPlayer | null = null;
  private hasQuit = false;

  constructor(
    server: string,
    key: string,
    private readonly bot: Pick<SeatedBot, 'driverFor'>,
    private readonly dial: Dial,
  ) {
    this.entrant = new EntrantClient(server, key, randomBytes(16).toString('hex'));
  }

  /** Resolves when the event has finished. `update` must be called meanwhile. */
  async attend(): Promise<void> {
    while (!this.hasQuit) {
      const view = await this.entrant
        .refresh()
        .then((view) => this.respondTo(view))
        .catch(ignoreIfPassing);
      if (view?.phase === 'finished') return;
      await sleep(view?.standing?.playing === false ? IDLE_FOLLOW_EVERY_MS : FOLLOW_EVERY_MS);
      // While the bot is connected to a room, the room tells it when the match is over or has moved.
      while (this.player?.client.connection.status === 'open') await sleep(FOLLOW_EVERY_MS);
    }
  }

  update(now: number): void {
    const { player } = this;
    player?.update(now);
    const isOver = typeof player?.client.round?.result?.champion === 'number';
    if (isOver || player?.client.connection.status === 'closed') this.leaveRoom();
  }

  quit(): void {
    this.hasQuit = true;
    this.leaveRoom();
  }

  private leaveRoom(): void {
    this.player?.client.connection.close(null);
    this.player?.stop();
    this.player = null;
  }

  private async respondTo(view: PlayerView): Promise<PlayerView> {
    const { match, self, phase, settings } = view;
    if (phase === 'signup' && settings.openCheckIn && !self.checkedIn)
      return this.entrant.act({ type: 'checkIn' });
    if (match && isUnconfirmed(view)) return this.entrant.act({ type: 'confirm', match: match.id });
    const code = match?.watchKey;
    if (code && !this.hasQuit && code !== this.player?.client.watchKey) {
      const entry = { type: 'join', code, token: this.entrant.token, name: self.name } as const;
      const client = new RoomClient(entry, {
        dial: this.dial,
        now: () => performance.now(),
        ownWellOnly: true,
      });
      client.watchKey = code;
      this.leaveRoom();
      this.player = new BotPlayer(client, this.bot.driverFor);
    }
    return view;
  }
}

/** A call can be overtaken by a ruling, and a check-in by the start. The next view then says what to do. */
function ignoreIfPassing(error: unknown): undefined {
  const overtaken = ['outOfDate', 'started', 'checkInClosed'];
  if (!(error instanceof EventError && (error.isTemporary || overtaken.includes(error.fault)))) throw error;
}
