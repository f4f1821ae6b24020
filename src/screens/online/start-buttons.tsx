import { playersOf, type RoomClient } from '../../net/index.ts';
import { Button } from '../../ui/widgets.tsx';
import { isolated, nameAmong } from './names.ts';
import type { RoomSession } from './room-session.ts';
import { t } from './text.ts';

function statusOf({ state, self }: RoomClient): string {
  const members = state?.members ?? [];
  const present = (state ? playersOf(state) : []).filter(({ presence }) => presence !== 'lost');
  const counts = { ready: present.filter(({ ready }) => ready).length, count: present.length };
  const proposer = members.find(({ id }) => id === state?.proposer);
  if (present.length < 2) return t('alone');
  if (present[0].team !== null && present.every(({ team }) => team === present[0].team)) return t('oneTeam');
  if (!proposer || self?.ready || self?.sittingOut) return t('readyCount', counts);
  return t('proposes', { name: isolated(nameAmong(proposer, members)), ...counts });
}

/** Proposing, confirming and declining a start, in the lobby and under the results. */
export function StartButtons({ session, rematch }: { session: RoomSession; rematch?: boolean }) {
  const { client } = session;
  const { state, self } = client;
  if (!state || !self) return null;
  const asked = state.proposer !== null && !self.ready && !self.sittingOut;
  // One button that changes its job, so that the focus stays on it.
  const job = self.ready ? 'withdraw' : asked ? 'confirm' : rematch ? 'rematch' : 'ready';
  return (
    <>
      {!self.sittingOut && (
        <Button
          action={self.ready ? 'withdraw' : 'ready'}
          primary={!self.ready}
          onClick={() => client.request({ type: self.ready ? 'decline' : 'ready' })}
        >
          {t(job)}
        </Button>
      )}
      {asked && (
        <Button action="decline" onClick={() => client.request({ type: 'decline' })}>
          {t('decline')}
        </Button>
      )}
      {state.host === self.id && (
        <Button
          action="start"
          primary={self.sittingOut}
          disabled={playersOf(state).length < 2}
          onClick={() => client.request({ type: 'start' })}
        >
          {t('startNow')}
        </Button>
      )}
      <p class={asked ? 'start-status proposed' : 'start-status'} role="status">
        {statusOf(client)}
      </p>
    </>
  );
}

export function LeaveButton({ session }: { session: RoomSession }) {
  return (
    <Button action="leave" onClick={() => session.leave()}>
      {t('leave')}
    </Button>
  );
}
