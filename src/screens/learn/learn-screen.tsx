import './learn.css';
import { DRILL_NAMES, OPENER_NAMES } from '../../coach/drills/index.ts';
import { LESSONS } from '../../coach/lessons/index.ts';
import type { Route } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import { warn } from '../../ui/notices.tsx';
import { textReady } from '../../ui/text/table.ts';
import { DrillScreen } from './drill-screen.tsx';
import { LessonScreen } from './lesson-screen.tsx';
import { OpenerScreen } from './opener-screen.tsx';
import { PathScreen } from './path-screen.tsx';
import { t } from './text.ts';

/** `#/learn` and `#/learn/drills` open the path, and any other argument names a lesson, a drill or an opener. */
export async function learnScreen({ argument, query }: Route): Promise<Screen> {
  const lesson = LESSONS.find(({ name }) => name === argument);
  if (lesson) return ({ shell }) => <LessonScreen shell={shell} lesson={lesson} />;
  const drill = DRILL_NAMES.find((name) => name === argument);
  if (drill) return ({ shell, route }) => <DrillScreen shell={shell} name={drill} route={route} />;
  const opener = OPENER_NAMES.find((name) => name === argument);
  if (opener) return ({ shell, route }) => <OpenerScreen shell={shell} name={opener} route={route} />;
  await textReady();
  if (argument === 'fumen') {
    const { fumenScreen } = await import('./fumen-screen.tsx');
    return fumenScreen(query.get('fumen'));
  }
  if (argument !== '' && argument !== 'drills') warn(t('unknown', { name: argument.slice(0, 40) }));
  return PathScreen;
}
