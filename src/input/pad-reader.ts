export interface PadState {
  mapping: string;
  buttons: readonly { pressed: boolean }[];
  axes: readonly number[];
}

/** An axis is released nearer the centre than it is pressed, so that a stick on the edge does not chatter. */
const PRESS_AT = 0.6;
const RELEASE_AT = 0.4;
/** A hat reports eight directions from -1 to 1 on one axis, and rests beyond that range. */
const HAT_REST = 1.05;
const HAT_WAYS = ['hatUp', 'hatRight', 'hatDown', 'hatLeft'];
/** A trigger only passes through the centre. An axis that stays there this long is a stick. */
const CENTRED_MS = 500;
/** A d-pad can be recognised sooner, because it returns to exactly 0. */
const D_PAD_CENTRED_MS = 40;
/** A push that was mistaken for a trigger at rest is still reported, unless it is older than this. */
const MAX_LATE_PUSH_MS = 1500;

interface Axis {
  hat: boolean;
  /** Where it lies untouched: -1 or 1 for a trigger, otherwise 0. */
  rest: number;
  offCentreAt: number;
  /** When an axis that had read 0 first read anything else. */
  firstMovedAt: number;
  /** The end that is reported as down: -1, 1, or 0 for neither. */
  pushed: number;
}

/** Turns one pad's states into controls going down and up: `button3`, `axis0-`, `hatLeft`. */
export class PadReader {
  private readonly axes: Axis[] = [];
  private readonly buttons: boolean[] = [];
  private readonly hat = [false, false, false, false];
  private hasRead = false;

  constructor(
    private readonly report: (control: string, down: boolean) => void,
    private readonly isBound: (control: string) => boolean = () => false,
  ) {}

  read(pad: PadState, time: number): void {
    for (let n = 0; n < pad.buttons.length; n++) this.setButton(n, pad.buttons[n].pressed);
    for (let n = 0; n < pad.axes.length; n++) {
      const value = pad.axes[n];
      if (!this.axes[n]) {
        const raw = pad.mapping !== 'standard';
        if (raw && value === 0 && this.mayBeTrigger(n)) continue;
        const rest = raw && Math.abs(value) > 0.9 ? Math.sign(value) : 0;
        this.axes[n] = {
          hat: false,
          rest,
          offCentreAt: time,
          firstMovedAt: this.hasRead ? time : -Infinity,
          pushed: 0,
        };
      }
      this.readAxis(n, value, time);
    }
    this.hasRead = true;
  }

  /**
   * A trigger may read 0 until the pad first reports it, and only then shows where it rests. Axes 0, 1, 6 and 7
   * are sticks and d-pads, and so is one whose negative end, where a trigger would rest, the player has bound.
   */
  private mayBeTrigger(n: number): boolean {
    return n >= 2 && n <= 5 && !this.isBound(`axis${n}-`);
  }

  releaseAll(): void {
    for (let n = 0; n < this.buttons.length; n++) this.setButton(n, false);
    for (let n = 0; n < this.axes.length; n++) if (this.axes[n]) this.setAxis(n, 0);
    this.setHat(HAT_REST + 1);
  }

  private readAxis(n: number, value: number, time: number): void {
    const axis = this.axes[n];
    if (Math.abs(value) > HAT_REST) axis.hat = true;
    if (Math.abs(value) > 0.1) axis.offCentreAt = time;
    else if (axis.rest !== 0 && time - axis.offCentreAt > (value === 0 ? D_PAD_CENTRED_MS : CENTRED_MS)) {
      // What looked like a trigger's first report was a d-pad's first push, which is late but not lost.
      if (time - axis.firstMovedAt < MAX_LATE_PUSH_MS) this.setAxis(n, axis.rest);
      axis.rest = 0;
    }

    const way = Math.sign(value);
    const far = Math.abs(value) > (way === axis.pushed ? RELEASE_AT : PRESS_AT);
    this.setAxis(n, far && way !== axis.rest && !axis.hat ? way : 0);
    if (axis.hat) this.setHat(value);
  }

  private setButton(n: number, down: boolean): void {
    if (down === (this.buttons[n] ?? false)) return;
    this.buttons[n] = down;
    this.report(`button${n}`, down);
  }

  private setAxis(n: number, way: number): void {
    const { pushed } = this.axes[n];
    if (way === pushed) return;
    this.axes[n].pushed = way;
    if (pushed !== 0) this.report(`axis${n}${pushed < 0 ? '-' : '+'}`, false);
    if (way !== 0) this.report(`axis${n}${way < 0 ? '-' : '+'}`, true);
  }

  private setHat(value: number): void {
    const eighth = Math.round((value + 1) * 3.5);
    for (let n = 0; n < HAT_WAYS.length; n++) {
      // A diagonal holds both of its neighbours down.
      const down = Math.abs(value) <= HAT_REST && (eighth - 2 * n + 9) % 8 <= 2;
      if (down === this.hat[n]) continue;
      this.hat[n] = down;
      this.report(HAT_WAYS[n], down);
    }
  }
}
