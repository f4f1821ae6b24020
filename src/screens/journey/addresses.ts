import { DIFFICULTIES } from '../../game/index.ts';
import { STAGES } from '../../game/rules/stages.ts';
import { oneOf, optionError, readWith } from '../../shell/options.ts';
import type { Route } from '../../shell/router.ts';
import type { StartPoint } from './journey-session.ts';
import type { Progress } from './progress.ts';
import { t } from './text.ts';

export function addressOf({ difficulty, stage }: StartPoint): string {
  return `journey/${STAGES[stage].world}?difficulty=${difficulty}`;
}

/** Where an address asks to begin, and what was wrong with it. A world that is not open gives the furthest that is. */
export function startPointOf(
  { argument, query }: Pick<Route, 'argument' | 'query'>,
  progress: Progress,
): StartPoint & { errors: string[] } {
  const options = readWith({ difficulty: oneOf(DIFFICULTIES) }, query);
  const difficulty = options.difficulty ?? progress.current.peek().difficulty;
  const errors = options.errors.map((error) => error());
  const worlds = STAGES.map(({ world }) => world);
  const asked = argument ? worlds.indexOf(argument.toLowerCase()) : 0;
  if (asked < 0) errors.push(optionError('world', argument, worlds.join(', ')));
  if (asked > progress.reached) errors.push(t('notReachedYet'));
  return { difficulty, stage: Math.min(Math.max(0, asked), progress.reached), errors };
}
