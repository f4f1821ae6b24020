import type { GameEvent } from '../game/index.ts';

/** One shake. `heavy` and `light` are the power of a pad's two motors, from 0 to 1. */
export interface Pulse {
  heavy: number;
  light: number;
  ms: number;
}

export type Rumbler = (pulse: Pulse) => void;

/** Garbage of this many rows shakes at full power. */
const FULL_RISE_ROWS = 8;

/** A drop is a tick, a clear grows with its size, and garbage is a low thud that grows with its rows. */
function pulseFor(event: GameEvent): Pulse | null {
  if (event.type === 'hardDrop') return { heavy: 0.1, light: 0.25 + Math.min(event.rows, 20) / 100, ms: 30 };
  if (event.type === 'lock' && event.lines > 0) {
    const size = event.perfect ? 1 : Math.min(1, (event.lines + (event.spin === 'none' ? 0 : 2)) / 5);
    return { heavy: 0.8 * size, light: 0.4 + 0.6 * size, ms: 40 + 160 * size };
  }
  if (event.type === 'rise' && event.source !== 'dig') {
    const size = Math.min(1, event.rows / FULL_RISE_ROWS);
    return { heavy: 0.4 + 0.6 * size, light: 0.1, ms: 70 + 180 * size };
  }
  return null;
}

/** A phone's motor has one power, so a weaker pulse is a shorter one. */
export function vibratePhone({ heavy, light, ms }: Pulse): void {
  // Safari and Firefox have no `vibrate`.
  navigator.vibrate?.(Math.ceil(ms * Math.max(heavy, light)));
}

export function rumblePad(pad: Gamepad, { heavy, light, ms }: Pulse): void {
  pad.vibrationActuator
    ?.playEffect('dual-rumble', { duration: ms, strongMagnitude: heavy, weakMagnitude: light })
    // A pad without motors refuses, and the game goes on without them.
    .catch(() => {});
}

/** Shakes the device that one player used last, for the events of that player's well. */
export class Rumble {
  device: Rumbler | undefined;
  private next: Pulse | null = null;
  private busyUntil = 0;

  /** Of a drop and the clear that it makes, only the longer pulse is played. */
  handleEvent(event: GameEvent): void {
    const pulse = this.device ? pulseFor(event) : null;
    if (pulse && pulse.ms > (this.next?.ms ?? 0)) this.next = pulse;
  }

  /** Plays what has been gathered, at `strength` from 0 to 1. */
  flush(strength: number): void {
    const pulse = this.next;
    if (!pulse) return;
    this.next = null;
    const until = performance.now() + pulse.ms;
    // A new pulse replaces the running one, so a quick drop's pulse would cut short that of a big clear.
    if (strength === 0 || until < this.busyUntil) return;
    this.busyUntil = until;
    this.device?.({ heavy: pulse.heavy * strength, light: pulse.light * strength, ms: pulse.ms });
  }
}
