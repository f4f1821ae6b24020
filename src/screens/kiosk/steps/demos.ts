import { signal } from '@preact/signals';
import { isLoss, type RoundRecord, recordRound, Tape } from '../../../game/index.ts';
import { MatchSession } from '../../../play/match/match-session.ts';
import type { Layout } from '../../../play/presenter.ts';
import { RoundPresenter } from '../../../play/round-presenter.ts';
import { Arena } from '../../../play/spectating/arena.ts';
import { CUES, turnInward } from '../../../play/spectating/cues.ts';
import { Director } from '../../../play/spectating/director.ts';
import { layOut } from '../../../play/wells/layout.ts';
import type { Activity, CameraCue, Phase } from '../../../shell/activity.ts';
import type { PlayEnv } from '../../../shell/play-env.ts';
import { matchPlan } from '../games/well-games.tsx';

/** Two bots of one level would answer the same pieces with the same moves. */
const DUEL_LEVELS = [7, 6];
/** Mixed levels make some fall early, so that the arena closes in while it is on show. */
const ARENA_LEVELS = Array.from({ length: 24 }, (_, n) => 1 + (n % 6));
const DIRECTOR_HOLD_MS = 4000;
const DIRECT_EVERY_MS = 250;
const REPLAY = { speed: 0.5, beforeMs: 1500, afterMs: 700 };
export const REPLAY_SECONDS = (REPLAY.beforeMs + REPLAY.afterMs) / REPLAY.speed / 1000;

const facingPair: Layout = (area, ...rest) => turnInward(layOut(area, ...rest), area);

/** Two bots in a duel. It remembers its best moment: the knock-out, or else the largest attack. */
export class DuelDemo extends MatchSession {
  /** It is there once the duel has stopped, unless nothing happened in it. */
  bestMoment: ReplayDemo | null = null;
  private best = { at: 0, worth: 0 };

  constructor(shell: PlayEnv) {
    super(shell, matchPlan('versus', [], DUEL_LEVELS));
    this.presenter.onEvent = (event) => {
      const knockOut = event.type === 'end' && isLoss(event.reason);
      const worth = knockOut ? Number.POSITIVE_INFINITY : event.type === 'lock' ? event.attack : 0;
      if (worth > this.best.worth) this.best = { at: event.at, worth };
    };
  }

  get cameraCue(): CameraCue | null {
    return this.live ? CUES.drift : null;
  }

  override start(): void {
    super.start();
    this.presenter.show(this.presenter.seats, 2, facingPair);
  }

  override stop(): void {
    const { local, best, plan } = this;
    const record = local ? recordRound(local.round.seats) : this.result.peek()?.replay.rounds[0];
    if (record && best.worth > 0) this.bestMoment = new ReplayDemo(this.shell, record, plan.names, best.at);
    super.stop();
  }
}

/** A moment of a duel once more, slowly and from another angle. */
export class ReplayDemo implements Activity {
  readonly phase = signal<Phase>('attract');
  readonly cameraCue = CUES.replay;
  readonly presenter: RoundPresenter;
  private readonly tapes: Tape[];
  private readonly from: number;
  private startedAt = 0;

  constructor(
    private readonly shell: PlayEnv,
    { setup, wells }: RoundRecord,
    private readonly names: string[],
    moment: number,
  ) {
    this.presenter = new RoundPresenter(shell, facingPair);
    this.tapes = wells.map((record) => new Tape(setup, record));
    this.from = Math.max(0, moment - REPLAY.beforeMs);
  }

  start(): void {
    this.startedAt = this.shell.now();
    for (const tape of this.tapes) tape.playTo(this.from);
    this.presenter.showRound({ sources: this.tapes, names: this.names, own: [] });
    this.presenter.skip();
  }

  stop(): void {
    this.presenter.stop();
  }

  frame(now: number): void {
    const time = this.from + Math.floor(Math.max(0, now - this.startedAt) * REPLAY.speed);
    for (const tape of this.tapes) tape.playTo(time);
    this.presenter.frame();
  }
}

/** A crowd of bots in the amphitheatre, with the director flying between them. */
export class ArenaDemo extends MatchSession {
  private readonly director = new Director(ARENA_LEVELS.length, 1, DIRECTOR_HOLD_MS);
  private arena: Arena | null = null;
  private directedAt = Number.NEGATIVE_INFINITY;

  constructor(shell: PlayEnv) {
    super(shell, matchPlan('versus', [], ARENA_LEVELS));
  }

  get cameraCue(): CameraCue | null {
    return this.live ? (this.arena?.cue ?? null) : null;
  }

  override start(): void {
    super.start();
    this.arena = new Arena(this.presenter.seats, this.shell.now());
    this.arena.showOn(this.presenter);
  }

  override frame(now: number): void {
    super.frame(now);
    const { arena, director, presenter } = this;
    if (!arena || now - this.directedAt < DIRECT_EVERY_MS) return;
    this.directedAt = now;
    director.update(
      presenter.seats.map(({ source }) => source.game),
      [],
      now,
    );
    if (arena.update(director.order[0], now, true)) arena.showOn(presenter);
  }
}
