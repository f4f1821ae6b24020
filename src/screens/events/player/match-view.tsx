import { useLayoutEffect } from 'preact/hooks';
import { isUnconfirmed, type PlayerView } from '../../../net/events/index.ts';
import { useActivity } from '../../../shell/activity.ts';
import type { Shell } from '../../../shell/shell.ts';
import { Button } from '../../../ui/widgets.tsx';
import { Diagnostics } from '../../online/diagnostics.tsx';
import { Reconnecting } from '../../online/room-screen.tsx';
import { RoundView } from '../../online/round-view.tsx';
import { Deadline } from '../deadline.tsx';
import type { Attendance } from './attendance.ts';
import { EventMatchSession } from './match-session.ts';
import { PlayerCard } from './player-card.tsx';
import { opponentIn } from './situation.ts';
import { t } from './text.ts';
import { useRequest } from './use-request.ts';

interface Props {
  shell: Shell;
  attendance: Attendance;
  view: PlayerView;
  room: string;
}

/** Under the results of a match. A call to the next one can be answered from here. */
function Afterwards({ attendance, view }: Pick<Props, 'attendance' | 'view'>) {
  const { send } = useRequest(attendance);
  const { match } = view;
  const confirm = (id: string) => {
    send({ type: 'confirm', match: id });
    attendance.leaveRoom();
  };
  return (
    <>
      <Button action="continue" primary back onClick={() => attendance.leaveRoom()}>
        {t('continue')}
      </Button>
      {match && isUnconfirmed(view) && (
        <>
          <Button action="confirm" onClick={() => confirm(match.id)}>
            {t('confirm')}
          </Button>
          <p class="start-status proposed" role="status">
            {t('calledNext', { name: opponentIn(match, view)?.name ?? '' })}{' '}
            <Deadline event={attendance} deadline={match.deadline} />
          </p>
        </>
      )}
    </>
  );
}

/** The room of the player's match, from the wait for the opponent to the results. */
export function MatchView({ shell, attendance, view, room }: Props) {
  const session = useActivity(shell, () => new EventMatchSession(shell, attendance, room));
  const { round, state, connection } = session.client;
  const absent = state?.members.find(({ presence }) => presence === 'lost');
  const isWon = typeof round?.result?.champion === 'number';
  const wait = view.held ? t('heldBetweenRounds') : absent && t('opponentAway', { name: absent.name });
  useLayoutEffect(() => () => attendance.forgetRoom(room), [attendance, room]);
  if (!round) return <PlayerCard attendance={attendance} view={view} />;
  return (
    <>
      <RoundView
        session={session}
        afterwards={
          isWon ? (
            <Afterwards attendance={attendance} view={view} />
          ) : (
            <p role="status">{t('drawReplayed')}</p>
          )
        }
      />
      {round.result && !isWon && wait && (
        <p class="room-banner" role="status">
          {wait}
        </p>
      )}
      {connection.status === 'reconnecting' && <Reconnecting lostAt={connection.lostAt} />}
      <Diagnostics session={session} />
    </>
  );
}
