import { useState } from 'preact/hooks';
import { type Recording, STEPS_A_SECOND } from '../../jump/index.ts';
import { t as replay } from '../../play/replays/text.ts';
import { Range } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, IconButton } from '../../ui/widgets.tsx';
import type { SoloJump } from './solo-jump.ts';

const MAX_SPEED = 8;

/** The controls of a recording that is being watched. */
export function PlaybackBar({ session, recording }: { session: SoloJump; recording: Recording }) {
  const [speed, setSpeed] = useState(1);
  const paused = session.phase.value === 'paused';
  const seconds = session.position.value;
  const faster = () => {
    const next = speed < MAX_SPEED ? speed * 2 : 1;
    setSpeed(next);
    session.setSpeed(next);
  };
  return (
    <div class="jump-transport" data-layer>
      <IconButton
        action={paused ? 'resume' : 'pause'}
        icon={paused ? 'play' : 'pause'}
        label={replay(paused ? 'play' : 'pause')}
        onClick={() => (paused ? session.resume() : session.pause())}
      />
      <Range
        label={replay('position')}
        value={seconds}
        range={[0, Math.floor(recording.steps / STEPS_A_SECOND)]}
        onChange={(to) => session.seek(to * STEPS_A_SECOND)}
      />
      <span>{formatTime(seconds * 1000, 0)}</span>
      <Button action="speed" onClick={faster}>
        {speed}×
      </Button>
      <IconButton
        action="close"
        icon="close"
        label={common('close')}
        back
        onClick={() => session.stopWatching()}
      />
    </div>
  );
}
