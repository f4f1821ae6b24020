import { signal } from '@preact/signals';
import type { Run, SoloMode } from '../../game/index.ts';
import { COUNTDOWN, dialServer, type Fault, RankedClient, type Verdict } from '../../net/index.ts';
import { identity } from '../../shell/identity.ts';
import type { Options } from '../../shell/options.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import type { GameRecord } from '../../storage/index.ts';
import { warn } from '../../ui/notices.tsx';
import { OWN_SERVER } from '../online/entry.ts';
import { type Rival, SoloSession } from '../solo/solo-session.ts';
import { t, unrankedText } from './text.ts';

/** A timer plays and reports the run whenever frames come slower than this. */
const TICK_MS = 20;

/** Solo games from the server's seeds, reported as they are played. The phase is `lobby` while a seed is awaited. */
export class RankedSession extends SoloSession {
  /** The verdict on the game on screen. It is null while that may still be ranked. */
  readonly verdict = signal<Verdict | null>(null);
  /** Why no seed will come. */
  readonly fault = signal<Fault | null>(null);
  private client: RankedClient | null = null;
  private shown: Run | null = null;
  private steppedAt = 0;

  constructor(
    shell: PlayEnv,
    mode: SoloMode,
    options: Options,
    private readonly entry: Rival | null,
  ) {
    super(shell, mode, options);
  }

  override start(): void {
    this.every(TICK_MS, (now) => this.tick(now));
    this.onStop(() => this.client?.connection.close(null));
    super.start();
  }

  override restart(): void {
    this.abandon();
    this.phase.value = 'lobby';
    this.result.value = this.fault.value = this.verdict.value = null;
    if (!this.client || this.client.connection.status === 'closed') this.client = this.connect();
    // Shaders compile first, because the server's clock starts with the seed.
    this.whenStageReady(() => this.phase.peek() === 'lobby' && this.client?.ask(this.mode, this.countdown));
  }

  override pause(now?: number): void {
    super.pause(now);
    if (this.phase.peek() === 'paused') this.client?.giveUp('paused');
  }

  protected override step(time: number): void {
    this.steppedAt = this.shell.now();
    this.client?.update();
    super.step(time);
  }

  protected override abandon(): void {
    this.shown = null;
    this.client?.giveUp('unfinished');
    super.abandon();
  }

  protected override async rival(best: GameRecord | undefined): Promise<Rival | null> {
    return this.entry ?? super.rival(best);
  }

  private get countdown(): number {
    return Math.min(COUNTDOWN, this.shell.preferences.current.peek().rules.countdown);
  }

  private tick(now: number): void {
    if (now - this.steppedAt < TICK_MS) return;
    this.playTo(now);
    this.client?.update();
  }

  private connect(): RankedClient {
    const client: RankedClient = new RankedClient(
      { type: 'ranked', ...identity() },
      {
        dial: dialServer(OWN_SERVER),
        now: () => this.shell.now(),
        onSeed: (run) => {
          this.shown = run;
          this.play(run, true, this.countdown);
        },
        onVerdict: (run, verdict) => this.handleVerdict(run, verdict),
        onClose: () => {
          this.fault.value = client.connection.fault;
        },
      },
    );
    return client;
  }

  private handleVerdict(run: Run, verdict: Verdict): void {
    if (run === this.shown) this.verdict.value = verdict;
    // The results show the verdict of their own game, and a game that was left or lost needs no notice.
    const told = run === this.shown && this.phase.peek() === 'over';
    if (told || !('unranked' in verdict) || verdict.unranked === 'unfinished') return;
    warn(`${t('unranked')} · ${unrankedText(verdict.unranked)}`);
  }
}
