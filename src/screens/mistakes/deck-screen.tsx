import { DAY_MS } from '../../game/index.ts';
import './mistakes.css';
import { useState } from 'preact/hooks';
import { type Card, dueCards, isLearnt, SOLVES_TO_LEARN } from '../../play/mistakes/deck.ts';
import { storedDeck } from '../../play/mistakes/deck-store.ts';
import { nameOf } from '../../play/mistakes/reason-text.ts';
import { t as mistakes } from '../../play/mistakes/text.ts';
import { go, goBack, type Route } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, IconButton, Overlay, Sheet } from '../../ui/widgets.tsx';
import { CardPicture } from './card-picture.tsx';
import { CardsView } from './cards-view.tsx';
import { t } from './text.ts';

const MAX_CARDS_AT_ONCE = 10;

function stateOf(card: Card, now: number): string {
  if (isLearnt(card)) return t('learnt');
  return card.dueAt <= now ? t('due') : t('dueIn', { count: Math.ceil((card.dueAt - now) / DAY_MS) });
}

function CardTile({ card, now, onRemove }: { card: Card; now: number; onRemove(): void }) {
  return (
    <li data-card={card.id} class={card.dueAt <= now && !isLearnt(card) ? 'due' : undefined}>
      <button type="button" data-action="play-card" onClick={() => go(`deck/${card.id}`)}>
        <CardPicture card={card} />
        <b>{nameOf(card.reason)}</b>
        <small>
          {common(card.mode)} · {stateOf(card, now)}
        </small>
        <span class="solves" aria-hidden="true">
          {Array.from({ length: SOLVES_TO_LEARN }, (_, n) => (
            <i key={n} data-reached={n < card.solves || undefined} />
          ))}
        </span>
      </button>
      <IconButton action="remove" icon="remove" label={t('remove')} onClick={onRemove} />
    </li>
  );
}

/** The kind of mistake that the deck has most of, if it has any kind twice. */
function commonest(cards: readonly Card[]): string | null {
  const countOf = ({ reason }: Card) => cards.filter((card) => card.reason.kind === reason.kind).length;
  const [most] = cards.toSorted((a, b) => countOf(b) - countOf(a));
  return most && countOf(most) > 1
    ? t('commonest', { name: nameOf(most.reason), count: countOf(most) })
    : null;
}

function DeckList() {
  const deck = storedDeck();
  const cards = deck.cards.value;
  const [removed, setRemoved] = useState<Card[]>([]);
  const now = Date.now();
  const due = dueCards(cards, now);
  const remove = (card: Card) => {
    deck.remove(card.id);
    setRemoved([...removed, card]);
  };
  const undo = () => {
    deck.add(removed.slice(-1));
    setRemoved(removed.slice(0, -1));
  };
  return (
    <Overlay>
      <Sheet class="deck" title={mistakes('deck')} onClose={() => goBack('learn')}>
        <p class="muted">
          {cards.length === 0 ? t('empty') : [t('about'), commonest(cards)].filter(Boolean).join(' ')}
        </p>
        <div class="actions">
          {due.length > 0 && (
            <Button action="play-deck" primary onClick={() => go('deck/due')}>
              {t('playDue', { count: Math.min(MAX_CARDS_AT_ONCE, due.length) })}
            </Button>
          )}
          <Button action="replays" primary={due.length === 0} onClick={() => go('replay')}>
            {t('reviewGame')}
          </Button>
          {removed.length > 0 && (
            <Button action="undo-remove" onClick={undo}>
              {t('undo')}
            </Button>
          )}
        </div>
        {cards.length > 0 && (
          <ul class="scrolls">
            {[...due, ...cards.filter((card) => !due.includes(card)).reverse()].map((card) => (
              <CardTile key={card.id} card={card} now={now} onRemove={() => remove(card)} />
            ))}
          </ul>
        )}
      </Sheet>
    </Overlay>
  );
}

/** `#/deck` lists the cards, `#/deck/due` plays those that are due, and `#/deck/ID` plays one. */
export function deckScreen({ argument }: Route): Screen {
  const all = storedDeck().cards.peek();
  const cards =
    argument === 'due'
      ? dueCards(all, Date.now()).slice(0, MAX_CARDS_AT_ONCE)
      : all.filter(({ id }) => id === argument);
  return cards.length > 0 ? ({ shell }) => <CardsView shell={shell} cards={cards} /> : DeckList;
}
