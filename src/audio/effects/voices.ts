import { clamp } from '../clamp.ts';
import type { Mixer } from '../mixer.ts';
import type { PlayOptions } from '../names.ts';

export const MAX_VOICES = 20;
const FADE_SECONDS = 0.02;
const DAMP_SECONDS = 0.25;

export interface VoiceNote {
  source: AudioBufferSourceNode;
  gain: number;
  /** Seconds from now. */
  at: number;
  /** Seconds from its start to the moment when it is damped. */
  damp?: number;
}

interface Voice {
  output: GainNode;
  notes: readonly VoiceNote[];
}

/** The effects that are sounding. When there are too many, the oldest fades out. */
export class Voices {
  private readonly sounding = new Set<Voice>();

  constructor(private readonly mixer: Mixer) {}

  start(notes: readonly VoiceNote[], reverb: number, { pan = 0, gain = 1 }: PlayOptions): void {
    if (notes.length === 0) return;
    if (this.sounding.size >= MAX_VOICES) this.stopOldest();
    const { context, effects } = this.mixer;
    const output = new GainNode(context, { gain: clamp(gain, 0, 2) });
    const panner = new StereoPannerNode(context, { pan: clamp(pan, -1, 1, 0) });
    const send = reverb > 0 ? new GainNode(context, { gain: reverb }) : null;
    output.connect(panner).connect(effects.dry);
    if (send) panner.connect(send).connect(effects.wet);

    const voice = { output, notes };
    let left = notes.length;
    const onEnded = () => {
      if (--left > 0) return;
      this.sounding.delete(voice);
      panner.disconnect();
      send?.disconnect();
    };
    const now = context.currentTime;
    for (const note of notes) {
      const envelope = new GainNode(context, { gain: note.gain });
      note.source.connect(envelope).connect(output);
      note.source.onended = onEnded;
      note.source.start(now + note.at);
      if (note.damp === undefined) continue;
      envelope.gain.setTargetAtTime(0, now + note.at + note.damp, DAMP_SECONDS / 5);
      note.source.stop(now + note.at + note.damp + DAMP_SECONDS);
    }
    this.sounding.add(voice);
  }

  private stopOldest(): void {
    const [oldest] = this.sounding;
    const now = this.mixer.context.currentTime;
    this.sounding.delete(oldest);
    oldest.output.gain.setTargetAtTime(0, now, FADE_SECONDS / 5);
    for (const { source } of oldest.notes) source.stop(now + FADE_SECONDS);
  }
}
