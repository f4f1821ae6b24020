// Rounds between bots of mixed strength, for fitting the win chance and for checking it.
import { LEVELS } from '../src/bot/index.ts';
import { createRandom, RULE_SETS, randomBelow, winnerOf } from '../src/game/index.ts';
import { playRound } from './bot-play.ts';

const SAMPLE_EVERY_MS = 2000;
const LEVEL_RANGE = [3, 8];
/** An event has close matches and lopsided ones. */
const LEVEL_GAPS = [0, 0, 0, 0, 1, 1, 2];
/** Speed is drawn apart from skill, or the model would read a bot's level off its pace. */
const PACES = [1, 1.5, 2, 2.5];
const PACE_FACTORS = [0.85, 0.95, 1, 1.05, 1.2];
/** A stronger search would only make the rounds slower to compute. */
const MAX_NODES = 250;

/** Plays the round of a seed, and calls `look(first, second)` every two seconds. A draw gives null. */
export function sampleRound(seed, look) {
  const random = createRandom(seed, 11);
  const pick = (choices) => choices[randomBelow(random, choices.length)];
  const [lowest, highest] = LEVEL_RANGE;
  const gap = pick(LEVEL_GAPS);
  const weaker = lowest + randomBelow(random, highest - gap - lowest + 1);
  const pace = pick(PACES);
  const players = pick([
    [weaker, weaker + gap],
    [weaker + gap, weaker],
  ]).map((level) => ({
    level,
    nodes: Math.min(MAX_NODES, LEVELS[level - 1].nodes),
    piecesPerSecond: pace * pick(PACE_FACTORS),
  }));
  const samples = [];
  const round = playRound(players, seed, {
    rules: pick([RULE_SETS.modern, RULE_SETS.league]),
    onTick({ seats: [first, second] }, time) {
      const running = time > 0 && !first.game.end && !second.game.end;
      if (running && time % SAMPLE_EVERY_MS === 0) samples.push(look(first.game, second.game));
    },
  });
  const winner = winnerOf(round.places());
  return winner === null ? null : { samples, firstWon: winner === 0 };
}
