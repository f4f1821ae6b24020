import { SOLO_MODES } from '../../game/index.ts';
import { ReplayButtons } from '../../play/replays/buttons.tsx';
import { Results } from '../../play/results/results.tsx';
import { t as results } from '../../play/results/text.ts';
import { MenuButton, SessionView } from '../../play/session-view.tsx';
import { useSession } from '../../play/use-session.ts';
import { go, type Route, route } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { t as online } from '../online/text.ts';
import { entryReplay } from './entry-replay.ts';
import { RankedSession } from './ranked-session.ts';
import { t } from './text.ts';
import { RankedBadge, VerdictLine } from './verdict.tsx';

/** An event's qualifier leads back to the player's page instead. */
function BoardButton({ session }: { session: RankedSession }) {
  const event = route.peek().query.get('event');
  if (event) {
    return (
      <Button action="event" onClick={() => go(`join/${event}`)}>
        {t('backToEvent')}
      </Button>
    );
  }
  return (
    <Button action="leaderboard" onClick={() => go(`leaderboards/${session.mode}`)}>
      {common('leaderboards')}
    </Button>
  );
}

/** The sheet fades in after a delay, because the seed usually arrives before it would be seen. */
function Waiting({ session }: { session: RankedSession }) {
  const fault = session.fault.value;
  return (
    <Overlay late key={fault}>
      <Sheet title={`${common(session.mode)} · ${t('ranked')}`} guardMs={fault ? 0 : 1000}>
        {fault ? <p role="alert">{online(`fault_${fault}`)}</p> : <p class="muted">{t('waiting')}</p>}
        <div class="actions">
          {fault && (
            <Button action="restart" primary onClick={() => session.restart()}>
              {t('tryAgain')}
            </Button>
          )}
          <Button action="play-unranked" onClick={() => go(session.mode)}>
            {t('playUnranked')}
          </Button>
          <BoardButton session={session} />
        </div>
      </Sheet>
    </Overlay>
  );
}

function RankedView({ session }: { session: RankedSession }) {
  const [result, verdict] = [session.result.value, session.verdict.value];
  if (session.phase.value === 'lobby') return <Waiting session={session} />;
  if (!result) return <RankedBadge ranked={!verdict} />;
  return (
    <Results {...result} note={<VerdictLine verdict={verdict} />}>
      <Button action="restart" primary onClick={() => session.restart()}>
        {results('again')}
      </Button>
      <BoardButton session={session} />
      <ReplayButtons replay={result.replay} />
      <MenuButton />
    </Results>
  );
}

/** `#/ranked/MODE`, where `?race=ID` adds the ghost of an entry, and `?event=KEY` a way back to that event. */
export async function rankedScreen({ argument, query, options }: Route): Promise<Screen> {
  const mode = SOLO_MODES.find((mode) => mode === argument) ?? 'sprint';
  const id = query.get('race');
  const replay = id === null ? null : await entryReplay(id);
  const rival = replay && { replay, name: replay.names[0] };
  return function RankedScreen({ shell }) {
    const session = useSession(shell, () => new RankedSession(shell, mode, options, rival));
    return (
      <SessionView session={session}>
        <RankedView session={session} />
      </SessionView>
    );
  };
}
