import type { SoloMode } from '../../game/index.ts';
import { ReplayButtons } from '../../play/replays/buttons.tsx';
import { Results } from '../../play/results/results.tsx';
import { t } from '../../play/results/text.ts';
import { MenuButton, SessionView } from '../../play/session-view.tsx';
import { positionFrom } from '../../play/setup.ts';
import { useSession } from '../../play/use-session.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import type { Route } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import { Button } from '../../ui/widgets.tsx';
import { SoloSession } from './solo-session.ts';

function SoloResults({ session }: { session: SoloSession }) {
  const result = session.result.value;
  if (!result) return null;
  const { racing } = session;
  const toggleRace = () => {
    session.racing = !racing;
    session.restart();
  };
  return (
    <Results {...result}>
      <Button action="restart" primary onClick={() => session.restart()}>
        {t('again')}
      </Button>
      {(result.best || result.isBest) && (
        <Button action="race" onClick={toggleRace}>
          {t(racing ? 'playAlone' : 'raceBest')}
        </Button>
      )}
      <ReplayButtons replay={result.replay} />
      <MenuButton />
    </Results>
  );
}

export async function soloScreen(mode: SoloMode, route: Route, { preferences }: PlayEnv): Promise<Screen> {
  const position = await positionFrom(route);
  const tours = mode === 'marathon' && preferences.current.peek().look.marathonWorlds;
  const Session = tours ? (await import('./touring-session.tsx')).TouringSession : SoloSession;
  return function SoloScreen({ shell }) {
    const session = useSession(shell, () => new Session(shell, mode, route.options, position));
    return (
      <SessionView session={session} hud={session.hud()}>
        <SoloResults session={session} />
      </SessionView>
    );
  };
}
