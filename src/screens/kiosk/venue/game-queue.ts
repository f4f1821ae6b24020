import { signal } from '@preact/signals';
import type { PostedGame, SharedScore } from '../../../net/arcade/venue.ts';
import { type CabinetClient, faultOf } from '../../../net/arcade/venue-client.ts';
import type { VenueStore } from './venue-store.ts';

/** The game whose players may still be entering initials. */
interface OpenGame {
  id: string;
  isReplayPosted: boolean;
}

const isListed = (id: string, tables: readonly SharedScore[]) => tables.some(({ game }) => game === id);

/**
 * Games on their way to the server. Each is on the disk from its end until the server has confirmed its scores, and
 * only its id is in memory. The open game's replay goes ahead of its scores, so that its QR code works at once.
 * A game then stays on the disk while the shared tables list it, in case the server is restored from an older backup.
 */
export class GameQueue {
  /** How many games wait. */
  readonly length = signal(0);
  private readonly ids = new Set<string>();
  /** The posted games that are still on the disk, and whether the tables have listed each since it was posted. */
  private readonly posted = new Map<string, { wasListed: boolean }>();
  private open: OpenGame | null = null;

  constructor(
    private readonly store: VenueStore,
    ids: string[],
    tables: readonly SharedScore[],
    private readonly onRefused: (cause: string) => void,
  ) {
    for (const id of ids) {
      if (isListed(id, tables)) this.posted.set(id, { wasListed: true });
      else this.ids.add(id);
    }
    this.length.value = this.ids.size;
  }

  /** Adds a game or changes its initials, and holds its scores back until `close`. */
  hold(game: PostedGame): void {
    if (this.open?.id !== game.id) this.open = { id: game.id, isReplayPosted: false };
    void this.store.enqueue(game);
    this.length.value = this.ids.add(game.id).size;
  }

  close(): void {
    this.open = null;
  }

  /** A game that leaves the tables is posted once more. If that does not bring it back, it was beaten or removed. */
  followTables(tables: readonly SharedScore[]): void {
    for (const [id, game] of this.posted) {
      if (isListed(id, tables)) {
        game.wasListed = true;
        continue;
      }
      this.posted.delete(id);
      if (game.wasListed) this.length.value = this.ids.add(id).size;
      else void this.store.dequeue(id);
    }
  }

  /** Posts up to `count` games, and returns how many. It throws the error of a post that may work later. */
  async post(client: Pick<CabinetClient, 'post'>, count: number): Promise<number> {
    const due = [...this.ids]
      .filter((id) => id !== this.open?.id || !this.open.isReplayPosted)
      .slice(0, count);
    for (const id of due) {
      const open = this.open?.id === id ? this.open : null;
      const game = await this.store.queuedGame(id);
      const isTaken = game && (await this.send(client, open ? { ...game, scores: [] } : game));
      if (open && isTaken) {
        open.isReplayPosted = true;
        continue;
      }
      if (isTaken && game.scores.length > 0) this.posted.set(id, { wasListed: false });
      // A row that could not be read stays on the disk, for the next start.
      else if (game) await this.store.dequeue(id);
      this.ids.delete(id);
      this.length.value = this.ids.size;
    }
    return due.length;
  }

  /** False if the server will never take this game. */
  private async send(client: Pick<CabinetClient, 'post'>, game: PostedGame): Promise<boolean> {
    try {
      await client.post(game);
      return true;
    } catch (error) {
      if (['forgery', 'malformed'].includes(faultOf(error))) {
        this.onRefused(`${game.mode}: ${error instanceof Error && error.message}`);
        return false;
      }
      // It goes to the back, so that a game on which the server fails holds up no other.
      this.ids.delete(game.id);
      this.ids.add(game.id);
      throw error;
    }
  }
}
