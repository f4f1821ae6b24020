import { MAX_SEED, type Random, randomBelow } from '../../game/index.ts';
import { dealUntil } from '../dealing.ts';
import { botChoices, dropsStraight } from '../exercises/bot-choices.ts';
import type { Exercise } from '../exercises/exercise.ts';
import { playThrough } from '../exercises/solve.ts';

/** A tidy game's places, one at a time, each to be reached with the fewest presses. */
export function finesseExercise(pieces: number, random: Random): Exercise {
  return dealUntil(() => {
    const start = { position: { board: [], queue: '', hold: null }, seed: randomBelow(random, MAX_SEED) };
    const { placed, outcome } = playThrough(
      { ...start, objectives: [{ kind: 'pieces', count: pieces }] },
      ({ game }) => botChoices(game, 'tidy', false).find((piece) => dropsStraight(game, piece)) ?? null,
    ).standing;
    const objectives = placed.map((piece) => ({ kind: 'place' as const, pieces: [piece] }));
    return outcome === 'solved' && { ...start, objectives, forbids: ['finesse'] };
  });
}
