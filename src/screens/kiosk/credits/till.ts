import { batch, computed, type Signal, signal } from '@preact/signals';
import { type BookCounts, type BookRow, dayOf, sumOf } from '../../../net/arcade/books.ts';
import type { KioskGameName } from '../../../net/arcade/modes.ts';
import { type CabinetFault, MAX_FAULT_DETAIL_LENGTH, MAX_FAULTS } from '../../../net/arcade/venue.ts';
import type { CoinInput } from './coin-inputs.ts';
import type { TillState, TillStore } from './till-store.ts';

/** The most play time that a power cut can take from the books. */
const WRITE_PLAY_TIME_EVERY_MS = 10_000;

type Entry = Pick<BookRow, 'day' | 'mode'> & Partial<BookCounts>;

/** The credits, the books and the faults. A change shows at once and is written at once. */
export class Till {
  readonly books: Signal<BookRow[]>;
  readonly credits = computed(() => this.state.value.credits);
  readonly faults = computed(() => this.state.value.faults);
  private readonly state: Signal<TillState>;
  private unwrittenMs = 0;

  static async open(store: TillStore): Promise<Till> {
    const { state, books } = await store.read();
    return new Till(store, state, books);
  }

  private constructor(
    private readonly store: TillStore,
    state: TillState,
    books: BookRow[],
  ) {
    this.state = signal(state);
    this.books = signal(books);
  }

  /** Whether a game has been paid for and has not ended. Just after `open`, that is a game which the last page lost. */
  get inGame(): boolean {
    return this.state.peek().game !== null;
  }

  /**
   * Keeps up with what another tab stores, and returns what stops that. A tab that opens takes a running game for one
   * that a power cut has ended, so `onRefunded` must then end it.
   */
  followOtherTabs(onRefunded: () => void): () => void {
    return this.store.watch(async () => {
      const { state, books } = await this.store.read();
      const isRefunded = this.inGame && sumOf(books).refunds > sumOf(this.books.peek()).refunds;
      this.state.value = state;
      this.books.value = books;
      if (isRefunded) onRefunded();
    });
  }

  insert(input: CoinInput): void {
    const count = input === 'service' ? 'service' : 'coins';
    this.change({ credits: this.credits.peek() + 1 }, { day: dayOf(Date.now()), mode: null, [count]: 1 });
  }

  /** Undoes an `insert` that turned out to be typing. */
  takeBack(input: CoinInput): void {
    const count = input === 'service' ? 'service' : 'coins';
    const row = this.books.peek().findLast((each) => each[count] > 0);
    if (row && this.credits.peek() > 0)
      this.change({ credits: this.credits.peek() - 1 }, { day: row.day, mode: null, [count]: -1 });
  }

  clearCredits(): void {
    this.change({ credits: 0 });
  }

  /** Takes the price of a play or a continue, or returns false if the credits fall short. */
  pay(mode: KioskGameName, price: number, count: 'plays' | 'continues' = 'plays'): boolean {
    const credits = this.credits.peek() - price;
    if (credits < 0) return false;
    this.finish();
    const day = dayOf(Date.now());
    this.change({ credits, game: { day, mode, paid: price } }, { day, mode, spent: price, [count]: 1 });
    return true;
  }

  addPlayTime(ms: number): void {
    if (!this.inGame) return;
    this.unwrittenMs += ms;
    if (this.unwrittenMs >= WRITE_PLAY_TIME_EVERY_MS) this.changeGame({});
  }

  /** The game has ended, or its player has left it, so it can no longer be refunded. */
  finish(): void {
    this.changeGame({ game: null });
  }

  /** Gives back what the running game was last paid, and returns those credits. */
  refund(): number {
    const paid = this.state.peek().game?.paid ?? 0;
    this.changeGame({ game: null, credits: this.credits.peek() + paid }, { spent: -paid, refunds: 1 });
    return paid;
  }

  noteFault(kind: CabinetFault['kind'], detail = ''): void {
    const fault = { date: Date.now(), kind, detail: detail.slice(0, MAX_FAULT_DETAIL_LENGTH) };
    this.change({ faults: [fault, ...this.faults.peek()].slice(0, MAX_FAULTS) });
  }

  /** A game that runs over midnight stays in the day on which it was paid. */
  private changeGame(values: Partial<TillState>, counts?: Partial<BookCounts>): void {
    const { game } = this.state.peek();
    if (!game) return;
    const playMs = Math.round(this.unwrittenMs);
    this.unwrittenMs = 0;
    this.change(values, { day: game.day, mode: game.mode, playMs, ...counts });
  }

  private change(values: Partial<TillState>, entry?: Entry): void {
    const state = { ...this.state.peek(), ...values };
    batch(() => {
      this.state.value = state;
      void this.store.write(state, entry ? [this.addToBooks(entry)] : []);
    });
  }

  private addToBooks(entry: Entry): BookRow {
    const { day, mode } = entry;
    const books = this.books.peek();
    const before = books.findLast((row) => row.day === day && row.mode === mode);
    const row = { day, mode, ...sumOf([before ?? {}, entry]) };
    this.books.value = [...books.filter((other) => other !== before), row];
    return row;
  }
}
