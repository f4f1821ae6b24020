import { batch, signal } from '@preact/signals';
import {
  attackPerMinute,
  type Game,
  type GameEvent,
  HANDICAP,
  type LockEvent,
  piecesPerSecond,
  remaining,
  runningSpike,
  type Setup,
  surgeCharge,
  versusScore,
  waitingRows,
} from '../../game/index.ts';

export interface Caption {
  lock: LockEvent;
  serial: number;
}

/** Milliseconds between updates of a rate, which could not be read if it changed every frame. */
const RATE_EVERY = 250;

/** Milliseconds between updates of a running clock. Each one makes the browser lay the panel out and paint it. */
const CLOCK_EVERY = 30;

/** A spike shows from this many rows, which is more than one ordinary clear makes. */
const LEAST_SHOWN_SPIKE = 6;

/** What a player's panel shows. Each figure is a signal, so a change touches one text node and renders nothing. */
export class PanelModel {
  /** The CSS transform that keeps the panel on its well while the camera is away from its rest. */
  readonly transform = signal('');
  readonly score = signal(0);
  readonly level = signal(1);
  readonly lines = signal(0);
  readonly pieces = signal(0);
  readonly time = signal(0);
  readonly combo = signal(0);
  readonly backToBacks = signal(0);
  readonly surge = signal(0);
  readonly garbage = signal(0);
  readonly remaining = signal(0);
  readonly attack = signal(0);
  readonly pace = signal(0);
  readonly attackRate = signal(0);
  readonly versusScore = signal(0);
  readonly spike = signal(0);
  readonly caption = signal<Caption | null>(null);

  // The session sets these, since they are not part of the game's state.
  readonly place = signal<number | null>(null);
  /** Whether the well has ended. In a team it can do so before it has a place. */
  readonly out = signal(false);
  /** Rounds won of a series. */
  readonly wins = signal<{ won: number; of: number } | null>(null);
  /** Milliseconds behind the best run at the last split. */
  readonly split = signal<number | null>(null);
  /** A word across the well, such as that its player has lost the connection. */
  readonly note = signal('');
  readonly targeted = signal(false);

  private game: Game | undefined;
  private lastTime = 0;
  private ratesAt = 0;

  constructor(
    readonly setup: Setup,
    readonly name = '',
    /** The player at this screen. */
    readonly self = false,
    private readonly seat = 0,
  ) {}

  get team(): number | undefined {
    return this.setup.teams?.[this.seat];
  }

  get handicap(): number {
    return this.setup.handicaps?.[this.seat] ?? HANDICAP.none;
  }

  update(game: Game): void {
    this.game = game;
    batch(this.copyFigures);
  }

  handleEvent(event: GameEvent): void {
    if (event.type !== 'lock' || (event.lines === 0 && event.spin === 'none')) return;
    this.caption.value = { lock: event, serial: (this.caption.peek()?.serial ?? 0) + 1 };
  }

  private readonly copyFigures = () => {
    const { game } = this;
    if (!game) return;
    this.score.value = game.score;
    this.level.value = game.level;
    this.lines.value = game.lines;
    this.pieces.value = game.pieces;
    const running = !game.end && game.time > this.lastTime;
    this.lastTime = game.time;
    if (!running || game.time - this.time.peek() >= CLOCK_EVERY) this.time.value = game.time;
    this.combo.value = Math.max(0, game.combo);
    this.backToBacks.value = Math.max(0, game.streak - 1);
    this.surge.value = surgeCharge(game);
    this.garbage.value = waitingRows(game);
    this.remaining.value = remaining(game) ?? 0;
    this.attack.value = game.stats.attack;
    // A well's clock stops with its round, which would leave the last spike up for good.
    const spike = game.end || this.place.peek() !== null ? 0 : runningSpike(game);
    this.spike.value = spike < LEAST_SHOWN_SPIKE ? 0 : spike;
    if (!game.end && Math.abs(game.time - this.ratesAt) < RATE_EVERY) return;
    this.ratesAt = game.time;
    this.pace.value = piecesPerSecond(game);
    this.attackRate.value = attackPerMinute(game);
    this.versusScore.value = versusScore(game);
  };
}
