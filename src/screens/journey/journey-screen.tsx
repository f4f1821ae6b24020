import { JourneyHud } from '../../play/journey/hud.tsx';
import { SessionView } from '../../play/session-view.tsx';
import { useSession } from '../../play/use-session.ts';
import { warnOfStorage } from '../../shell/preferences.ts';
import { go, type Route } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import { storedJourney } from '../../storage/journey-progress.ts';
import { warn } from '../../ui/notices.tsx';
import { textReady } from '../../ui/text/table.ts';
import { startPointOf } from './addresses.ts';
import { JourneySession } from './journey-session.ts';
import { JourneyMap } from './map.tsx';
import { Progress } from './progress.ts';
import { Finale, JourneyResults, MapButton } from './results.tsx';
import { t } from './text.ts';

/** It lasts for the visit, so that a browser which stores nothing still remembers the worlds reached. */
const progress = new Progress(storedJourney(warnOfStorage));
progress.followOtherTabs();

function JourneyView({ session }: { session: JourneySession }) {
  const course = session.trip.value?.course;
  const result = session.result.value;
  const finale = course?.inFinale.value;
  const closeMap = () => {
    session.mapOpen.value = false;
  };
  return (
    <SessionView
      session={session}
      hud={course && <JourneyHud presenter={course} />}
      buttons={<MapButton session={session} />}
      warning={t('runIsLost')}
    >
      {course && finale && <Finale course={course} />}
      {course && result && !finale && <JourneyResults session={session} course={course} result={result} />}
      {session.mapOpen.value && <JourneyMap progress={progress} endsRun={!result} onClose={closeMap} />}
    </SessionView>
  );
}

function MapScreen() {
  return <JourneyMap progress={progress} onClose={() => go('')} />;
}

export async function journeyScreen(route: Route): Promise<Screen> {
  if (route.argument === 'map') return MapScreen;
  await textReady();
  const { errors, ...startPoint } = startPointOf(route, progress);
  for (const error of errors) warn(error);
  return function JourneyScreen({ shell }) {
    const session = useSession(shell, () => new JourneySession(shell, startPoint, progress, route.options));
    return <JourneyView session={session} />;
  };
}
