import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { pipeline, Readable } from 'node:stream';
import { FormatError, parseJson } from '../../game/index.ts';
import { EventError, type EventFault } from '../../net/events/faults.ts';
import { log } from '../log.ts';
import { readText } from '../read-text.ts';
import { Refusal } from '../refusal.ts';

export interface Call {
  request: IncomingMessage;
  query: URLSearchParams;
  /** The client's address as limits count it, also behind a trusted proxy. */
  address: string;
}

/** An answer that is not just a value to send as JSON. */
export class Reply {
  constructor(
    readonly body: string | Uint8Array | Readable,
    readonly status = 200,
    readonly headers: OutgoingHttpHeaders = {},
  ) {}
}

/** A route's key is its method and its path, as in `GET /api/server`. */
export type Routes = Record<`${'GET' | 'POST'} /${string}`, (call: Call) => Promise<unknown>>;

/** Pages of other origins may read these routes, because none of them reveals a join code or a private room. */
const OPEN_TO_ALL = ['/api/standings', '/api/leaderboard', '/api/ratings', '/api/event', '/api/scores'];

const STATUS: Partial<Record<EventFault, number>> = {
  notAllowed: 403,
  noEvent: 404,
  unauthorized: 401,
  barred: 403,
  noRoom: 404,
  noEntry: 404,
  version: 409,
  tooMany: 429,
  busy: 503,
  shutdown: 503,
  storage: 503,
};

export async function readJsonBody(request: IncomingMessage, maxBytes: number): Promise<unknown> {
  // Another site's page needs a CORS preflight to send this type, and this server grants none.
  if (!request.headers['content-type']?.startsWith('application/json')) {
    throw new Refusal('malformed', 'The body must be application/json');
  }
  return parseJson(await readText(request.iterator({ destroyOnReturn: false }), maxBytes));
}

function send(response: ServerResponse, { body, status, headers }: Reply): void {
  // A refused request may have left its body unread.
  if (status !== 200) response.setHeader('Connection', 'close');
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store', ...headers });
  if (body instanceof Readable) pipeline(body, response, () => {});
  else response.end(body);
}

export function sendRefusal(response: ServerResponse, refusal: Refusal | EventError): void {
  const { fault, message } = refusal;
  const problem = refusal instanceof EventError ? refusal.problem : undefined;
  send(response, new Reply(JSON.stringify({ fault, detail: message, problem }), STATUS[fault] ?? 400));
}

/** A bug in our code ends this request and nothing else. */
export function sendServerError(request: IncomingMessage, response: ServerResponse, error: unknown): void {
  log.error({ err: error, path: request.url?.split('?')[0] }, 'a request failed');
  if (response.headersSent) response.destroy();
  else send(response, new Reply(JSON.stringify({ detail: 'The server failed' }), 500));
}

async function reply(work: () => Promise<unknown>, request: IncomingMessage, response: ServerResponse) {
  try {
    const answer = await work();
    send(response, answer instanceof Reply ? answer : new Reply(JSON.stringify(answer)));
  } catch (error) {
    if (error instanceof Refusal || error instanceof EventError) sendRefusal(response, error);
    else if (error instanceof FormatError) sendRefusal(response, new Refusal('malformed', error.message));
    else if (!request.readableAborted) sendServerError(request, response, error);
  }
}

/** Returns false, and does not answer, if the request is for a file of the site. */
export function handleApiRequest(
  routes: Routes,
  request: IncomingMessage,
  response: ServerResponse,
  address: string,
): boolean {
  const [path, search] = (request.url ?? '').split('?');
  const name = `${request.method === 'HEAD' ? 'GET' : request.method} ${path}`;
  const route = Object.hasOwn(routes, name) && routes[name as keyof Routes];
  if (OPEN_TO_ALL.includes(path)) response.setHeader('Access-Control-Allow-Origin', '*');
  if (route)
    void reply(() => route({ request, address, query: new URLSearchParams(search) }), request, response);
  else if (!path.startsWith('/api/')) return false;
  else send(response, new Reply(JSON.stringify({ detail: 'There is no such route' }), 404));
  return true;
}
