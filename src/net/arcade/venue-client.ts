import { type ApiCall, callApi, operatorHeaders } from '../api-call.ts';
import { type Fault, faultNamed } from '../messages.ts';
import type { BookRow } from './books.ts';
import type { KioskMode } from './modes.ts';
import type {
  CabinetOrder,
  Heartbeat,
  HeartbeatAnswer,
  PairingCode,
  PostedGame,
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

/** Every request of these clients throws a `VenueError` when it fails. */
class Client {
  constructor(
    private readonly server: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  protected ask<T>(path: string, body?: object, more: ApiCall<T> = {}): Promise<T> {
    const errorOf = (fault: unknown, detail?: string) =>
      new VenueError(faultNamed(fault) ?? 'unreachable', detail);
    return callApi(this.server, path, { headers: this.headers, body, ...more }, errorOf);
  }
}

export function faultOf(error: unknown): Fault {
  if (error instanceof VenueError) return error.fault;
  throw error;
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
    super(server, { 'Stackglow-Secret': secret });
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

export interface Removal {
  runs: number;
  matches: number;
  scores?: number;
}

export interface ListedPlayer {
  player: string;
  name: string;
  tag: string;
  runs: number;
  matches: number;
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

  players(name: string): Promise<ListedPlayer[]> {
    return this.ask(`operator/players?name=${encodeURIComponent(name)}`);
  }

  bars(): Promise<{ names: string[]; players: string[] }> {
    return this.ask('operator/bars');
  }

  remove(subject: Subject): Promise<Removal> {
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
