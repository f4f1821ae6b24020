import './queue.css';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { dialServer } from '../../net/index.ts';
import { Corner } from '../../play/chrome.tsx';
import { CountedWells } from '../../play/session-view.tsx';
import { useActivity } from '../../shell/activity.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import { type Route, redirect } from '../../shell/router.ts';
import type { Screen, ScreenProps } from '../../shell/screen.ts';
import type { Shell } from '../../shell/shell.ts';
import { t as common } from '../../ui/text/common.ts';
import { IconButton } from '../../ui/widgets.tsx';
import { MatchScreen } from './match-screen.tsx';
import { BotButton, Searching, SearchSheet } from './search.tsx';
import { Wait } from './wait.ts';
import { WarmUpSession } from './warm-up-session.ts';

interface WarmUpProps {
  shell: Shell;
  wait: Wait;
  onLeave(): void;
}

function WarmUp({ shell, wait, onLeave }: WarmUpProps) {
  const { presenter } = useActivity(shell, () => new WarmUpSession(shell, onLeave));
  return (
    <div class="play warm-up">
      <CountedWells shell={shell} presenter={presenter} />
      <div class="queue-bar">
        <Searching wait={wait} />
        <BotButton wait={wait} />
      </div>
      <Corner>
        <IconButton action="stop-practising" icon="close" label={common('back')} onClick={onLeave} />
      </Corner>
    </div>
  );
}

/** The match takes the queue's place in the history, so that Back does not lead into the queue again. */
function openMatch(code: string): void {
  redirect(location.hash.replace(/^[^?]*/, `queue/${code}`));
}

function QueueScreen({ shell }: ScreenProps) {
  const [attempt, setAttempt] = useState(0);
  const [practising, setPractising] = useState(false);
  const wait = useMemo(() => new Wait(shell, dialServer(OWN_SERVER), openMatch), [shell, attempt]);
  useLayoutEffect(() => wait.start(), [wait]);
  if (practising) return <WarmUp shell={shell} wait={wait} onLeave={() => setPractising(false)} />;
  return (
    <SearchSheet wait={wait} onPractise={() => setPractising(true)} onRetry={() => setAttempt(attempt + 1)} />
  );
}

/** `#/queue` waits for a match, and `#/queue/CODE` plays it. */
export function queueScreen({ argument }: Route): Screen {
  return argument ? MatchScreen : QueueScreen;
}
