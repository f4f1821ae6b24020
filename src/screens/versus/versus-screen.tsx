import { MODES, type Position } from '../../game/index.ts';
import { MatchBar, RoundBanner } from '../../play/match/match-bar.tsx';
import { MatchResults } from '../../play/match/match-results.tsx';
import { MatchSession } from '../../play/match/match-session.ts';
import { planFor, profilesFor } from '../../play/match/plan.ts';
import { t } from '../../play/match/text.ts';
import { ReplayButtons } from '../../play/replays/buttons.tsx';
import { t as results } from '../../play/results/text.ts';
import { MenuButton, SessionView } from '../../play/session-view.tsx';
import { positionFrom } from '../../play/setup.ts';
import { useSession } from '../../play/use-session.ts';
import { go, type Route } from '../../shell/router.ts';
import type { Screen, ScreenProps } from '../../shell/screen.ts';
import { Button, Overlay } from '../../ui/widgets.tsx';
import { MatchForm } from './match-form.tsx';

function Outcome({ session }: { session: MatchSession }) {
  const result = session.result.value;
  if (!result?.places) return null;
  const { names, places } = result;
  const self = session.plan.humans.length === 1 ? 0 : undefined;
  const { teams } = session.plan;
  if (!result.final) return <RoundBanner names={names} places={places} self={self} teams={teams} />;
  return (
    <MatchResults {...result} mode={result.games[0].setup.mode} places={places} self={self} teams={teams}>
      <Button action="restart" primary onClick={() => session.restart()}>
        {results('again')}
      </Button>
      <Button action="change-match" onClick={() => go('versus/new')}>
        {t('changeMatch')}
      </Button>
      <ReplayButtons replay={result.replay} />
      <MenuButton />
    </MatchResults>
  );
}

function Bar({ session }: { session: MatchSession }) {
  const setup = session.presenter.placed.value[0]?.panel.setup;
  if (
    !setup ||
    !MODES[setup.mode].battle ||
    session.plan.names.length === 2 ||
    session.phase.value === 'over'
  )
    return null;
  const aims = setup.rules.sendTo === 'target' && !session.botsOnly.value;
  return (
    <MatchBar
      presenter={session.presenter}
      targeting={aims ? session.targeting.value : undefined}
      onAim={(targeting) => session.aim(targeting)}
    >
      {session.botsOnly.value && (
        <Button action="skip" primary onClick={() => session.skipToEnd()}>
          {t('skip')}
        </Button>
      )}
    </MatchBar>
  );
}

function Match({ shell, route, position }: ScreenProps & { position?: Position }) {
  const session = useSession(shell, () => new MatchSession(shell, planFor(shell, route.options, position)));
  return (
    <SessionView session={session} profiles={profilesFor(session.plan.humans.length)}>
      <Bar session={session} />
      <Outcome session={session} />
    </SessionView>
  );
}

function NewMatch({ shell: { preferences } }: ScreenProps) {
  const { match, rules } = preferences.current.value;
  return (
    <Overlay>
      <MatchForm
        match={match}
        ownRules={rules.set}
        onChange={(values) => preferences.change('match', values)}
        onStart={(query) => go(`versus?${query}`)}
        onClose={() => go('')}
      />
    </Overlay>
  );
}

/** `#/versus/new` sets a match up, and `#/versus` plays the one that its options describe. */
export async function versusScreen(route: Route): Promise<Screen> {
  if (route.argument === 'new') return NewMatch;
  const position = await positionFrom(route);
  return (props) => <Match {...props} position={position} />;
}
