import type { SoloMode } from '../../game/index.ts';
import { ReplayButtons } from '../../play/replays/buttons.tsx';
import { Results } from '../../play/results/results.tsx';
import { t } from '../../play/results/text.ts';
import { MenuButton, SessionView } from '../../play/session-view.tsx';
import { positionFrom } from '../../play/setup.ts';
import { useSession } from '../../play/use-session.ts';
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

export async function soloScreen(mode: SoloMode, route: Route): Promise<Screen> {
  const position = await positionFrom(route);
  return function SoloScreen({ shell }) {
    const session = useSession(shell, () => new SoloSession(shell, mode, route.options, position));
    return (
      <SessionView session={session}>
        <SoloResults session={session} />
      </SessionView>
    );
  };
}
