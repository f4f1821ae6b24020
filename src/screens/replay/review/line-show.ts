import { signal } from '@preact/signals';
import type { Placement } from '../../../bot/index.ts';
import { LinePlayer } from '../../../coach/review/index.ts';
import type { Game, Move, Piece } from '../../../game/index.ts';

/** Milliseconds for which a placement is shown before its keys, between two keys, and after the last lock. */
const PAUSE_MS = { look: 600, key: 110, end: 1600 };

/** Plays a better line in a well, slowly enough to be followed. */
export class LineShow {
  readonly player: LinePlayer;
  /** The number of the piece that is being placed, from 1. */
  readonly step = signal(1);
  /** Where that piece goes. */
  target: Piece | null = null;
  finished = false;
  private keys: Move[] = [];
  private dueAt = 0;

  constructor(
    game: Game,
    readonly line: readonly Placement[],
    now: number,
  ) {
    this.player = new LinePlayer(game, line);
    this.lookAtNext(now);
  }

  update(now: number): void {
    if (now < this.dueAt) return;
    const key = this.keys.shift();
    if (!key) {
      this.finished = true;
      return;
    }
    this.player.press(key);
    if (this.keys.length > 0) this.dueAt = now + PAUSE_MS.key;
    else this.lookAtNext(now);
  }

  private lookAtNext(now: number): void {
    const next = this.player.next();
    this.target = next?.placement.piece ?? null;
    this.keys = next?.moves ?? [];
    this.dueAt = now + (next ? PAUSE_MS.look : PAUSE_MS.end);
    if (next) this.step.value = this.player.locks.length + 1;
  }
}
