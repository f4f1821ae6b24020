import { type ApiCall, callApi, operatorHeaders, type RefusalBody, secretHeaders } from '../api-call.ts';
import { type Fault, faultNamed } from '../messages.ts';
import type { BookRow } from './books.ts';
import type { KioskMode } from './modes.ts';
import type {
  CabinetOrder,
  FoundPlayer,
  Heartbeat,
  HeartbeatAnswer,
  PairingCode,
  PostedGame,
  Removed,
  SharedTables,
  Subject,
  VenueView,
} from './venue.ts';

/** A refusal by the server, or `unreachable` for any other failure. */
export class VenueError extends Error {
  constructor(
    readonly fault: Fault,
    detail = '',
  ) {
    super(detail);
  }
}

function venueErrorOf({ fault, detail }: RefusalBody): VenueError {
  return new VenueError(faultNamed(fault) ?? 'unreachable', detail);
}

/** The fault of a request that failed. Any other error is thrown again. */
export function faultOf(error: unknown): Fault {
  if (error instanceof VenueError) return error.fault;
  throw error;
}

/** Every request of these clients throws a `VenueError` when it fails. */
class Client {
  constructor(
    private readonly server: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  protected ask<T>(path: string, body?: object, more: ApiCall<T> = {}): Promise<T> {
    return callApi(this.server, path, { headers: this.headers, body, ...more }, venueErrorOf);
  }
}

/** What anybody may ask. */
export class ScoresClient extends Client {
  /** Today starts at `since`. The answer is null while the tables still have this `version`. */
  tables(since: number, version = ''): Promise<SharedTables | null> {
    return this.ask(`scores?since=${since}&version=${encodeURIComponent(version)}`);
  }

  /** The text of a game's replay, or Jump's recording. */
  replay(id: string): Promise<string> {
    return this.ask(`replay?id=${encodeURIComponent(id)}`, undefined, { read: (answer) => answer.text() });
  }
}

/** Each of its requests is safe to repeat. */
export class CabinetClient extends Client {
  constructor(server: string, secret: string) {
    super(server, secretHeaders(secret));
  }

  pair(code: string): Promise<{ name: string }> {
    return this.ask('cabinet/pair', { code });
  }

  beat(heartbeat: Heartbeat): Promise<HeartbeatAnswer> {
    return this.ask('cabinet/heartbeat', heartbeat);
  }

  post(game: PostedGame): Promise<unknown> {
    return this.ask('cabinet/game', game);
  }
}

export class OperatorClient extends ScoresClient {
  constructor(server: string, key: string) {
    super(server, operatorHeaders(key));
  }

  venue(): Promise<VenueView> {
    return this.ask('operator/venue');
  }

  books(cabinet: string): Promise<BookRow[]> {
    return this.ask(`operator/books?cabinet=${cabinet}`);
  }

  createCode(name: string): Promise<PairingCode> {
    return this.ask('operator/code', { name });
  }

  order(order: CabinetOrder): Promise<unknown> {
    return this.ask('operator/cabinet', order);
  }

  clear(mode: KioskMode): Promise<{ scores: number }> {
    return this.ask('operator/clear', { mode });
  }

  players(name: string): Promise<FoundPlayer[]> {
    return this.ask(`operator/players?name=${encodeURIComponent(name)}`);
  }

  /** The names and the players that are barred. */
  bars(): Promise<{ names: string[]; players: string[] }> {
    return this.ask('operator/bars');
  }

  remove(subject: Subject): Promise<Removed> {
    return this.ask('operator/remove', subject);
  }

  allow(subject: Subject): Promise<unknown> {
    return this.ask('operator/allow', subject);
  }

  /** It has no time limit, since a database may be of any size. */
  backup(): Promise<Blob> {
    return this.ask('operator/backup', {}, { read: (answer) => answer.blob(), untimed: true });
  }
}
