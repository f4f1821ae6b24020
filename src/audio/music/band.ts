import type { Mixer } from '../mixer.ts';
import type { Bank } from '../synth/bank.ts';
import type { Part } from './arrange.ts';
import { Fader } from './fader.ts';
import type { Strike } from './sequencer.ts';

/** `release` is the time constant of a note's end, in seconds. */
const SEATS: Record<Part, { pan: number; hall: number; echo: number; release: number }> = {
  lead: { pan: -0.05, hall: 0.6, echo: 0.28, release: 0.07 },
  double: { pan: 0.3, hall: 0.6, echo: 0, release: 0.07 },
  pad: { pan: 0, hall: 0.9, echo: 0, release: 0.2 },
  arp: { pan: -0.4, hall: 0.5, echo: 0.4, release: 0.09 },
  bass: { pan: 0, hall: 0, echo: 0, release: 0.018 },
  kick: { pan: 0, hall: 0, echo: 0, release: 0 },
  snare: { pan: 0.05, hall: 0.6, echo: 0, release: 0 },
  hat: { pan: 0.3, hall: 0.1, echo: 0, release: 0 },
  alarm: { pan: -0.2, hall: 0.2, echo: 0, release: 0.02 },
};
/** After this many time constants a note is 43 dB down. */
const RELEASE_SPAN = 5;
const ECHO_FEEDBACK = 0.35;

/** Turns a score's notes into sound, at a sample and a gain for each note. */
export class Band {
  private readonly context: BaseAudioContext;
  private readonly bank: Bank;
  private readonly fader: Fader;
  private readonly echo: DelayNode;
  /** Made at once, so that a band's count of nodes does not grow as its parts come in. */
  private readonly inputs: Record<string, AudioNode>;
  private echoSeconds = 0;

  constructor(mixer: Mixer, bank: Bank) {
    const { context } = mixer;
    this.context = context;
    this.bank = bank;
    this.fader = new Fader(mixer);
    this.echo = new DelayNode(context, { maxDelayTime: 2 });
    this.echo.connect(new GainNode(context, { gain: ECHO_FEEDBACK })).connect(this.echo);
    this.echo.connect(new StereoPannerNode(context, { pan: 0.6 })).connect(this.fader.dry);
    this.inputs = Object.fromEntries(
      Object.entries(SEATS).map(([part, seat]) => [part, this.inputFor(seat)]),
    );
  }

  readonly strike: Strike = ({ part, patch, gain, note }, at, stepSeconds, transpose) => {
    const source = this.bank.source(this.context, patch, note ? note.pitch + transpose : patch.root);
    if (!source) return;
    const envelope = new GainNode(this.context, { gain });
    source.connect(envelope).connect(this.inputs[part]);
    source.start(at);
    if (!note) return;
    const { release } = SEATS[part];
    const end = at + Math.max(stepSeconds / 2, note.steps * stepSeconds - release);
    envelope.gain.setTargetAtTime(0, end, release);
    source.stop(end + release * RELEASE_SPAN);
  };

  /** The echo is a dotted eighth. Moving it bends the pitch of what is in it, so it jumps, and seldom. */
  keepTime(stepSeconds: number): void {
    const seconds = 3 * stepSeconds;
    if (Math.abs(seconds - this.echoSeconds) < 0.05 * seconds) return;
    this.echoSeconds = seconds;
    this.echo.delayTime.value = seconds;
  }

  stop(): void {
    // A feedback loop would keep itself alive.
    this.fader.close(() => this.echo.disconnect());
  }

  private inputFor({ pan, hall, echo }: (typeof SEATS)[Part]): AudioNode {
    const input = new StereoPannerNode(this.context, { pan });
    input.connect(this.fader.dry);
    if (hall) input.connect(new GainNode(this.context, { gain: hall })).connect(this.fader.wet);
    if (echo) input.connect(new GainNode(this.context, { gain: echo })).connect(this.echo);
    return input;
  }
}
