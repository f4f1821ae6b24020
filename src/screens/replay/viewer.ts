import { signal } from '@preact/signals';
import {
  countRound,
  createSeries,
  type Game,
  placesOf,
  type Replay,
  SeekableTape,
  type Series,
  verify,
} from '../../game/index.ts';
import type { Press } from '../../input/index.ts';
import { celebrateRound, showPlaces } from '../../play/match/standings.ts';
import { Presenter, type WellBinding } from '../../play/presenter.ts';
import { PanelModel } from '../../play/wells/panel-model.ts';
import type { Activity, Phase } from '../../shell/activity.ts';
import type { Shell } from '../../shell/shell.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A longer frame is a hidden tab, and the replay waits for its viewer. */
const LONGEST_FRAME = 250;
const BETWEEN_ROUNDS = 2500;

/** Plays a replay's rounds, with every well. */
export class Viewer implements Activity {
  readonly phase = signal<Phase>('playing');
  readonly round = signal(0);
  /** The seat that is shown large, stepped through and taken over. */
  readonly seat = signal(0);
  readonly time = signal(0);
  readonly speed = signal(1);
  /** Hides all that tells how long the replay is or how it ends. */
  readonly clean;
  readonly presenter: Presenter;
  private tapes: SeekableTape[] = [];
  private performers: WellBinding[] = [];
  private readonly placesByRound: (number[] | null)[];
  private playhead = 0;
  private lastFrame: number | null = null;
  private ended = false;
  private stageReady = false;

  constructor(
    private readonly shell: Shell,
    readonly replay: Replay,
    clean: boolean,
  ) {
    this.clean = signal(clean);
    this.presenter = new Presenter(shell);
    this.presenter.onEvent = (event) => {
      if (event.type === 'end') this.ended = true;
    };
    this.placesByRound = this.isMatch ? verify(replay).map(placesOf) : [];
  }

  get isMatch(): boolean {
    return this.replay.names.length > 1;
  }

  get length(): number {
    return Math.max(...this.replay.rounds[this.round.value].wells.map((well) => well.time));
  }

  get game(): Game {
    return this.tapes[this.seat.peek()].game;
  }

  start(): void {
    this.showRound(0);
    void this.shell.prepareStage().then(() => {
      this.stageReady = true;
    });
  }

  stop(): void {
    this.presenter.stop();
  }

  showRound(round: number): void {
    const { setup, wells } = this.replay.rounds[round];
    this.round.value = round;
    this.tapes = wells.map((well) => new SeekableTape(setup, well));
    this.follow(this.seat.peek());
    this.seek(0);
  }

  follow(seat: number): void {
    const { names } = this.replay;
    this.seat.value = seat;
    this.performers = this.tapes.map((tape, id) => ({
      id,
      source: tape,
      panel: new PanelModel(tape.game.setup, names[id], id === seat),
      near: id === seat,
    }));
    const [followed, others] = [this.performers[seat], this.performers.toSpliced(seat, 1)];
    this.presenter.show(
      names.length === 2 ? this.performers : [followed, ...others],
      names.length === 2 ? 2 : 1,
    );
    this.showStandings();
  }

  seek(time: number): void {
    this.playhead = this.time.value = Math.max(0, Math.min(this.length, Math.round(time)));
    for (const tape of this.tapes) tape.seek(this.playhead);
    this.presenter.skip();
    this.showStandings();
    if (this.phase.peek() === 'over') this.phase.value = 'paused';
  }

  /** To just after the next lock, or the one before. */
  step(way: 1 | -1): void {
    const { lockTimes } = this.tapes[this.seat.peek()];
    const now = this.time.peek();
    this.phase.value = 'paused';
    this.seek(
      way > 0
        ? (lockTimes.find((at) => at > now) ?? this.length)
        : (lockTimes.findLast((at) => at < now) ?? 0),
    );
  }

  toggle(): void {
    const phase = this.phase.peek();
    if (phase === 'over') this.showRound(0);
    this.phase.value = phase === 'playing' ? 'paused' : 'playing';
  }

  frame(now: number): void {
    const elapsed = Math.min(LONGEST_FRAME, now - (this.lastFrame ?? now));
    this.lastFrame = now;
    if (this.phase.peek() === 'playing' && this.stageReady) this.playOn(elapsed * this.speed.peek());
    this.presenter.frame();
    if (this.ended) this.showStandings();
  }

  press({ device, control, down }: Press): boolean {
    if (!down) return false;
    const changeSpeed = (by: number) => {
      this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.peek()) + by] ?? this.speed.peek();
    };
    const clean = this.clean.peek();
    if (control === 'Space' || control === 'KeyP' || control === 'button9') this.toggle();
    else if (control === 'Comma' || control === 'button4') this.step(-1);
    else if (control === 'Period' || control === 'button5') this.step(1);
    else if (control === 'BracketLeft' || control === 'BracketRight')
      changeSpeed(control === 'BracketLeft' ? -1 : 1);
    else if (control === 'KeyC' || (clean && (control === 'Escape' || device === 'pad')))
      this.clean.value = !clean;
    else return false;
    return true;
  }

  private playOn(elapsed: number): void {
    const { length } = this;
    const before = this.playhead;
    this.playhead += elapsed;
    this.time.value = Math.min(length, Math.floor(this.playhead));
    for (let n = 0; n < this.tapes.length; n++) this.tapes[n].playTo(this.time.peek());
    if (this.playhead < length) return;

    const round = this.round.peek();
    const places = this.placesByRound[round];
    if (places && before < length) {
      celebrateRound(this.shell, places, () => true);
      this.showStandings();
    }
    if (round === this.replay.rounds.length - 1) this.phase.value = 'over';
    else if (this.playhead > length + BETWEEN_ROUNDS) this.showRound(round + 1);
  }

  private showStandings(): void {
    this.ended = false;
    if (this.isMatch) showPlaces(this.performers, this.seriesSoFar());
  }

  /** Counts only the rounds that have been seen to end. */
  private seriesSoFar(): Series | undefined {
    if (this.replay.rounds.length === 1) return undefined;
    const series = createSeries(this.replay.names.length, Number.POSITIVE_INFINITY);
    const over = this.round.peek() + (this.time.peek() >= this.length ? 1 : 0);
    for (const places of this.placesByRound.slice(0, over)) if (places) countRound(series, places);
    return series;
  }
}
