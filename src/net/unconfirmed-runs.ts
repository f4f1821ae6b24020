import type { Fault, Placing, Unranked, Verdict } from './messages.ts';
import type { OwnWell } from './own-well.ts';

const ASK_EVERY_MS = 2000;
/** A run's last batch may be 8 s late, and storing it may take 15 s more. A run that is missing after that stays missing. */
const STORE_TIMEOUT_MS = 25_000;

interface UnconfirmedRun {
  run: OwnWell;
  id: string;
  /** The verdict, if it turns out that the run was not stored. */
  cause: Unranked;
  since: number;
  askAt: number;
}

interface UnconfirmedRunsOptions {
  now(): number;
  findRun(id: string): Promise<Placing | Fault>;
  onVerdict(run: OwnWell, verdict: Verdict): void;
}

/** Ranked runs that may or may not have been stored. It asks the server about each until the answer is certain. */
export class UnconfirmedRuns {
  private readonly runs = new Set<UnconfirmedRun>();

  constructor(private readonly options: UnconfirmedRunsOptions) {}

  get size(): number {
    return this.runs.size;
  }

  add(run: OwnWell, id: string, cause: Unranked): void {
    const now = this.options.now();
    this.runs.add({ run, id, cause, since: now, askAt: now });
    this.options.onVerdict(run, { unconfirmed: true });
  }

  update(): void {
    if (this.runs.size === 0) return;
    const now = this.options.now();
    for (const entry of this.runs) if (now >= entry.askAt) void this.ask(entry, now);
  }

  private async ask(entry: UnconfirmedRun, askedAt: number): Promise<void> {
    entry.askAt = Number.POSITIVE_INFINITY;
    const answer = await this.options.findRun(entry.id);
    entry.askAt = this.options.now() + ASK_EVERY_MS;
    const missing = answer === 'noEntry' && askedAt - entry.since >= STORE_TIMEOUT_MS;
    if (typeof answer === 'string' && !missing) return;
    this.runs.delete(entry);
    this.options.onVerdict(entry.run, typeof answer === 'string' ? { unranked: entry.cause } : answer);
  }
}
