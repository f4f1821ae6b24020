import { TICK } from '../instruments/basic.ts';
import type { Bus } from '../mixer.ts';
import type { Movement } from '../names.ts';
import type { SampleStore } from '../synth/samples.ts';
import { type BarNote, stepSecondsOf, stepsPerBar } from './bar.ts';
import { MOVEMENT_OF } from './form.ts';
import type { Part, Score } from './score.ts';
import type { Bar, SequencerOutput } from './sequencer.ts';

const ALARM: Part = { patch: TICK, gain: 0.06, spread: 0.4, reverb: 0.2 };
const DEFAULT_RELEASE = 0.08;
/** After this many time constants a note is 43 dB down. */
const RELEASE_SPAN = 5;
const SLIDE_SECONDS = 0.09;
const ECHO_FEEDBACK = 0.42;
const ECHO_HZ = 3200;
/** A calm section is played softly, and a surge loudly. */
const DYNAMICS: Record<Movement, number> = { calm: 0.75, flowing: 1, surge: 1.12, ending: 1.05 };
/** How many octaves each movement opens the swept filters by. */
const BRIGHTNESS: Record<Movement, number> = { calm: -0.6, flowing: 0, surge: 0.6, ending: 0 };

interface Channel {
  part: Part;
  /** Notes take these in turn. There are two if the part is spread. */
  inputs: AudioNode[];
  filter: BiquadFilterNode | null;
  level: GainNode;
  notesPlayed: number;
  lastPitch?: number;
}

/** Turns a score's notes into sound. Each part has a channel, and each note costs a source and a gain. */
export class PartMixer implements SequencerOutput {
  private readonly context: BaseAudioContext;
  /** The echo goes from the first of these, on the left, to the second, on the right, and back. */
  private readonly delays: DelayNode[];
  private readonly echo: AudioNode;
  private readonly channels: Record<string, Channel>;
  private echoSeconds: number;
  private dynamics = 1;

  constructor(
    private readonly output: Bus,
    private readonly samples: SampleStore,
    private readonly score: Score,
  ) {
    const { context } = output.dry;
    this.context = context;
    this.echoSeconds = score.echo * stepSecondsOf(score);
    const mono = { channelCount: 1, channelCountMode: 'explicit' } as const;
    this.echo = new BiquadFilterNode(context, { frequency: ECHO_HZ, Q: -3, ...mono });
    this.delays = [-0.75, 0.75].map((pan) => {
      const delay = new DelayNode(context, { maxDelayTime: 2, delayTime: this.echoSeconds, ...mono });
      delay.connect(new StereoPannerNode(context, { pan })).connect(output.dry);
      return delay;
    });
    const [left, right] = this.delays;
    const feedback = () => new GainNode(context, { gain: ECHO_FEEDBACK });
    this.echo.connect(left).connect(feedback()).connect(right).connect(feedback()).connect(this.echo);
    const parts = Object.entries({ ...score.parts, alarm: ALARM });
    this.channels = Object.fromEntries(parts.map(([name, part]) => [name, this.createChannel(part)]));
  }

  startBar({ place, at, stepSeconds, count }: Bar): void {
    // A gliding delay time would bend the echo's pitch. So it changes in one step, and only when it is over 2% off.
    const seconds = this.score.echo * stepSeconds;
    if (Math.abs(seconds - this.echoSeconds) > 0.02 * seconds) {
      this.echoSeconds = seconds;
      for (const { delayTime } of this.delays) delayTime.setValueAtTime(seconds, at);
    }
    const movement = MOVEMENT_OF[place.section];
    this.dynamics = DYNAMICS[movement];
    const barSeconds = stepsPerBar(this.score) * stepSeconds;
    for (const { part, filter } of Object.values(this.channels)) {
      if (!filter || !part.sweep) continue;
      const [, octaves, bars] = part.sweep;
      const open = BRIGHTNESS[movement] - octaves * Math.cos((2 * Math.PI * (count + 1)) / bars);
      filter.detune.setTargetAtTime(1200 * open, at, barSeconds / 2);
    }
  }

  playNote({ part: name, steps, velocity, pitch, slides }: BarNote, at: number, stepSeconds: number): void {
    const channel = this.channels[name];
    const { patch, gain, release = DEFAULT_RELEASE } = channel.part;
    const sample = this.samples.source(this.context, patch, pitch ?? patch.root);
    if (!sample) return;
    const { source } = sample;
    const envelope = new GainNode(this.context, { gain: sample.gain * gain * velocity * this.dynamics });
    source.connect(envelope).connect(channel.inputs[channel.notesPlayed++ % channel.inputs.length]);
    source.start(at);
    if (name === 'kick') this.duck(at, stepSeconds);
    if (pitch === undefined) return;
    if (slides) {
      source.detune.setValueAtTime(100 * ((channel.lastPitch ?? pitch) - pitch), at);
      source.detune.linearRampToValueAtTime(0, at + SLIDE_SECONDS);
    }
    channel.lastPitch = pitch;
    const end = at + Math.max(stepSeconds * steps * 0.75, stepSeconds * steps - release);
    envelope.gain.setTargetAtTime(0, end, release);
    source.stop(end + release * RELEASE_SPAN);
  }

  /** Breaks the echo's loop, which would otherwise keep itself alive. */
  disconnect(): void {
    this.echo.disconnect();
  }

  private duck(at: number, stepSeconds: number): void {
    for (const { part, level } of Object.values(this.channels)) {
      if (!part.duck) continue;
      level.gain.setTargetAtTime(1 - part.duck, at, 0.006);
      level.gain.setTargetAtTime(1, at + stepSeconds / 2, stepSeconds);
    }
  }

  private createChannel(part: Part): Channel {
    const { context, output } = this;
    const { pan = 0, spread, reverb, echo, sweep } = part;
    const level = new GainNode(context);
    level.connect(output.dry);
    if (reverb) level.connect(new GainNode(context, { gain: reverb })).connect(output.wet);
    if (echo) level.connect(new GainNode(context, { gain: echo })).connect(this.echo);
    const filter = sweep ? new BiquadFilterNode(context, { frequency: sweep[0], Q: 3 }) : null;
    if (filter) {
      // A slow sweep needs new coefficients for each block of samples, and not for each sample.
      filter.detune.automationRate = 'k-rate';
      filter.connect(level);
    }
    const inputs = (spread ? [pan - spread, pan + spread] : [pan]).map((side) => {
      const input = new StereoPannerNode(context, { pan: side });
      input.connect(filter ?? level);
      return input;
    });
    return { part, inputs, filter, level, notesPlayed: 0 };
  }
}
