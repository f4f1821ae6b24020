import { signal } from '@preact/signals';
import {
  createReplay,
  createSeries,
  type Game,
  judgeRound,
  type Replay,
  recordRound,
  type Series,
  type Setup,
  TARGETINGS,
  type Targeting,
  type Teams,
} from '../../game/index.ts';
import { type PlayAction, PlayerInput, type Press, type Profile } from '../../input/index.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import { pagePlanner } from '../planner.ts';
import { WellSession } from '../well-session.ts';
import { LocalRound } from './local-round.ts';
import { figuresOfRound, type RoundFigures } from './round-figures.ts';
import { AIM_CONTROLS, nextTargeting } from './targeting.ts';

/** For this long after a knock-out, a hard drop was meant for the game and does not skip to the results. */
const SKIP_GUARD_MS = 1500;
const BETWEEN_ROUNDS_MS = 3000;

export interface MatchPlan {
  /** Called for each round, so that each has pieces of its own. */
  setup(): Setup;
  /** With two, each also has the pad of the same number. */
  humans: Profile[];
  botLevels: number[];
  /** The bots' pieces a second, if not their levels' own. */
  botSpeed?: number;
  /** By seat. The humans have the first seats. */
  names: string[];
  firstTo: number;
  winByTwo?: boolean;
  /** By seat, as in each round's setup. */
  teams?: Teams;
  targeting: Targeting;
  countdown: number;
  /** Is given every match that has been played, finished or not. */
  store?(result: MatchResult): void;
}

export interface MatchResult {
  names: string[];
  /** The last round's wells, by seat. */
  games: Game[];
  /** The places in that round, or in the series once it is `final`. Null if the round was left unfinished. */
  places: number[] | null;
  series: Series;
  /** The rounds that were played to their end. */
  rounds: RoundFigures[];
  /** False between the rounds of a series. */
  final: boolean;
  replay: Replay;
}

function seriesOf({ names, firstTo, winByTwo, teams }: MatchPlan): Series {
  return createSeries(names.length, firstTo, winByTwo, teams);
}

/** Versus or Duel at this screen, round after round until the series is decided. */
export class MatchSession extends WellSession {
  readonly result = signal<MatchResult | null>(null);
  readonly botsOnly = signal(false);
  readonly targeting;
  protected local: LocalRound | null = null;
  private series: Series;
  private finishedRounds: RoundFigures[] = [];
  /** The match as of its last round, until it is stored. */
  private unstored: MatchResult | null = null;
  private knockedOutAt = 0;
  private nextRoundAt = Number.POSITIVE_INFINITY;

  constructor(
    shell: PlayEnv,
    readonly plan: MatchPlan,
  ) {
    super(
      shell,
      plan.humans.map((profile, n) => new PlayerInput(profile, plan.humans.length > 1 ? n : undefined)),
    );
    this.targeting = signal(plan.targeting);
    this.series = seriesOf(plan);
  }

  restart(): void {
    this.abandon();
    this.series = seriesOf(this.plan);
    this.finishedRounds = [];
    this.startRound();
  }

  override frame(now: number): void {
    if (now >= this.nextRoundAt) this.startRound();
    super.frame(now);
  }

  /** A pause between rounds starts the next round, and pauses its countdown. */
  override pause(now?: number): void {
    if (this.result.peek()?.final === false) this.startRound();
    super.pause(now);
  }

  aim(targeting: Targeting): void {
    this.targeting.value = targeting;
    for (const seat of this.local?.round.seats ?? []) {
      seat.targeting =
        seat.index < this.players.length ? targeting : TARGETINGS[seat.index % TARGETINGS.length];
    }
  }

  /** Skips what is left of a round that only bots are still playing. */
  skipToEnd(): void {
    this.local?.skipToEnd();
  }

  /** One press must not throw away a second player's game, or rounds that were already played. */
  protected override get needsConfirming(): boolean {
    return !this.result.peek()?.final && (this.players.length > 1 || this.unstored !== null);
  }

  /** Once the humans are out, their hard drop skips to the end. */
  protected override handlePlayAction(press: Press, action: PlayAction): boolean {
    const skips = this.botsOnly.peek() && this.shell.now() - this.knockedOutAt > SKIP_GUARD_MS;
    if (skips && this.live && press.down && action === 'hard') this.skipToEnd();
    return super.handlePlayAction(press, action);
  }

  protected override handleUnboundPress({ control }: Press): boolean {
    if (!this.live || !AIM_CONTROLS.includes(control)) return false;
    this.aim(nextTargeting(this.targeting.peek()));
    return true;
  }

  protected step(time: number): void {
    const { local, presenter } = this;
    if (!local) return;
    const places = local.step(time);
    presenter.flush();
    if (places) this.finishRound(local, places);
    else if (presenter.standingsChanged) this.showStandings(local);
    if (!places && local.humans === 1) presenter.markTarget(local.round.seats[0].target);
  }

  protected finishRound(local: LocalRound, places: number[]): void {
    const { standings, continues } = judgeRound(this.series, places);
    const players = this.plan.names.map((name, id) => ({ id, name }));
    const games = local.round.seats.map((seat) => seat.game);
    const figures = figuresOfRound(this.finishedRounds.length + 1, players, games, places);
    this.finishedRounds = [...this.finishedRounds, figures];
    this.showStandings(local, places);
    this.phase.value = 'over';
    this.presenter.showWinner(places);
    this.result.value = this.closeRound(local, continues ? places : standings, !continues);
    if (continues) this.nextRoundAt = this.shell.now() + BETWEEN_ROUNDS_MS;
    else this.abandon();
  }

  protected override abandon(): void {
    const { local } = this;
    const played = local?.round.seats.some((seat) => seat.index < local.humans && seat.game.pieces > 0);
    if (local && played) this.closeRound(local, null, true);
    if (this.unstored) this.plan.store?.(this.unstored);
    this.local = this.unstored = null;
  }

  private startRound(): void {
    const { humans, botLevels, botSpeed, names, setup, countdown } = this.plan;
    const bots = botLevels.map((level) => ({ level, piecesPerSecond: botSpeed }));
    const local = new LocalRound(setup(), humans.length, bots, pagePlanner);
    const { seats } = local.round;
    this.local = local;
    this.nextRoundAt = Number.POSITIVE_INFINITY;
    this.result.value = null;
    this.presenter.showRound({ sources: seats, names, own: [...humans.keys()] });
    this.aim(this.targeting.peek());
    this.showStandings(local);
    this.begin(seats, countdown);
  }

  private closeRound({ round }: LocalRound, places: number[] | null, final: boolean): MatchResult {
    const { names } = this.plan;
    this.local = null;
    const rounds = [...(this.unstored?.replay.rounds ?? []), recordRound(round.seats)];
    const games = round.seats.map((seat) => seat.game);
    const replay = createReplay(names, rounds, Date.now());
    this.unstored = { names, games, places, series: this.series, rounds: this.finishedRounds, final, replay };
    return this.unstored;
  }

  private showStandings(local: LocalRound, places?: number[]): void {
    this.presenter.showStandings(this.series, places);
    if (!this.botsOnly.peek()) this.knockedOutAt = this.shell.now();
    this.botsOnly.value = local.botsOnly;
  }
}
