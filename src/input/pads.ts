import { DuplicateDetector, type Listing } from './duplicate-pads.ts';
import { PadReader } from './pad-reader.ts';
import type { PressListener } from './press.ts';
import { type Rumbler, rumblePad } from './rumble.ts';

/** Pads have no press events. Polling between frames catches a tap that is shorter than one. */
const POLL_MS = 4;

interface Pad extends Listing {
  /** Its place in the browser's list. */
  index: number;
  /** The number that players know it by, from 0. A duplicate of another pad has none, and is not listened to. */
  number: number | null;
  duplicateOf: Pad | null;
  reader: PadReader;
  rumble: Rumbler;
  /** The controls that were reported as down, each with the pad's number at that time. */
  reported: Map<string, number>;
}

/** Follows pads as they come and go. A new pad takes the first free number, and the others keep theirs. */
export class Pads {
  /** Browsers report pads to a window that is not in use, too. Only a kiosk wants those presses. */
  needsFocus = true;
  private pads: Pad[] = [];
  private readonly duplicates = new DuplicateDetector<Pad>();
  private timer: ReturnType<typeof setInterval> | undefined;
  private time = 0;

  constructor(
    private readonly onPress: PressListener,
    private readonly onPlug: (pad: number, connected: boolean) => void,
    /** Whether the player has bound a control, which outranks any guess about what it is. */
    private readonly isBound?: (control: string) => boolean,
  ) {
    addEventListener('gamepadconnected', () => this.poll());
    addEventListener('gamepaddisconnected', () => this.poll());
    this.poll();
  }

  get count(): number {
    return this.pads.filter(({ number }) => number !== null).length;
  }

  private poll(): void {
    const states = connectedPads();
    this.time = performance.now();
    for (const pad of this.pads) if (!states.some(({ index }) => index === pad.index)) this.disconnect(pad);
    this.duplicates.expire(this.time, this.handleLonePress);
    for (const state of states) {
      const pad = this.pads.find(({ index }) => index === state.index) ?? this.connect(state);
      pad.reader.read(state, this.time);
    }
    if (states.length > 0) {
      this.timer ??= setInterval(() => this.poll(), POLL_MS);
    } else {
      clearInterval(this.timer);
      this.timer = undefined;
    }
  }

  private connect({ index, mapping }: Gamepad): Pad {
    const number = this.freeNumber();
    const pad: Pad = {
      index,
      number,
      duplicateOf: null,
      raw: mapping !== 'standard',
      downSince: new Map(),
      reported: new Map(),
      reader: new PadReader(
        (control, down) => (down ? this.handleDown(pad, control) : this.handleUp(pad, control)),
        this.isBound,
      ),
      rumble(pulse) {
        const state = connectedPads().find((other) => other.index === index);
        if (state) rumblePad(state, pulse);
      },
    };
    this.pads.push(pad);
    this.onPlug(number, true);
    return pad;
  }

  private disconnect(pad: Pad): void {
    this.pads = this.pads.filter((other) => other !== pad);
    pad.reader.releaseAll();
    for (const other of this.pads) if (other.duplicateOf === pad) this.separate(other);
    if (pad.number !== null) this.onPlug(pad.number, false);
  }

  private freeNumber(): number {
    let number = 0;
    while (this.pads.some((pad) => pad.number === number)) number++;
    return number;
  }

  private handleDown(pad: Pad, control: string): void {
    const original = this.duplicates.originalOf(pad, control, this.time, this.pads);
    pad.downSince.set(control, this.time);
    // A known duplicate can report first, and then the press of the pad itself is still to be played.
    if (!original || original.duplicateOf) this.reportDown(pad, control);
    else this.merge(original, pad);
  }

  private handleUp(pad: Pad, control: string): void {
    pad.downSince.delete(control);
    const number = pad.reported.get(control);
    if (number === undefined) return;
    pad.reported.delete(control);
    this.onPress({ device: 'pad', pad: number, control, down: false, time: this.time });
  }

  private reportDown({ number, raw, rumble, reported }: Pad, control: string): void {
    if (number === null || (this.needsFocus && !document.hasFocus())) return;
    reported.set(control, number);
    this.onPress({ device: 'pad', pad: number, control, down: true, time: this.time, raw, rumble });
  }

  /** Keeps the listing whose layout is known, under the lower number, and moves later pads up into the gap. */
  private merge(first: Pad, second: Pad): void {
    if (first.number === null || second.number === null) return;
    const [kept, duplicate] = first.raw && !second.raw ? [second, first] : [first, second];
    const freed = Math.max(first.number, second.number);
    kept.number = Math.min(first.number, second.number);
    duplicate.number = null;
    duplicate.duplicateOf = kept;
    for (const pad of this.pads) if (pad.number !== null && pad.number > freed) pad.number--;
  }

  private separate(pad: Pad): void {
    pad.duplicateOf = null;
    pad.number = this.freeNumber();
  }

  /** Two players whose first presses coincided were taken for one. The next press of the second undoes that. */
  private readonly handleLonePress = (pad: Pad, control: string): void => {
    if (!pad.duplicateOf || !this.pads.includes(pad)) return;
    this.separate(pad);
    this.reportDown(pad, control);
    if (!pad.downSince.has(control)) this.handleUp(pad, control);
  };
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // A frame's permissions policy can forbid pads.
    return [];
  }
}
