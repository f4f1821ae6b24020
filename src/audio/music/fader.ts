import type { Bus, Mixer } from '../mixer.ts';

/** The gains through which one piece enters the music bus, so that it can fade out under the next. */
export class Fader implements Bus {
  readonly dry: GainNode;
  readonly wet: GainNode;
  /** The time on the audio clock from which nothing more comes through. */
  silentAt = Number.POSITIVE_INFINITY;

  constructor({ context, music }: Mixer) {
    this.dry = new GainNode(context);
    this.wet = new GainNode(context);
    this.dry.connect(music.dry);
    this.wet.connect(music.wet);
  }

  fadeOut(at: number, seconds: number): void {
    for (const { gain } of [this.dry, this.wet]) gain.setTargetAtTime(0, at, seconds / 6);
    this.silentAt = at + seconds;
  }

  disconnect(): void {
    this.dry.disconnect();
    this.wet.disconnect();
  }
}
