import { expect, onTestFinished, test } from 'vitest';
import { MODES } from '../../src/game/index.ts';
import { t } from '../../src/play/replays/text.ts';
import { chosenGoal } from '../../src/play/setup.ts';
import { defaultSettings } from '../../src/storage/index.ts';
import { aboutMode } from '../../src/ui/text/modes.ts';

test('a goal is counted in its own unit, in the singular too', () => {
  expect([aboutMode('sprint', 1), aboutMode('sprint', 40), aboutMode('dig', 1)]).toEqual([
    'Clear 1 line as fast as you can',
    'Clear 40 lines as fast as you can',
    'Dig through 1 row of garbage',
  ]);
  expect(t(`goal_${MODES.dig.goal.counts}`, { count: 18 })).toBe('18 rows');
});

test('a new mode with a line goal has its own goal, and not the setting for Sprint', () => {
  MODES.century = { ...MODES.sprint, goal: { counts: 'lines', standard: 100 } };
  onTestFinished(() => void delete MODES.century);
  const rules = { ...defaultSettings().rules, sprintLines: 20, digRows: 5 };
  const goals = ['sprint', 'dig', 'century', 'blitz'].map((mode) => chosenGoal(mode, rules));
  expect(goals).toEqual([20, 5, 100, undefined]);
});
