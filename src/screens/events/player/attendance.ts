import { batch, signal } from '@preact/signals';
import { sameData } from '../../../game/index.ts';
import {
  type EntrantClient,
  type EventError,
  isUnconfirmed,
  type PlayerAction,
  type PlayerView,
} from '../../../net/events/index.ts';
import type { Fault } from '../../../net/index.ts';
import { currentToken, keepInTab, keepPlace, keptPlaces, newToken } from './kept-places.ts';

/** A call is sounded again this often, until the player answers it. */
export const CALL_EVERY_MS = 8000;

export interface AttendanceOptions {
  key: string;
  clientFor(token: string): Pick<EntrantClient, 'follow' | 'act'>;
  /** Whether the player's page is on screen. A room is entered only then, because its round starts at once. */
  isWatched(): boolean;
  /** Tells the player that their match waits for them. */
  call(view: PlayerView): void;
}

/** One player's part in an event: who they are, where they stand, and which room they should be in. */
export class Attendance {
  /** A new one comes only when something has changed. It is null while this tab holds no place. */
  readonly view = signal<PlayerView | null>(null);
  /** The date that the view's deadlines are measured against. */
  readonly now = signal(0);
  /** Why the view is not up to date. */
  readonly error = signal<EventError | null>(null);
  /** A place is `lost` when it has moved to another machine, or the desk has removed it. */
  readonly place = signal<'unknown' | 'none' | 'lost' | 'held'>('unknown');
  /** The id of the room that is on screen. */
  readonly room = signal<string | null>(null);
  /** A room that the player has left, or has entered in another tab. It is entered again only on request. */
  readonly leftRoom = signal<string | null>(null);
  token = '';
  private client!: ReturnType<AttendanceOptions['clientFor']>;
  private stopFollowing = () => {};
  private calledAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly options: AttendanceOptions) {
    this.become(currentToken(options.key));
  }

  get key(): string {
    return this.options.key;
  }

  /** Takes up a place that this browser has kept. With null it makes way for another player. */
  become(token: string | null): void {
    this.stop();
    this.token = token || newToken();
    this.client = this.options.clientFor(this.token);
    keepInTab(this.key, token ?? '');
    batch(() => {
      this.view.value = this.error.value = this.room.value = this.leftRoom.value = null;
      this.place.value = token ? 'unknown' : 'none';
    });
    if (token) this.follow();
  }

  stop(): void {
    this.stopFollowing();
  }

  /** It throws an `EventError` if the server refuses. */
  async act(action: PlayerAction): Promise<void> {
    // A reload then finds a sign-up whose answer was lost.
    keepInTab(this.key, this.token);
    const view = await this.client.act(action);
    if (action.type === 'withdraw' && view.phase === 'signup') {
      keepPlace(this.key, this.token, null);
      this.become(null);
      return;
    }
    if (this.place.peek() !== 'held') this.follow();
    this.handleView(view);
  }

  /** The connection to the room on screen has ended before its match did. The next view says where to go. */
  handleRoomFault(fault: Fault): void {
    if (fault === 'replaced') this.leaveRoom();
    else this.room.value = null;
  }

  leaveRoom(): void {
    batch(() => {
      this.leftRoom.value = this.room.peek() ?? this.leftRoom.peek();
      this.room.value = null;
    });
  }

  /** The player has gone to another screen. */
  forgetRoom(room: string): void {
    if (this.room.peek() === room) this.room.value = null;
  }

  returnToRoom(): void {
    const view = this.view.peek();
    this.leftRoom.value = null;
    if (view) this.handleView(view);
  }

  private follow(): void {
    this.stop();
    this.stopFollowing = this.client.follow(
      (view) => this.handleView(view),
      (error) => this.handleError(error),
    );
  }

  private handleView(view: PlayerView): void {
    const known = this.view.peek();
    const room = view.match?.watchKey ?? null;
    const hasLeft = room !== null && room === this.leftRoom.peek();
    if (view.self.name !== known?.self.name) keepPlace(this.key, this.token, view.self.name);
    batch(() => {
      if (!known || !sameData({ ...known, now: view.now }, view)) this.view.value = view;
      this.now.value = view.now;
      this.error.value = null;
      this.place.value = 'held';
      if (room && !hasLeft && this.options.isWatched()) this.room.value = room;
    });
    const isAwaited = isUnconfirmed(view) || (room !== null && !hasLeft && room !== this.room.peek());
    if (!isAwaited) this.calledAt = Number.NEGATIVE_INFINITY;
    else if (view.now - this.calledAt >= CALL_EVERY_MS) {
      this.calledAt = view.now;
      this.options.call(view);
    }
  }

  private handleError(error: EventError): void {
    if (error.fault === 'notAllowed') {
      const wasHeld = keptPlaces(this.key).some(({ token }) => token === this.token) || this.view.peek();
      keepPlace(this.key, this.token, null);
      this.become(null);
      if (wasHeld) this.place.value = 'lost';
      return;
    }
    if (error.fault === 'noEvent') this.stop();
    if (error.fault !== this.error.peek()?.fault) this.error.value = error;
  }
}
