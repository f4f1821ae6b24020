import { EVENT_PAGES, type PlayerView } from '../../../net/events/index.ts';
import { go } from '../../../shell/router.ts';
import { Button } from '../../../ui/widgets.tsx';
import { Deadline } from '../deadline.tsx';
import { t as events } from '../text.ts';
import type { Attendance } from './attendance.ts';
import { LastMatch, Pairing, Plate } from './pairing.tsx';
import { usePlaceOptions } from './place-options.tsx';
import { PlayerSheet } from './player-sheet.tsx';
import { opponentIn, type Situation, situationOf } from './situation.ts';
import { t } from './text.ts';
import { useRequest } from './use-request.ts';

/** Neither the last hard drop of a warm-up nor the second press on "Sign up" may take the next step. */
const GUARD_MS = 600;
const WAITING: Situation[] = ['signedUp', 'checkedIn', 'waiting', 'next', 'held'];
const ABOUT_TO_PLAY: Situation[] = ['called', 'confirmed', 'entering'];

interface Props {
  attendance: Attendance;
  view: PlayerView;
}

/** The one thing that the player should do now, if there is one. */
function NextStep({ attendance, view, situation }: Props & { situation: Situation }) {
  const { send, refusal } = useRequest(attendance);
  const { match, phase, settings, key } = view;
  const qualifies = phase === 'signup' && settings.seeding === 'qualifier';
  return (
    <>
      {refusal && <p role="alert">{refusal}</p>}
      <div class="actions next-step">
        {situation === 'checkIn' && (
          <Button action="check-in" primary onClick={() => send({ type: 'checkIn' })}>
            {t('checkIn')}
          </Button>
        )}
        {situation === 'called' && match && (
          <Button action="confirm" primary onClick={() => send({ type: 'confirm', match: match.id })}>
            {t('confirm')}
          </Button>
        )}
        {situation === 'left' && (
          <Button action="return" primary onClick={() => attendance.returnToRoom()}>
            {t('returnToMatch')}
          </Button>
        )}
        {qualifies && (
          <Button
            action="qualifier"
            primary={situation !== 'checkIn'}
            onClick={() => go(`ranked/sprint?event=${key}`)}
          >
            {t('playQualifier')}
          </Button>
        )}
        {WAITING.includes(situation) && (
          <Button action="warm-up" onClick={() => go('practice')}>
            {t('warmUp')}
          </Button>
        )}
        {!ABOUT_TO_PLAY.includes(situation) && (
          <Button action="bracket" onClick={() => go(EVENT_PAGES.page(key))}>
            {events(phase === 'signup' ? 'tab_players' : 'tab_bracket')}
          </Button>
        )}
      </div>
    </>
  );
}

/** Where the player stands in the event, between their matches. */
export function PlayerCard({ attendance, view }: Props) {
  const situation = situationOf(view, attendance.leftRoom.value);
  const { buttons, sheet } = usePlaceOptions({ attendance, view });
  const { match, standing, checkedIn } = view;
  const values = {
    name: (match && opponentIn(match, view)?.name) ?? '',
    rank: standing?.rank ?? 0,
    wins: standing?.wins ?? 0,
    losses: standing?.losses ?? 0,
    count: checkedIn,
  };
  // Fingers rest on the keys while a countdown is near, so no button has the focus then.
  const holdsFocus = situation === 'confirmed' || situation === 'entering';
  return (
    <>
      {/* A new situation is a new sheet, which gives the focus to its next step. */}
      <PlayerSheet key={situation} header={view} error={attendance.error.value} guardMs={GUARD_MS}>
        <div class="scrolls player-card" data-situation={situation}>
          <div
            role="status"
            tabIndex={-1}
            data-first={holdsFocus || undefined}
            data-medal={situation === 'champion' || situation === 'placed' ? values.rank : undefined}
          >
            <h2>{t(`title_${situation}`, values)}</h2>
            <p>{t(`about_${situation}`, values)}</p>
          </div>
          {match && !view.self.out ? <Pairing view={view} match={match} /> : <Plate entrant={view.self} />}
          {match?.deadline && (
            <p class="call-timer">
              <Deadline event={attendance} deadline={match.deadline} />
            </p>
          )}
          <NextStep attendance={attendance} view={view} situation={situation} />
          {view.phase === 'signup' && view.settings.seeding === 'qualifier' && (
            <p class="muted">{t('aboutQualifier')}</p>
          )}
          <LastMatch view={view} />
        </div>
        {buttons}
      </PlayerSheet>
      {sheet}
    </>
  );
}
