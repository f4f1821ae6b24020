import { effect, signal } from '@preact/signals';
import {
  countRound,
  createSeries,
  type Game,
  placesOf,
  playRounds,
  type Replay,
  SeekableTape,
  type Series,
} from '../../game/index.ts';
import type { Press } from '../../input/index.ts';
import { CoursePresenter } from '../../play/journey/course-presenter.ts';
import { gradesOfRecord } from '../../play/journey/grades.ts';
import { LocalSession } from '../../play/local-session.ts';
import type { WellBinding } from '../../play/presenter.ts';
import { RoundPresenter } from '../../play/round-presenter.ts';
import type { CameraCue } from '../../shell/activity.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import { clamp } from '../../ui/clamp.ts';
import type { BookmarkStore } from './bookmark.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A longer frame means that the tab was hidden, and the replay does not play on unseen. */
const MAX_FRAME_MS = 250;
const BETWEEN_ROUNDS_MS = 2500;

/** A source whose game and events are those of whichever source `current` gives. */
function sourceOf(current: () => WellBinding['source']): WellBinding['source'] {
  return {
    get game() {
      return current().game;
    },
    get events() {
      return current().events;
    },
  };
}

/** Plays a replay's rounds, with every well. */
export class ReplaySession extends LocalSession {
  readonly spectating = true;
  readonly round = signal(0);
  /** The seat that is shown large, stepped through and taken over. */
  readonly seat = signal(0);
  readonly time = signal(0);
  readonly speed = signal(1);
  /** The clean view hides everything that tells how long the replay is or how it ends. */
  readonly clean;
  readonly presenter: RoundPresenter;
  /** Only a Journey has one. */
  readonly course: CoursePresenter | undefined;
  /** While this is set, the followed well shows it in place of its tape. */
  protected standIn: WellBinding['source'] | null = null;
  private tapes: SeekableTape[] = [];
  private readonly placesByRound: (number[] | null)[];
  /** Like `time`, but with its fraction, and running on through the break between rounds. */
  private playhead = 0;

  constructor(
    shell: PlayEnv,
    readonly replay: Replay,
    clean: boolean,
    protected readonly bookmarks?: BookmarkStore,
  ) {
    super(shell);
    this.clean = signal(clean);
    this.presenter = new RoundPresenter(shell);
    this.placesByRound = this.isMatch ? Array.from(playRounds(replay), placesOf) : [];
    const [{ setup, wells }] = replay.rounds;
    const { course } = setup;
    this.course = course && new CoursePresenter(shell, course, gradesOfRecord(course, setup, wells[0]));
  }

  get cameraCue(): CameraCue | null {
    return this.course?.cameraCue ?? null;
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

  /** A replay that was left before its end waits where it was left. */
  override start(): void {
    const { course } = this;
    this.restart();
    if (course) this.onStop(effect(() => course.tour.preloadAfter(course.visit.value)));
    const bookmark = this.bookmarks?.read();
    if (!bookmark) return;
    this.seat.value = bookmark.seat;
    this.showRound(bookmark.round);
    this.seek(bookmark.time);
    this.pause();
  }

  close(): void {
    const [round, seat, time] = [this.round.peek(), this.seat.peek(), this.time.peek()];
    const atEnd = round === this.replay.rounds.length - 1 && time >= this.length;
    this.bookmarks?.write(atEnd || (round === 0 && time === 0) ? null : { round, seat, time });
  }

  override stop(): void {
    this.close();
    this.course?.stop();
    this.presenter.stop();
    super.stop();
  }

  restart(): void {
    this.showRound(0);
    this.startClock();
  }

  /** A replay plays on without the focus, so that it can be streamed. It notes its place, since a phone may end a hidden page. */
  override interrupt(): void {
    this.close();
  }

  showRound(round: number): void {
    const { setup, wells } = this.replay.rounds[round];
    this.round.value = round;
    this.tapes = wells.map((well, seat) => new SeekableTape(setup, well, seat));
    this.follow(this.seat.peek());
    this.seek(0);
  }

  follow(seat: number): void {
    const { names } = this.replay;
    this.seat.value = seat;
    const sources = this.tapes.map((tape, n) => (n === seat ? sourceOf(() => this.standIn ?? tape) : tape));
    this.presenter.showRound({ sources, names, own: [seat], keepOrder: names.length === 2 });
    this.showStandings();
  }

  seek(time: number): void {
    this.playhead = this.time.value = clamp(Math.round(time), 0, this.length);
    for (const tape of this.tapes) tape.seek(this.playhead);
    this.presenter.skip();
    this.course?.jumpTo(this.game);
    this.showStandings();
    if (this.phase.peek() === 'over') this.phase.value = 'paused';
  }

  /** Pauses just after the next lock, or the previous one. */
  step(direction: 1 | -1): void {
    const { lockTimes } = this.tapes[this.seat.peek()];
    const now = this.time.peek();
    this.phase.value = 'paused';
    this.seek(
      direction > 0
        ? (lockTimes.find((at) => at > now) ?? this.length)
        : (lockTimes.findLast((at) => at < now) ?? 0),
    );
  }

  toggle(): void {
    if (this.phase.peek() === 'over') this.restart();
    else if (this.live) this.pause();
    else this.resume();
  }

  protected override handleUnboundPress({ device, control }: Press): boolean {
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

  protected advance(elapsed: number): void {
    const { length } = this;
    const before = this.playhead;
    this.playhead += Math.min(MAX_FRAME_MS, elapsed) * this.speed.peek();
    this.time.value = Math.min(length, Math.floor(this.playhead));
    for (let n = 0; n < this.tapes.length; n++) this.tapes[n].playTo(this.time.peek());
    if (this.playhead < length) return;

    const round = this.round.peek();
    const places = this.placesByRound[round];
    if (places && before < length) {
      this.presenter.showWinner(places, true);
      this.showStandings();
    }
    if (round === this.replay.rounds.length - 1) this.phase.value = 'over';
    else if (this.playhead > length + BETWEEN_ROUNDS_MS) this.showRound(round + 1);
  }

  protected present(now: number): void {
    this.presenter.frame();
    this.course?.follow(this.game, now);
    if (this.presenter.standingsChanged) this.showStandings();
  }

  private showStandings(): void {
    if (this.isMatch) this.presenter.showStandings(this.seriesSoFar());
  }

  /** Counts only the rounds that have been seen to end. */
  private seriesSoFar(): Series | undefined {
    if (this.replay.rounds.length === 1) return undefined;
    const { names, rounds } = this.replay;
    const series = createSeries(names.length, Number.POSITIVE_INFINITY, false, rounds[0].setup.teams);
    const over = this.round.peek() + (this.time.peek() >= this.length ? 1 : 0);
    for (const places of this.placesByRound.slice(0, over)) if (places) countRound(series, places);
    return series;
  }
}
