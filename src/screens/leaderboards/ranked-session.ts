import { signal } from '@preact/signals';
import type { Run, SoloMode } from '../../game/index.ts';
import {
  COUNTDOWN,
  dialServer,
  type Fault,
  Leaderboards,
  RankedClient,
  type Verdict,
} from '../../net/index.ts';
import { identity } from '../../shell/identity.ts';
import type { Options } from '../../shell/options.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import type { GameRecord } from '../../storage/index.ts';
import { inform, warn } from '../../ui/notices.tsx';
import { type Rival, SoloSession } from '../solo/solo-session.ts';
import { verdictText } from './verdict.tsx';

/** A timer plays and reports the run whenever frames come slower than this. */
const TICK_MS = 20;
const VERDICT_TIMEOUT_MS = 10 * 60_000;

/** Closes a client that is no longer needed, once it has the verdicts on the runs that it reported. */
function retire(client: RankedClient, now: () => number): void {
  const giveUpAt = now() + VERDICT_TIMEOUT_MS;
  if (!client.awaitsVerdict) {
    client.connection.close(null);
    return;
  }
  const timer = setInterval(() => {
    client.update();
    if (client.awaitsVerdict && now() < giveUpAt) return;
    clearInterval(timer);
    client.connection.close(null);
  }, TICK_MS);
}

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
    override readonly mode: SoloMode,
    options: Options,
    private readonly entry: Rival | null,
  ) {
    super(shell, mode, options);
  }

  override start(): void {
    this.every(TICK_MS, (now) => this.tick(now));
    this.onStop(() => this.retireClient());
    super.start();
  }

  override restart(): void {
    this.abandon();
    this.phase.value = 'lobby';
    this.result.value = this.fault.value = this.verdict.value = null;
    if (this.client?.connection.status === 'closed') this.retireClient();
    this.client ??= this.connect();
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
    // A Marathon that is left ends there and counts, so that end is reported. Any other run is given up.
    super.abandon();
    this.client?.leaveRun();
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

  private retireClient(): void {
    if (this.client) retire(this.client, () => this.shell.now());
    this.client = null;
  }

  private connect(): RankedClient {
    const client: RankedClient = new RankedClient(
      { type: 'ranked', ...identity() },
      {
        dial: dialServer(OWN_SERVER),
        now: () => this.shell.now(),
        findRun: (id) => new Leaderboards(OWN_SERVER).placing(id),
        onSeed: (run) => {
          if (client !== this.client) return client.leaveRun();
          this.shown = run;
          this.play(run, true, this.countdown);
        },
        onVerdict: (run, verdict) => this.handleVerdict(run, verdict),
        onClose: () => {
          if (client === this.client) this.fault.value = client.connection.fault;
        },
      },
    );
    return client;
  }

  private handleVerdict(run: Run, verdict: Verdict): void {
    if (run === this.shown) this.verdict.value = verdict;
    // The results show the verdict of their own game, and a game that was left unfinished needs no notice.
    if (run === this.shown && this.phase.peek() === 'over') return;
    if ('ranks' in verdict) inform(verdictText(verdict));
    else if (!('unranked' in verdict) || verdict.unranked !== 'unfinished') warn(verdictText(verdict));
  }
}
