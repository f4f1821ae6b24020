import { signal } from '@preact/signals';
import { warnOfStorage } from '../../shell/preferences.ts';
import { LocalItem, watchKey } from '../../storage/index.ts';
import { afterPlaying, type Card, DECK_FORMAT, DECK_KEY, withCards } from './deck.ts';

/** The stored deck. Each change starts from what is stored, so that two tabs keep each other's cards. */
export class DeckStore {
  readonly cards;

  constructor(private readonly item: Pick<LocalItem<Card[]>, 'load' | 'save'>) {
    this.cards = signal(item.load());
  }

  reload(): void {
    this.cards.value = this.item.load();
  }

  add(cards: readonly Card[]): void {
    if (cards.length > 0) this.change((stored) => withCards(stored, cards));
  }

  remove(id: string): void {
    this.change((stored) => stored.filter((card) => card.id !== id));
  }

  notePlayed(id: string, firstTry: boolean): void {
    this.change((stored) =>
      stored.map((card) => (card.id === id ? afterPlaying(card, firstTry, Date.now()) : card)),
    );
  }

  private change(edit: (stored: Card[]) => Card[]): void {
    this.cards.value = edit(this.item.load());
    this.item.save(this.cards.peek());
  }
}

let deck: DeckStore | undefined;

export function storedDeck(): DeckStore {
  if (deck) return deck;
  const opened = new DeckStore(new LocalItem(DECK_KEY, DECK_FORMAT, warnOfStorage));
  watchKey(DECK_KEY, () => opened.reload());
  deck = opened;
  return deck;
}
