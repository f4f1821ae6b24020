import { signal } from '@preact/signals';
import type { RoomClient } from '../../net/index.ts';
import { guardLeaving, redirect } from '../../shell/router.ts';

/** Asks before Back, or a stray link, takes a player out of a match that counts. */
export class LeaveGuard {
  /** Whether the question is on screen. */
  readonly asking = signal(false);
  private leaving = false;

  constructor(
    private readonly client: RoomClient,
    private readonly isAtStake: () => boolean,
  ) {}

  /** It returns the function that ends the guard. */
  start(): () => void {
    const stopGuarding = guardLeaving(() => {
      this.asking.value = this.mustAsk;
      return this.mustAsk;
    });
    // Where the room's link was the tab's first page, Back leaves the page itself.
    const askBeforeUnload = (event: Event) => this.mustAsk && event.preventDefault();
    addEventListener('beforeunload', askBeforeUnload);
    return () => {
      stopGuarding();
      removeEventListener('beforeunload', askBeforeUnload);
    };
  }

  /** Takes the question away once the match is over. */
  update(): void {
    if (!this.mustAsk) this.asking.value = false;
  }

  /** Goes to another screen without a question. */
  leave(path: string): void {
    this.leaving = true;
    redirect(path);
  }

  private get mustAsk(): boolean {
    const { round } = this.client;
    return !this.leaving && Boolean(round?.own && this.isAtStake() && round.result?.continues !== false);
  }
}
