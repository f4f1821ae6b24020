import { useActivity } from '../../shell/activity.ts';
import { route } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { bookmarkAt } from './bookmark.ts';
import { ExerciseSession, type ExerciseSet } from './exercise-session.ts';

/**
 * Plays a set while its screen shows. After a reload, Back or Forward it goes on where it was left.
 * `name` tells the sets apart where one address does not always open the same one.
 */
export function useExercises(shell: Shell, makeSet: () => ExerciseSet, name = ''): ExerciseSession {
  return useActivity(
    shell,
    () => new ExerciseSession(shell, makeSet(), bookmarkAt(route.peek().entry + name)),
  );
}
