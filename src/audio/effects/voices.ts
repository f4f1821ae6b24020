import { clamp } from '../clamp.ts';
import type { Mixer } from '../mixer.ts';
import type { PlayOptions } from '../names.ts';

export const MAX_VOICES = 20;
const STEAL_SECONDS = 0.02;

interface Part {
  source: AudioBufferSourceNode;
  gain: number;
  /** Seconds from now. */
  at: number;
}

interface Voice {
  output: GainNode;
  parts: readonly Part[];
}

/** The effects that are sounding. One too many fades the oldest out. */
export class Voices {
  private readonly sounding = new Set<Voice>();
  private readonly mixer: Mixer;

  constructor(mixer: Mixer) {
    this.mixer = mixer;
  }

  start(parts: readonly Part[], hall: number, { pan = 0, gain = 1 }: PlayOptions): void {
    if (parts.length === 0) return;
    if (this.sounding.size >= MAX_VOICES) this.stealOldest();
    const { context, effects } = this.mixer;
    const output = new GainNode(context, { gain: clamp(gain, 0, 2) });
    const panner = new StereoPannerNode(context, { pan: clamp(pan, -1, 1, 0) });
    const send = hall > 0 ? new GainNode(context, { gain: hall }) : null;
    output.connect(panner).connect(effects.dry);
    if (send) output.connect(send).connect(effects.wet);

    const voice = { output, parts };
    let left = parts.length;
    const onEnded = () => {
      if (--left > 0) return;
      this.sounding.delete(voice);
      panner.disconnect();
      send?.disconnect();
    };
    const now = context.currentTime;
    for (const part of parts) {
      part.source.connect(new GainNode(context, { gain: part.gain })).connect(output);
      part.source.onended = onEnded;
      part.source.start(now + part.at);
    }
    this.sounding.add(voice);
  }

  private stealOldest(): void {
    const [oldest] = this.sounding;
    const now = this.mixer.context.currentTime;
    this.sounding.delete(oldest);
    oldest.output.gain.setTargetAtTime(0, now, STEAL_SECONDS / 5);
    for (const { source } of oldest.parts) source.stop(now + STEAL_SECONDS);
  }
}
