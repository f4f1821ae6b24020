import { type Fault, faultNamed } from '../messages.ts';
import type { BookRow } from './books.ts';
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

const REQUEST_TIMEOUT_MS = 15_000;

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

  protected ask<T>(path: string, body?: object): Promise<T> {
    return this.send(path, body, (answer) => answer.json(), AbortSignal.timeout(REQUEST_TIMEOUT_MS));
  }

  protected async send<T>(
    path: string,
    body: object | undefined,
    read: (answer: Response) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    try {
      const answer = await fetch(new URL(`api/${path}`, this.server), {
        method: body ? 'POST' : 'GET',
        headers: { ...this.headers, 'Content-Type': 'application/json' },
        body: body && JSON.stringify(body),
        signal,
      });
      if (answer.ok) return await read(answer);
      const { fault, detail } = await answer.json();
      throw new VenueError(faultNamed(fault) ?? 'unreachable', detail);
    } catch (error) {
      throw error instanceof VenueError ? error : new VenueError('unreachable');
    }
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
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    return this.send(`replay?id=${encodeURIComponent(id)}`, undefined, (answer) => answer.text(), signal);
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
    // A header takes no wide letters, which a phone's keyboard may type.
    super(server, { 'Stackglow-Key': key.normalize('NFKC').replace(/[^a-z0-9]/gi, '') || '?' });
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
    return this.send('operator/backup', {}, (answer) => answer.blob());
  }
}
