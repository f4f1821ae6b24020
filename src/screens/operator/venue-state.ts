import { signal } from '@preact/signals';
import { startOfToday } from '../../net/arcade/scores.ts';
import type { SettingsChange } from '../../net/arcade/settings.ts';
import type { SharedScore, VenueView } from '../../net/arcade/venue.ts';
import { faultOf, type OperatorClient, VenueError } from '../../net/arcade/venue-client.ts';
import { warn } from '../../ui/notices.tsx';
import { t } from './text.ts';

const REFRESH_EVERY_MS = 2000;

/** Why a request failed, in the operator's language where the cause is a usual one. */
export function explain(error: unknown): string {
  const fault = faultOf(error);
  if (fault === 'unauthorized' || fault === 'tooMany' || fault === 'unreachable' || fault === 'noEntry')
    return t(fault);
  return t('failed', { cause: error instanceof VenueError ? error.message : fault });
}

/** What the operator's page knows of its server, kept up to date while the page is in sight. */
export class VenueState {
  readonly view;
  readonly scores = signal<SharedScore[]>([]);
  /** Why the page may be out of date. */
  readonly trouble = signal('');
  private version = '';
  private changes = 0;
  private lastChange: Promise<unknown> = Promise.resolve();
  private acting = 0;
  private isRefreshing = false;

  constructor(
    readonly client: OperatorClient,
    view: VenueView,
    private readonly onWrongKey: () => void,
  ) {
    this.view = signal(view);
  }

  /** Returns what stops it. */
  follow(): () => void {
    const timer = setInterval(() => {
      if (!document.hidden && this.acting === 0 && !this.isRefreshing) void this.refresh();
    }, REFRESH_EVERY_MS);
    void this.refresh();
    return () => clearInterval(timer);
  }

  /** Runs a request, and shows what it has changed. If it fails, the operator is told why and the result is null. */
  async act<T>(request: (client: OperatorClient) => Promise<T>): Promise<T | null> {
    // A refresh that is under way would show the server as it was before, so this makes it drop its answer.
    this.changes++;
    this.acting++;
    try {
      return await request(this.client);
    } catch (error) {
      warn(explain(error));
      return null;
    } finally {
      if (--this.acting === 0) void this.refresh();
    }
  }

  /** The change shows at once. Changes go one after another, so that the last step of a slider is the one that stays. */
  changeSettings(id: string, settings: SettingsChange): void {
    const view = this.view.peek();
    const cabinets = view.cabinets.map((each) =>
      each.id === id ? { ...each, change: { ...each.change, ...settings } } : each,
    );
    this.view.value = { ...view, cabinets };
    const { lastChange } = this;
    this.lastChange = this.act((client) => lastChange.then(() => client.order({ id, settings })));
  }

  private async refresh(): Promise<void> {
    const { changes } = this;
    this.isRefreshing = true;
    try {
      const [view, tables] = await Promise.all([
        this.client.venue(),
        this.client.tables(startOfToday(), this.version),
      ]);
      if (changes !== this.changes) return;
      this.view.value = view;
      this.trouble.value = '';
      if (tables) [this.version, this.scores.value] = [tables.version, tables.scores];
    } catch (error) {
      if (faultOf(error) === 'unauthorized') this.onWrongKey();
      else this.trouble.value = explain(error);
    } finally {
      this.isRefreshing = false;
    }
  }
}
