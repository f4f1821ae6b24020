import type { RoundResult } from '../../play/exercises/bookmark.ts';
import type { ExerciseSet } from '../../play/exercises/exercise-session.ts';
import type { Card } from '../../play/mistakes/deck.ts';
import type { DeckStore } from '../../play/mistakes/deck-store.ts';

export function isFirstTry({ misses, helped }: RoundResult): boolean {
  return misses === 0 && !helped;
}

/** Cards as exercises. How each goes is noted in the deck. */
export function cardSet(cards: readonly Card[], deck: DeckStore, exit: () => void): ExerciseSet {
  return {
    rounds: cards.length,
    exerciseAt: (round) => cards[round].puzzle,
    exit,
    onMiss: ({ round }) => deck.notePlayed(cards[round].id, false),
    onSolved: (result) => deck.notePlayed(cards[result.round].id, isFirstTry(result)),
  };
}
