import { signal } from '@preact/signals';
import {
  championOf,
  countRound,
  createReplay,
  createSeries,
  type Game,
  type Replay,
  recordRound,
  type Series,
  type Setup,
  TARGETINGS,
  type Targeting,
} from '../../game/index.ts';
import { PlayerInput, type Press, type Profile } from '../../input/index.ts';
import type { Shell } from '../../shell/shell.ts';
import { pageThinker } from '../planner.ts';
import type { WellBinding } from '../presenter.ts';
import { Session } from '../session.ts';
import { PanelModel } from '../wells/panel-model.ts';
import { LocalRound } from './local-round.ts';
import { AIM_CONTROLS, nextTargeting } from './match-bar.tsx';
import { celebrateRound, showPlaces } from './standings.ts';

/** The drops of a player who has not yet seen the knock-out skip nothing. */
const SKIP_GUARD_MS = 1500;

export interface MatchPlan {
  /** Called for each round, so that each has pieces of its own. */
  setup(): Setup;
  /** With two, each also has the pad of the same number. */
  humans: Profile[];
  botLevels: number[];
  /** Humans first. */
  names: string[];
  firstTo: number;
  targeting: Targeting;
  countdown: number;
  /** Gets every match that has been played, finished or not. */
  keep?(result: MatchResult): void;
}

export interface MatchResult {
  names: string[];
  /** The last round's wells and places, by seat. Places are null if it was left unfinished. */
  games: Game[];
  places: number[] | null;
  series: Series;
  /** False between the rounds of a series. */
  final: boolean;
  replay: Replay;
}

/** Versus or Duel at this screen, round after round until the series is decided. */
export class MatchSession extends Session {
  readonly result = signal<MatchResult | null>(null);
  readonly standing = signal(0);
  readonly botsOnly = signal(false);
  readonly targeting;
  private local: LocalRound | null = null;
  private performers: WellBinding[] = [];
  private series: Series;
  /** The match as of its last round. */
  private unkept: MatchResult | null = null;
  private ended = false;
  private outAt = 0;
  private leftBetweenRounds = false;

  constructor(
    shell: Shell,
    readonly plan: MatchPlan,
  ) {
    super(
      shell,
      plan.humans.map((profile, n) => new PlayerInput(profile, plan.humans.length > 1 ? n : undefined)),
    );
    this.targeting = signal(plan.targeting);
    this.series = createSeries(plan.names.length, plan.firstTo);
    this.presenter.onEvent = (event) => {
      if (event.type === 'end') this.ended = true;
    };
  }

  restart(): void {
    this.abandon();
    this.series = createSeries(this.plan.names.length, this.plan.firstTo);
    this.nextRound();
  }

  nextRound(): void {
    const { humans, botLevels, names, setup, countdown } = this.plan;
    const local = new LocalRound(setup(), humans.length, botLevels, pageThinker());
    const { seats } = local.round;
    this.local = local;
    this.performers = seats.map((seat, id) => ({
      id,
      source: seat,
      panel: new PanelModel(seat.game.setup, names[id], id < humans.length),
      near: id < Math.max(1, humans.length),
    }));
    this.result.value = null;
    this.presenter.show(this.performers, seats.length === 2 ? 2 : Math.max(1, humans.length));
    this.aim(this.targeting.peek());
    this.takeStock(local);
    this.begin(seats, countdown);
    if (this.leftBetweenRounds) this.interrupt();
    this.leftBetweenRounds = false;
  }

  override interrupt(): void {
    this.leftBetweenRounds = this.result.peek()?.final === false;
    super.interrupt();
  }

  aim(targeting: Targeting): void {
    this.targeting.value = targeting;
    for (const seat of this.local?.round.seats ?? []) {
      seat.targeting =
        seat.index < this.players.length ? targeting : TARGETINGS[seat.index % TARGETINGS.length];
    }
  }

  /** T or a pad's right trigger changes the targeting. Once the humans are out, their hard drop skips to the end. */
  override press(press: Press): boolean {
    const skips = this.botsOnly.peek() && performance.now() - this.outAt > SKIP_GUARD_MS;
    if (skips && this.live && press.down && this.players.some((player) => player.actionOf(press) === 'hard'))
      this.settle();
    if (super.press(press)) return true;
    if (!press.down || !this.live || !AIM_CONTROLS.includes(press.control)) return false;
    this.aim(nextTargeting(this.targeting.peek()));
    return true;
  }

  /** Skips what is left of a round that only bots are still playing. */
  settle(): void {
    this.local?.settle();
  }

  protected step(time: number): void {
    const { local } = this;
    if (!local) return;
    const places = local.step(time);
    this.presenter.flush();
    if (places) countRound(this.series, places);
    if (this.ended || places) this.takeStock(local);
    if (!places) {
      this.markTarget(local);
      return;
    }
    this.halt('over');
    celebrateRound(this.shell, places, (seat) => this.performers[seat].near === true);
    // A single round that is drawn stays a draw. A series plays on.
    const final = championOf(this.series) !== null || this.series.firstTo === 1;
    this.result.value = this.closeRound(local, places, final);
    if (final) this.abandon();
  }

  protected abandon(): void {
    const { local } = this;
    const played = local?.round.seats.some((seat) => seat.index < local.humans && seat.game.pieces > 0);
    if (local && played) this.closeRound(local, null, true);
    if (this.unkept) this.plan.keep?.(this.unkept);
    this.local = this.unkept = null;
  }

  private closeRound({ round }: LocalRound, places: number[] | null, final: boolean): MatchResult {
    const { names } = this.plan;
    this.local = null;
    const rounds = [...(this.unkept?.replay.rounds ?? []), recordRound(round.seats)];
    const games = round.seats.map((seat) => seat.game);
    this.unkept = {
      names,
      games,
      places,
      series: this.series,
      final,
      replay: createReplay(names, rounds, Date.now()),
    };
    return this.unkept;
  }

  private takeStock(local: LocalRound): void {
    this.ended = false;
    showPlaces(this.performers, this.series);
    this.standing.value = local.round.seats.filter((seat) => !seat.game.end).length;
    if (!this.botsOnly.peek()) this.outAt = performance.now();
    this.botsOnly.value = local.botsOnly;
  }

  private markTarget({ round: { seats }, humans }: LocalRound): void {
    if (seats.length === 2 || humans !== 1) return;
    for (let n = 1; n < seats.length; n++)
      this.performers[n].panel.targeted.value = seats[0].target === n && !seats[n].game.end;
  }
}
