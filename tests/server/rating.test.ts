import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, randomBelow } from '../../src/game/index.ts';
import { asOpponent, botOpponent, FIRST_RATING, isSettled, rateRound } from '../../src/server/rating.ts';

const settled = (rating, deviation = 60) => ({ rating, deviation, met: ['a', 'b', 'c'] });
const gain = (own, opponent, score) => rateRound(own, asOpponent('x', opponent), score).rating - own.rating;

test('a round moves a rating by how unlikely its result was, and by how uncertain the rating is', () => {
  expect([1, 0, 0.5].map((score) => Math.round(gain(settled(1500), settled(1500), score)))).toEqual([
    10, -10, 0,
  ]);
  const odds = -gain(settled(1900), settled(1500), 0) / gain(settled(1900), settled(1500), 1);
  expect(odds).toBeCloseTo(9.5, 0);
  expect(gain(FIRST_RATING, settled(1500), 1)).toBeGreaterThan(100);
});

test('a rating settles at its third different settled opponent', () => {
  const meet = (own, id) => rateRound(own, asOpponent(id, settled(1500)), 1);
  expect(isSettled(['a', 'a', 'b', 'a', 'b'].reduce(meet, FIRST_RATING))).toBe(false);
  expect(isSettled(['a', 'b', 'c'].reduce(meet, FIRST_RATING))).toBe(true);
});

test('the match against a bot that settles a rating counts to its end, and no later one does', () => {
  const win = (own, id) => rateRound(own, botOpponent(id, 1500), 1);
  const own = ['first', 'second', 'third'].reduce(win, FIRST_RATING);
  expect(win(own, 'third').rating).toBeGreaterThan(own.rating);
  expect(win(own, 'fourth')).toEqual(own);
});

test('a player who only loses to bots never settles', () => {
  const lose = (own, id) => rateRound(own, botOpponent(id, 1500), 0);
  expect(['a', 'b', 'c', 'd'].reduce(lose, FIRST_RATING).met).toEqual([]);
});

test('however new players play each other, none gets past 1,600 or settles', () => {
  const rounds = fc.array(fc.tuple(fc.nat(7), fc.nat(7)), { maxLength: 200, size: 'max' });
  const property = fc.property(rounds, (pairs) => {
    const players = Array(8).fill(FIRST_RATING);
    for (const [winner, loser] of pairs.filter(([a, b]) => a !== b)) {
      const [a, b] = [players[winner], players[loser]];
      players[winner] = rateRound(a, asOpponent(`${loser}`, b), 1);
      players[loser] = rateRound(b, asOpponent(`${winner}`, a), 0);
    }
    expect(Math.max(...players.map(({ rating }) => rating))).toBeLessThanOrEqual(1600);
    expect(players.some(isSettled)).toBe(false);
  });
  fc.assert(property, { numRuns: 30 });
});

test.each([1100, 2100])(
  'a regular of strength %i is found, and their deviation comes to rest near 60',
  (strength) => {
    const random = createRandom(strength);
    let own = FIRST_RATING;
    for (let round = 0; round < 400; round++) {
      const chance = 1 / (1 + 10 ** ((own.rating - strength) / 400));
      own = rateRound(
        own,
        asOpponent(`${round}`, settled(own.rating)),
        Number(randomBelow(random, 1000) < 1000 * chance),
      );
    }
    expect(Math.abs(own.rating - strength)).toBeLessThan(2 * own.deviation);
    expect(Math.abs(own.deviation - 60)).toBeLessThan(5);
  },
);
