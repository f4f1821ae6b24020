import { PadReader } from './pad-reader.ts';
import type { PressListener } from './press.ts';

/** Pads have no press events. Polling between frames catches a tap that is shorter than one. */
const POLL_MS = 4;

/** Follows pads as they come and go. A pad takes the first free number, and others keep theirs. */
export class Pads {
  private readonly slots: ({ index: number; reader: PadReader } | undefined)[] = [];
  private timer: ReturnType<typeof setInterval> | undefined;
  private time = 0;

  constructor(
    private readonly hear: PressListener,
    private readonly onPlug: (pad: number, connected: boolean) => void,
  ) {
    addEventListener('gamepadconnected', () => this.poll());
    addEventListener('gamepaddisconnected', () => this.poll());
    this.poll();
  }

  get count(): number {
    return this.slots.filter(Boolean).length;
  }

  private poll(): void {
    const pads = connectedPads();
    this.time = performance.now();
    this.slots.forEach((slot, number) => {
      if (!slot || pads.some((pad) => pad.index === slot.index)) return;
      this.slots[number] = undefined;
      slot.reader.releaseAll();
      this.onPlug(number, false);
    });
    for (const pad of pads) {
      const reader = this.slots.find((slot) => slot?.index === pad.index)?.reader ?? this.connect(pad.index);
      reader.read(pad, this.time);
    }
    if (pads.length > 0) {
      this.timer ??= setInterval(() => this.poll(), POLL_MS);
    } else {
      clearInterval(this.timer);
      this.timer = undefined;
    }
  }

  private connect(index: number): PadReader {
    const pad = [...this.slots, undefined].indexOf(undefined);
    const reader = new PadReader((control, down) =>
      this.hear({ device: 'pad', pad, control, down, time: this.time }),
    );
    this.slots[pad] = { index, reader };
    this.onPlug(pad, true);
    return reader;
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // A frame's permissions policy can forbid pads.
    return [];
  }
}
