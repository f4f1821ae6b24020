import { signal } from '@preact/signals';
import type { Press } from '../../input/index.ts';
import type { KioskMode } from '../../net/arcade/modes.ts';
import { startOfToday } from '../../net/arcade/scores.ts';
import { HEARTBEAT_EVERY_MS, type SharedScore } from '../../net/arcade/venue.ts';
import type { ScoresClient } from '../../net/arcade/venue-client.ts';
import { Session } from '../../play/session.ts';
import { CUES } from '../../play/spectating/cues.ts';
import type { CameraCue } from '../../shell/activity.ts';
import type { Shell } from '../../shell/shell.ts';
import { type Feature, featureAfter, featuresOf } from './features.ts';
import { type RecordGame, recordGameOf } from './record-games.tsx';

/** How long a game that has ended stays up, and the tables of one whose replay cannot be had. */
const LINGER_MS = 4000;
const WITHOUT_GAME_MS = 10_000;
/** A game of a few seconds must leave the time to read its tables. */
const MIN_SHOWN_MS = 10_000;
/** A score is news if its game ended this recently, and then stays lit for a while. */
const NEWS_MS = 600_000;
const FRESH_MS = 120_000;
const TURNS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, button14: -1, button15: 1 };

export interface ShowOptions {
  /** The only mode to show. */
  mode?: KioskMode;
  /** How much of each game's end is played. */
  seconds: number;
}

/** Follows a venue's tables, and plays its record games one after another. */
export class ScoreShow extends Session {
  readonly spectating = true;
  /** Null until the server has answered. */
  readonly scores = signal<SharedScore[] | null>(null);
  readonly isAway = signal(false);
  readonly shown = signal<(Feature & { game: RecordGame | null }) | null>(null);
  /** The scores that have come in lately, with the moment. */
  readonly arrivals = signal(new Map<string, number>());
  private version = '';
  private isAsking = false;
  private shownAt = 0;
  /** Null while the game on show is playing. */
  private turnsAt: number | null = null;
  /** The feature whose replay is being fetched. A slow replay must not replace one that was asked for later. */
  private coming: Feature | null = null;
  private isStopped = false;

  constructor(
    override readonly shell: Shell,
    private readonly client: Pick<ScoresClient, 'tables' | 'replay'>,
    private readonly options: ShowOptions,
  ) {
    super(shell);
    this.phase.value = 'attract';
  }

  get cameraCue(): CameraCue | null {
    const shown = this.shown.peek();
    if (!shown?.game || shown.score.mode === 'jump') return null;
    return shown.game.cameraCue ?? CUES.drift;
  }

  /** The modes that have scores. */
  get modes(): KioskMode[] {
    return [...new Set(this.features().map(({ score }) => score.mode))];
  }

  start(): void {
    this.every(HEARTBEAT_EVERY_MS, () => this.refresh());
    this.onStop(() => {
      this.isStopped = true;
      this.shown.peek()?.game?.stop?.();
    });
    void this.refresh();
  }

  frame(now: number): void {
    if (!this.coming && this.turnsAt !== null && now >= this.turnsAt) this.turn(1);
    const game = this.shown.peek()?.game;
    // A game that began in a hidden tab is paused.
    game?.resume();
    game?.frame?.(now);
    if (game?.phase.peek() === 'over')
      this.turnsAt ??= Math.max(now + LINGER_MS, this.shownAt + MIN_SHOWN_MS);
  }

  showMode(mode: KioskMode): void {
    void this.show(this.features().find(({ score }) => score.mode === mode));
  }

  protected override handleUnboundPress({ control }: Press): boolean {
    if (control in TURNS) this.turn(TURNS[control]);
    return control in TURNS;
  }

  private features(): Feature[] {
    return featuresOf(this.scores.value ?? [], Date.now(), this.options.mode);
  }

  private turn(by: number): void {
    void this.show(featureAfter(this.features(), this.shown.peek() ?? undefined, by));
  }

  private async refresh(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    const tables = await this.client.tables(startOfToday(), this.version).catch(() => undefined);
    this.isAsking = false;
    this.isAway.value = tables === undefined;
    const recent = [...this.arrivals.peek()].filter(([, at]) => this.shell.now() - at < FRESH_MS);
    if (recent.length < this.arrivals.peek().size) this.arrivals.value = new Map(recent);
    if (!tables || this.isStopped) return;
    this.version = tables.version;
    this.take(tables.scores);
  }

  /** A new record cuts in, and a game whose score has been removed goes at once. */
  private take(scores: SharedScore[]): void {
    const known = new Set((this.scores.peek() ?? scores).map(({ entry }) => entry));
    // When a score is removed, an older one moves up into the tables. That is no news.
    const isNew = ({ entry, date }: SharedScore) => !known.has(entry) && Date.now() - date < NEWS_MS;
    const arrived = scores.filter(isNew).map(({ entry }): [string, number] => [entry, this.shell.now()]);
    this.arrivals.value = new Map([...this.arrivals.peek(), ...arrived]);
    this.scores.value = scores;
    const features = this.features();
    const record = features.find(({ score, as }) => as === 'record' && isNew(score));
    const shown = this.shown.peek()?.score.entry;
    if (record) void this.show({ ...record, as: 'newRecord' });
    else if (!features.some(({ score }) => score.entry === shown)) this.turn(0);
  }

  private async show(feature: Feature | undefined): Promise<void> {
    this.coming = feature ?? null;
    const game = feature ? await this.fetchGame(feature.score) : null;
    if (this.isStopped || (feature && feature !== this.coming)) return;
    this.coming = null;
    this.shown.peek()?.game?.stop?.();
    this.shell.showTitle();
    this.shown.value = feature ? { ...feature, game } : null;
    this.shownAt = this.shell.now();
    this.turnsAt = feature && !game ? this.shownAt + WITHOUT_GAME_MS : null;
    if (feature?.as === 'newRecord') this.shell.sound.play('win');
    game?.start?.();
  }

  private async fetchGame(score: SharedScore): Promise<RecordGame | null> {
    try {
      return recordGameOf(this.shell, score, await this.client.replay(score.game), this.options.seconds);
    } catch {
      return null;
    }
  }
}
