import type { Bus, Mixer } from '../mixer.ts';

const FADE_SECONDS = 0.6;

/** One piece's way into the music bus, so that it can fade out under the next. */
export class Fader implements Bus {
  readonly dry: GainNode;
  readonly wet: GainNode;

  constructor({ context, music }: Mixer) {
    this.dry = new GainNode(context);
    this.wet = new GainNode(context);
    this.dry.connect(music.dry);
    this.wet.connect(music.wet);
  }

  close(onSilent: () => void): void {
    const ways = [this.dry, this.wet];
    for (const { gain, context } of ways) gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 6);
    setTimeout(() => {
      for (const way of ways) way.disconnect();
      onSilent();
    }, FADE_SECONDS * 1000);
  }
}
