import { useEffect } from 'preact/hooks';
import { ScoresClient } from '../../net/arcade/venue-client.ts';
import { Corner } from '../../play/chrome.tsx';
import { t as results } from '../../play/results/text.ts';
import { MenuButton, PauseButton, PauseSheet } from '../../play/session-view.tsx';
import { useActivity } from '../../shell/activity.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import { warn } from '../../ui/notices.tsx';
import { Button } from '../../ui/widgets.tsx';
import { JumpControls } from './controls.tsx';
import { GameOver } from './game-over.tsx';
import { earlierRuns } from './history.ts';
import { JumpPlay } from './jump-play.tsx';
import { PlaybackBar } from './playback-bar.tsx';
import { RunList } from './run-list.tsx';
import { SoloJump } from './solo-jump.ts';
import { t } from './text.ts';

/** Whatever lies over the field: a recording's controls, the list of runs, the pause or the game-over screen. */
function Menus({ session }: { session: SoloJump }) {
  const { shell, profile, listing } = session;
  const recording = session.watched.value;
  const result = session.result.value;
  const list = (open: boolean) => () => {
    listing.value = open;
  };
  const listButton = (
    <Button action="runs" onClick={list(true)}>
      {t('runs')}
    </Button>
  );
  if (recording) return <PlaybackBar session={session} recording={recording} />;
  if (listing.value)
    return (
      <RunList
        runs={earlierRuns.value}
        onWatch={(packed) => session.watchStored(packed)}
        onClose={list(false)}
      />
    );
  if (result)
    return (
      <GameOver result={result}>
        <Button action="restart" primary onClick={() => session.restart()}>
          {results('again')}
        </Button>
        <Button action="watch-replay" onClick={() => session.watch(result.recording)}>
          {results('watch')}
        </Button>
        {listButton}
        <MenuButton />
      </GameOver>
    );
  if (session.phase.value !== 'paused') return null;
  return (
    <PauseSheet session={session} buttons={listButton}>
      <JumpControls profile={profile} device={shell.device.value} extras />
    </PauseSheet>
  );
}

/** `?entry=ID` is a run that a cabinet has posted to this page's server. */
async function watchPosted(session: SoloJump, id: string): Promise<void> {
  session.pause();
  const packed = await new ScoresClient(location.href).replay(id).catch(() => warn(t('notOnServer')));
  if (packed) await session.watchStored(packed);
}

export function JumpScreen({ shell, route }: ScreenProps) {
  const session = useActivity(
    shell,
    () => new SoloJump(shell, shell.preferences.current.peek().controls.solo, route.options.seed),
  );
  const entry = route.query.get('entry');
  useEffect(() => void (entry !== null && watchPosted(session, entry)), [session, entry]);
  const watching = session.watched.value !== null;
  return (
    <JumpPlay session={session} watching={watching} extras>
      <Corner>{session.phase.value === 'playing' && !watching && <PauseButton session={session} />}</Corner>
      <Menus session={session} />
    </JumpPlay>
  );
}
