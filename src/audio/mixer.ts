import { clamp } from './clamp.ts';
import type { Volumes } from './names.ts';
import { createNoise } from './synth/noise.ts';

/** No sample leaves the mixer above this. */
export const CEILING = 0.95;
/** The clipper is a straight line up to here. */
const KNEE = 0.75;
/** A wave shaper reads inputs from -1 to 1, so the signal is scaled down by this on its way in. */
const HEADROOM = 2;
const REVERB_SECONDS = 2.6;
/** Reverb on lower notes than this would blur the bass. */
const REVERB_FROM_HZ = 260;
const OPEN_HZ = 20_000;
const MUFFLED_HZ = 500;

function clipperCurve(): Float32Array<ArrayBuffer> {
  const half = 512;
  const room = CEILING - KNEE;
  return Float32Array.from({ length: 2 * half + 1 }, (_, index) => {
    const input = (index / half - 1) * HEADROOM;
    const over = Math.abs(input) - KNEE;
    return over <= 0 ? input : Math.sign(input) * (KNEE + room * Math.tanh(over / room));
  });
}

/** Noise that fades and darkens, as the echo of a large room does. Its two channels are unrelated. */
function reverbResponse(context: BaseAudioContext): AudioBuffer {
  const length = Math.round(REVERB_SECONDS * context.sampleRate);
  const buffer = context.createBuffer(2, length, context.sampleRate);
  const noise = createNoise();
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    let smoothed = 0;
    for (let index = Math.round(0.02 * context.sampleRate); index < length; index++) {
      const left = 1 - index / length;
      smoothed += (noise() - smoothed) * (0.08 + 0.4 * left);
      samples[index] = smoothed * left * left * left;
    }
  }
  return buffer;
}

/** Where sound enters the mixer: `dry` goes straight to the output, and `wet` through the reverb. */
export interface Bus {
  dry: GainNode;
  wet: GainNode;
}

/** Two buses, a shared reverb, and a limiter. Every node is native and lives as long as the page. */
export class Mixer {
  readonly music: Bus;
  readonly effects: Bus;
  private readonly reverb: ConvolverNode;
  private readonly pauseFilter: BiquadFilterNode;
  private readonly targets = new Map<AudioParam, number>();

  constructor(readonly context: BaseAudioContext) {
    const gain = (value: number) => new GainNode(context, { gain: value });
    this.music = { dry: gain(0), wet: gain(0) };
    this.effects = { dry: gain(0), wet: gain(0) };
    this.reverb = new ConvolverNode(context);
    this.pauseFilter = new BiquadFilterNode(context, { frequency: this.openHz(), Q: 0 });

    // The compressor lets the first moment of a transient through, so a soft clipper follows it.
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -6,
      knee: 0,
      ratio: 20,
      attack: 0.002,
      release: 0.15,
    });
    limiter
      .connect(gain(1 / HEADROOM))
      .connect(new WaveShaperNode(context, { curve: clipperCurve() }))
      .connect(context.destination);
    this.music.dry.connect(this.pauseFilter).connect(limiter);
    this.effects.dry.connect(limiter);
    const lowCut = new BiquadFilterNode(context, { type: 'highpass', frequency: REVERB_FROM_HZ, Q: -3 });
    this.music.wet.connect(lowCut);
    this.effects.wet.connect(lowCut);
    lowCut.connect(this.reverb).connect(limiter);
  }

  /** This takes too long for a frame of play. Until it is called, everything sounds dry. */
  startReverb(): void {
    this.reverb.buffer ??= reverbResponse(this.context);
  }

  follow(volumes: Volumes, isPaused: boolean): void {
    // The volume is squared, so that the middle of a slider sounds about half as loud.
    const level = (volume: number) => (clamp(volumes.master, 0, 1) * clamp(volume, 0, 1)) ** 2;
    const music = level(volumes.music);
    const effects = level(volumes.effects);
    this.glide(this.music.dry.gain, isPaused ? music * 0.5 : music);
    this.glide(this.music.wet.gain, isPaused ? music * 0.15 : music);
    this.glide(this.effects.dry.gain, effects);
    this.glide(this.effects.wet.gain, effects);
    this.glide(this.pauseFilter.frequency, isPaused ? MUFFLED_HZ : this.openHz());
  }

  /** A filter cannot open past half the sample rate, and a headset can run at 16 kHz. */
  private openHz(): number {
    return Math.min(OPEN_HZ, this.context.sampleRate / 2);
  }

  private glide(param: AudioParam, value: number): void {
    const last = this.targets.get(param);
    if (last === value) return;
    this.targets.set(param, value);
    if (last === undefined) param.value = value;
    else param.setTargetAtTime(value, this.context.currentTime, 0.04);
  }
}
