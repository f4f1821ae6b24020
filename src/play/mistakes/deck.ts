import * as v from 'valibot';
import { REASON_KINDS } from '../../coach/review/reasons.ts';
import {
  CLEAR_KINDS,
  DAY_MS,
  MAX_SEED,
  MODE_NAMES,
  PositionSchema,
  RulesSchema,
  wholeNumber,
} from '../../game/index.ts';
import { jsonFormat } from '../../storage/json-format.ts';
import { PieceSchema } from '../../storage/practice-state.ts';

export const DECK_KEY = 'stackglow.deck';
export const MAX_CARDS = 100;
/** The days until a card comes back, after each solve in a row at the first try. One more such solve, and it is learnt. */
const DAYS_UNTIL_DUE = [1, 4];
export const SOLVES_TO_LEARN = DAYS_UNTIL_DUE.length + 1;

const PuzzleSchema = v.object({
  position: PositionSchema,
  rules: v.optional(RulesSchema),
  seed: v.optional(wholeNumber(0, MAX_SEED)),
  objectives: v.tuple([
    v.variant('kind', [
      v.object({ kind: v.literal('choose'), among: v.pipe(v.array(PieceSchema), v.nonEmpty()) }),
      v.object({ kind: v.literal('clear'), clear: v.picklist(CLEAR_KINDS), count: wholeNumber(1) }),
      v.object({ kind: v.literal('perfect') }),
    ]),
  ]),
  maxPieces: v.optional(wholeNumber(1)),
  solution: v.array(PieceSchema),
});

const CardSchema = v.object({
  /** It names the piece of a recorded well, so that a game which is reviewed twice adds nothing twice. */
  id: v.string(),
  /** When the game was played, and in which mode. */
  date: wholeNumber(0),
  mode: v.picklist(MODE_NAMES),
  played: PieceSchema,
  reason: v.object({
    kind: v.picklist(REASON_KINDS),
    count: v.optional(wholeNumber(0)),
    clear: v.optional(v.picklist(CLEAR_KINDS)),
  }),
  puzzle: PuzzleSchema,
  /** Solves in a row at the first try, and when the card is to be played next. */
  solves: wholeNumber(0),
  dueAt: wholeNumber(0),
});

/** One of the player's own mistakes, as a puzzle. */
export type Card = v.InferOutput<typeof CardSchema>;

export const DECK_FORMAT = jsonFormat<Card[]>({
  name: 'stackglow-deck',
  version: 1,
  maxBytes: 2_000_000,
  schema: v.array(CardSchema),
  field: 'cards',
  fresh: () => [],
});

export function isLearnt({ solves }: Card): boolean {
  return solves >= SOLVES_TO_LEARN;
}

/** The cards to play now, the newest first. */
export function dueCards(cards: readonly Card[], now: number): Card[] {
  return cards.filter((card) => !isLearnt(card) && card.dueAt <= now).reverse();
}

/** The deck, oldest first, with those cards added that it lacks. A full deck drops learnt cards first, and then the oldest. */
export function withCards(cards: readonly Card[], added: readonly Card[]): Card[] {
  const all = [...cards, ...added.filter(({ id }) => !cards.some((card) => card.id === id))];
  const dropped = [...all.filter(isLearnt), ...all.filter((card) => !isLearnt(card))];
  dropped.length = Math.max(0, all.length - MAX_CARDS);
  return all.filter((card) => !dropped.includes(card));
}

/** The deck with as many of the other deck's newest cards as fit. Of a card in both, the one that is due later counts. */
export function joinDecks(own: readonly Card[], other: readonly Card[]): Card[] {
  const lacking = other.filter(({ id }) => !own.some((card) => card.id === id));
  const updated = own.map(
    (card) => other.find(({ id, dueAt }) => id === card.id && dueAt > card.dueAt) ?? card,
  );
  return [...lacking, ...updated].slice(-MAX_CARDS);
}

/** A card after it was played. A solve counts only once the card is due, so an immediate repeat does not count. */
export function afterPlaying(card: Card, firstTry: boolean, now: number): Card {
  if (!firstTry) return { ...card, solves: 0, dueAt: now };
  if (card.dueAt > now || isLearnt(card)) return card;
  // A little less than whole days, for someone who plays at about the same hour each day.
  return {
    ...card,
    solves: card.solves + 1,
    dueAt: now + ((DAYS_UNTIL_DUE[card.solves] ?? 1) - 0.25) * DAY_MS,
  };
}
