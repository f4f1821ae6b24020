import './replay.css';
import { useEffect, useRef } from 'preact/hooks';
import type { Replay } from '../../game/index.ts';
import { Corner } from '../../play/chrome.tsx';
import { takeOver } from '../../play/handover.ts';
import { JourneyHud } from '../../play/journey/hud.tsx';
import { ReplayButtons } from '../../play/replays/buttons.tsx';
import { FumenButton } from '../../play/replays/fumen-button.tsx';
import { t as replays } from '../../play/replays/text.ts';
import { Wells } from '../../play/wells/wells.tsx';
import { useActivity } from '../../shell/activity.ts';
import { goBack } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { Range, Stepper } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format.ts';
import { inform } from '../../ui/notices.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button, IconButton } from '../../ui/widgets.tsx';
import { BookmarkStore } from './bookmark.ts';
import { ImportNote } from './import-note.tsx';
import { ReplaySession, SPEEDS } from './replay-session.ts';
import { t } from './text.ts';

const SEEK_STEPS = 200;

function Seek({ session }: { session: ReplaySession }) {
  const { length } = session;
  const time = session.time.value;
  const step = length / SEEK_STEPS;
  return (
    <div class="seek">
      <span>{formatTime(time, 1)}</span>
      <Range
        label={replays('position')}
        range={[0, SEEK_STEPS]}
        value={step > 0 ? Math.round(time / step) : 0}
        onChange={(at) => session.seek(at * step)}
      />
      <span class="muted">{formatTime(length, 1)}</span>
    </div>
  );
}

function Transport({ session }: { session: ReplaySession }) {
  const { replay, speed, clean, round, seat } = session;
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => bar.current?.querySelector<HTMLElement>('[data-action=play]')?.focus(), []);
  const state = session.phase.value === 'playing' ? 'pause' : 'play';
  const setSpeed = (chosen: number) => {
    speed.value = chosen;
  };
  const hide = () => {
    clean.value = true;
    if (session.shell.device.peek() === 'touch') inform(t('tapToLeave'));
  };
  return (
    <div ref={bar} class="transport" data-layer title={t('keysHelp')}>
      <ImportNote session={session} />
      <Seek session={session} />
      <IconButton action="step-back" icon="stepBack" label={t('stepBack')} onClick={() => session.step(-1)} />
      <IconButton action="play" icon={state} label={replays(state)} onClick={() => session.toggle()} />
      <IconButton action="step-on" icon="stepOn" label={t('stepOn')} onClick={() => session.step(1)} />
      <Stepper
        label={t('speed')}
        value={speed.value}
        choices={SPEEDS}
        nameOf={(times) => `${times}×`}
        onChange={setSpeed}
        inline
      />
      {replay.rounds.length > 1 && (
        <Stepper
          label={t('round')}
          value={round.value}
          choices={[...replay.rounds.keys()]}
          nameOf={(n) => t('roundNumber', { number: n + 1 })}
          onChange={(n) => session.showRound(n)}
          inline
        />
      )}
      {session.isMatch && (
        <Stepper
          label={t('player')}
          value={seat.value}
          choices={[...replay.names.keys()]}
          nameOf={(n) => replay.names[n]}
          onChange={(n) => session.follow(n)}
          inline
        />
      )}
      <Button action="take-over" primary onClick={() => takeOver(session.game)}>
        {t('takeOver')}
      </Button>
      <Button action="clean" onClick={hide}>
        {t('clean')}
      </Button>
      <ReplayButtons replay={replay} watching />
      <FumenButton
        setup={replay.rounds[round.value].setup}
        well={replay.rounds[round.value].wells[seat.value]}
      />
      <Button action="back" back onClick={() => goBack('replay')}>
        {common('back')}
      </Button>
    </div>
  );
}

export function ViewerScreen({ shell, replay, clean }: { shell: Shell; replay: Replay; clean: boolean }) {
  const session = useActivity(shell, () => {
    // A link to the clean view is for a stream, where each load plays from the start.
    const bookmarks = clean ? undefined : new BookmarkStore(replay, location.hash);
    return new ReplaySession(shell, replay, clean, bookmarks);
  });
  const reveal = () => {
    session.clean.value = false;
  };
  return (
    <div class="play">
      <Wells
        presenter={session.presenter}
        over={({ near }) => near && session.course && <JourneyHud presenter={session.course} />}
      />
      {session.clean.value ? (
        <div
          class={shell.device.value === 'touch' ? 'corner leave-clean whole-screen' : 'corner leave-clean'}
        >
          <IconButton action="clean" icon="close" label={t('showControls')} onClick={reveal} />
        </div>
      ) : (
        <>
          <Transport session={session} />
          <Corner />
        </>
      )}
    </div>
  );
}
