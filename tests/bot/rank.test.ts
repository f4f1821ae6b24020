import { expect, test } from 'vitest';
import { planFirst, planMove, rankChoices, scoreChoice, searchRequestFor } from '../../src/bot/index.ts';
import { cellsOf } from '../../src/game/index.ts';
import { setUp } from '../game/helpers.ts';
import { carryOut } from './helpers.ts';

const slot = () => setUp({ queue: 'TOIJLS', hold: 'Z', board: 'GGGG...... GGG...GGGG GGGG.GGGGG' });

test('choices come best first, with and without the hold, and the first is the one that the bot plays', () => {
  const request = searchRequestFor(slot(), 10, 3000);
  const choices = rankChoices(request);
  expect(new Set(choices.map(({ piece, holds }) => `${piece.type} ${holds}`))).toEqual(
    new Set(['T false', 'Z true']),
  );
  expect(choices).toEqual(choices.toSorted((a, b) => b.line.length - a.line.length || b.score - a.score));
  expect(planFirst(request, choices)).toEqual(planMove(request));
});

test.each([null, 'Z'])('a line can be played through the engine with %s in the hold', (hold) => {
  const game = setUp({ seed: 3, hold, board: 'GG..GGG.GG' });
  const request = searchRequestFor(game, 10, 3000);
  const { line } = scoreChoice(request, rankChoices(request)[5]);
  expect(line.length).toBeGreaterThanOrEqual(5);
  for (const step of line) {
    const choice = { ...step, holds: step.piece.type !== game.piece.type };
    const [lock] = carryOut(game, planFirst(searchRequestFor(game, 10), [choice]));
    expect(cellsOf(lock.piece)).toEqual(cellsOf(step.piece));
  }
});

test('a T that is wasted on top of its slot scores far less than the spin', () => {
  const request = searchRequestFor(slot(), 10, 3000);
  const scoreAt = (y, spin) =>
    scoreChoice(request, { piece: { type: 'T', orientation: 2, x: 3, y }, spin, holds: false }).score;
  expect(scoreAt(0, 'full') - scoreAt(2, 'none')).toBeGreaterThan(300);
});

test('a choice that no keys reach is passed over', () => {
  const request = searchRequestFor(setUp({ queue: 'O', board: 'GGGGGGGGG. GG..GGGGGG GG..GGGGGG' }), 10);
  const at = (y) => ({ piece: { type: 'O', orientation: 0, x: 2, y }, spin: 'none', holds: false });
  expect(planFirst(request, [at(0)])).toBeNull();
  expect(planFirst(request, [at(0), at(3)]).piece).toEqual(at(3).piece);
});
