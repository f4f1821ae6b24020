import { useEffect, useRef } from 'preact/hooks';
import { takeOver } from '../../play/handover.ts';
import { ReplayButtons } from '../../play/replays/buttons.tsx';
import { FumenButton } from '../../play/replays/fumen-button.tsx';
import { t as replays } from '../../play/replays/text.ts';
import { goBack } from '../../shell/router.ts';
import { Range, Stepper } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format.ts';
import { inform } from '../../ui/notices.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button, IconButton } from '../../ui/widgets.tsx';
import { ImportNote } from './import-note.tsx';
import { type ReplaySession, SPEEDS } from './replay-session.ts';
import { ReviewGraph } from './review/graph.tsx';
import { ReviewSwitch } from './review/panel.tsx';
import type { ReviewSession } from './review/review-session.ts';
import { t } from './text.ts';

const SEEK_STEPS = 200;

function Seek({ session }: { session: ReviewSession }) {
  const { length } = session;
  const time = session.time.value;
  const step = length / SEEK_STEPS;
  return (
    <div class="seek">
      <span>{formatTime(time, 1)}</span>
      <div class="seek-track">
        {session.reviewing.value && <ReviewGraph session={session} />}
        <Range
          label={replays('position')}
          range={[0, SEEK_STEPS]}
          value={step > 0 ? Math.round(time / step) : 0}
          onChange={(at) => session.seek(at * step)}
        />
      </div>
      <span class="muted">{formatTime(length, 1)}</span>
    </div>
  );
}

/** These buttons are hidden during a review, which needs the room for its own. */
function Extras({ session }: { session: ReplaySession }) {
  const { replay, round, seat } = session;
  const { setup, wells } = replay.rounds[round.value];
  const hide = () => {
    session.clean.value = true;
    if (session.shell.device.peek() === 'touch') inform(t('tapToLeave'));
  };
  return (
    <>
      <Button action="take-over" onClick={() => takeOver(session.game)}>
        {t('takeOver')}
      </Button>
      <Button action="clean" onClick={hide}>
        {t('clean')}
      </Button>
      <ReplayButtons replay={replay} watching />
      <FumenButton setup={setup} well={wells[seat.value]} />
    </>
  );
}

/** The bar under a replay, which seeks, steps and sets the speed. */
export function Transport({ session }: { session: ReviewSession }) {
  const { replay, speed, round, seat } = session;
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => bar.current?.querySelector<HTMLElement>('[data-action=play]')?.focus(), []);
  const state = session.phase.value === 'playing' ? 'pause' : 'play';
  const setSpeed = (chosen: number) => {
    speed.value = chosen;
  };
  return (
    <div ref={bar} class="transport" title={t('keysHelp')}>
      <ImportNote session={session} />
      <Seek session={session} />
      <IconButton action="step-back" icon="stepBack" label={t('stepBack')} onClick={() => session.step(-1)} />
      <IconButton action="play" icon={state} label={replays(state)} onClick={() => session.toggle()} />
      <IconButton action="step-on" icon="stepOn" label={t('stepOn')} onClick={() => session.step(1)} />
      <div class="transport-options">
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
        {session.isMatch && !session.reviewing.value && (
          <Stepper
            label={t('player')}
            value={seat.value}
            choices={[...replay.names.keys()]}
            nameOf={(n) => replay.names[n]}
            onChange={(n) => session.follow(n)}
            inline
          />
        )}
        <ReviewSwitch session={session} />
        {!session.reviewing.value && <Extras session={session} />}
      </div>
      <Button action="back" back onClick={() => goBack('replay')}>
        {common('back')}
      </Button>
    </div>
  );
}
