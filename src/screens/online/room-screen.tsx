import './online.css';
import { useEffect, useState } from 'preact/hooks';
import { RECONNECT_TIMEOUT_MS } from '../../net/index.ts';
import { useActivity } from '../../shell/activity.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import { BroadcastSheet } from './broadcast-sheet.tsx';
import { ChatTicker } from './chat.tsx';
import { Diagnostics } from './diagnostics.tsx';
import { entryFor } from './entry.ts';
import { Lobby } from './lobby.tsx';
import { MemberSheet } from './member-sheet.tsx';
import { PlayersSheet } from './players.tsx';
import { RoomSession } from './room-session.ts';
import { RoundView } from './round-view.tsx';
import { t } from './text.ts';

export function Reconnecting({ lostAt }: { lostAt: number }) {
  const [now, setNow] = useState(performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 500);
    return () => clearInterval(timer);
  }, []);
  return (
    <p class="room-banner" role="alert">
      {t('reconnecting', { seconds: Math.max(0, Math.ceil((lostAt + RECONNECT_TIMEOUT_MS - now) / 1000)) })}
    </p>
  );
}

function PhaseView({ session }: { session: RoomSession }) {
  const phase = session.phase.value;
  if (phase !== 'menu' && phase !== 'lobby') return <RoundView session={session} />;
  if (phase === 'lobby') return <Lobby session={session} />;
  return (
    <p class="room-banner" role="status">
      {t('connecting')}
    </p>
  );
}

export function RoomScreen({ shell, route }: ScreenProps) {
  const session = useActivity(shell, () => new RoomSession(shell, entryFor(route)));
  const { connection } = session.client;
  return (
    <>
      <PhaseView session={session} />
      {session.broadcastOpen.value && <BroadcastSheet session={session} />}
      {session.playersOpen.value && <PlayersSheet session={session} />}
      <MemberSheet session={session} />
      {connection.status === 'reconnecting' && <Reconnecting lostAt={connection.lostAt} />}
      <ChatTicker session={session} />
      <Diagnostics session={session} />
    </>
  );
}
