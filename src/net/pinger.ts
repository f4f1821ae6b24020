import { MAX_SILENT_PINGS, PING_EVERY } from './limits.ts';
import type { Request } from './requests.ts';

/** Counts a client's pings, to tell when its server has gone silent. */
export class Pinger {
  /** The pings since the server's last message of any kind. */
  unanswered = 0;
  private pingedAt = 0;

  isDue(now: number): boolean {
    return now - this.pingedAt >= PING_EVERY;
  }

  /** The ping to send now, or null if so many are unanswered that the link counts as lost. */
  next(now: number): Request | null {
    this.pingedAt = now;
    return this.unanswered++ < MAX_SILENT_PINGS ? { type: 'ping', sent: Math.floor(now) } : null;
  }

  reset(): void {
    this.unanswered = 0;
  }
}
