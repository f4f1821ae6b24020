import { type ApiCall, callApi, operatorHeaders, secretHeaders } from '../api-call.ts';
import type { DeskAction, PlayerAction } from './actions.ts';
import { type EventError, eventErrorOf } from './faults.ts';
import { FOLLOW_EVERY_MS } from './limits.ts';
import type { EventSettings } from './settings.ts';
import {
  applyChange,
  type DeskView,
  type EventList,
  type EventView,
  type PlayerView,
  type ViewChange,
} from './views.ts';

/** The routes of an event's pages. */
export const EVENT_PAGES = {
  page: (key: string) => `event/${key}`,
  join: (key: string) => `join/${key}`,
  desk: (key: string, secret: string) => `desk/${key}/${secret}`,
  watch: (key: string) => `onair/${key}`,
};

export interface CreatedEvent {
  key: string;
  /** The desk's secret. The server keeps only its hash. */
  desk: string;
}

function ask<T>(server: string, path: string, call: ApiCall<T> = {}): Promise<T> {
  return callApi(server, path, call, eventErrorOf);
}

export function listEvents(server: string): Promise<EventList> {
  return ask(server, 'events');
}

export function createEvent(
  server: string,
  settings: Partial<EventSettings>,
  operatorKey?: string,
): Promise<CreatedEvent> {
  return ask(server, 'events', {
    body: { settings },
    headers: operatorKey ? operatorHeaders(operatorKey) : {},
  });
}

/** One view of an event, which it keeps up to date by asking. Every request throws an `EventError` when it fails. */
abstract class ViewClient<View extends { now: number }> {
  view: View | null = null;
  private listener: ((view: View) => void) | null = null;
  private asked = 0;
  private answered = 0;

  constructor(
    protected readonly server: string,
    readonly key: string,
  ) {}

  abstract refresh(): Promise<View>;

  /**
   * Calls `onView` after every answer, and `onError` after every failure, until the returned function is called.
   * It polls, because a browser has only six connections to a server for all its tabs, and a stream would hold one.
   */
  follow(onView: (view: View) => void, onError: (error: EventError) => void): () => void {
    this.listener = onView;
    const isFollowing = () => this.listener === onView;
    void (async () => {
      while (isFollowing()) {
        await this.refresh().catch((error) => isFollowing() && onError(error));
        await new Promise((resolve) => setTimeout(resolve, FOLLOW_EVERY_MS));
      }
    })();
    return () => {
      if (isFollowing()) this.listener = null;
    };
  }

  /** Answers can overtake each other, and then the view of the later request stays. */
  protected async take(coming: Promise<View>): Promise<View> {
    const turn = ++this.asked;
    const view = await coming;
    if (turn < this.answered) return this.view ?? view;
    this.answered = turn;
    this.view = view;
    this.listener?.(view);
    return view;
  }
}

/** A view of the whole event, of which only the changes travel. */
abstract class WholeViewClient<View extends EventView> extends ViewClient<View> {
  protected fetchChange(path: string, secret: string | null, action?: DeskAction): Promise<View> {
    const { server, key, view } = this;
    const query = new URLSearchParams({ key, since: view?.revision ?? '' });
    const coming = ask<ViewChange<View>>(server, `${path}?${query}`, {
      headers: secretHeaders(secret),
      body: action,
    });
    return this.take(coming.then((change) => applyChange(view, change)));
  }
}

/** A JSON export has every table. A CSV file has the one that is asked for, and only the desk gets `rulings`. */
export const RESULT_TABLES = ['standings', 'matches', 'rulings'] as const;
export type ResultTable = (typeof RESULT_TABLES)[number];

function resultsPath(key: string, format: 'csv' | 'json', table: ResultTable): string {
  return `event/results?${new URLSearchParams({ key, format, table })}`;
}

export class EventClient extends WholeViewClient<EventView> {
  refresh(): Promise<EventView> {
    return this.fetchChange('event', null);
  }

  /** A link that downloads the results. */
  resultsUrl(format: 'csv' | 'json', table: ResultTable = 'standings'): string {
    return new URL(`api/${resultsPath(this.key, format, table)}`, this.server).href;
  }
}

export class DeskClient extends WholeViewClient<DeskView> {
  constructor(
    server: string,
    key: string,
    /** As the `token` of a `watch` entry, it also shows a match's room without the delay. */
    readonly secret: string,
  ) {
    super(server, key);
  }

  refresh(): Promise<DeskView> {
    return this.fetchChange('event/desk', this.secret);
  }

  act(action: DeskAction): Promise<DeskView> {
    return this.fetchChange('event/desk', this.secret, action);
  }

  results(format: 'csv' | 'json', table: ResultTable = 'standings'): Promise<Blob> {
    const call = { headers: secretHeaders(this.secret), read: (answer: Response) => answer.blob() };
    return ask(this.server, resultsPath(this.key, format, table), call);
  }
}

export class EntrantClient extends ViewClient<PlayerView> {
  constructor(
    server: string,
    key: string,
    /** 32 random hexadecimal digits. Whoever has them is this entrant. */
    readonly token: string,
  ) {
    super(server, key);
  }

  refresh(): Promise<PlayerView> {
    return this.fetchView();
  }

  act(action: PlayerAction): Promise<PlayerView> {
    return this.fetchView(action);
  }

  private fetchView(action?: PlayerAction): Promise<PlayerView> {
    return this.take(
      ask(this.server, `event/player?key=${encodeURIComponent(this.key)}`, {
        headers: secretHeaders(this.token),
        body: action,
      }),
    );
  }
}
