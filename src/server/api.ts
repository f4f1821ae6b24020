import type { IncomingMessage, ServerResponse } from 'node:http';
import * as v from 'valibot';
import { FormatError, parseJson, validate } from '../game/index.ts';
import { type Entry, EntrySchema, type Fault, MAX_MESSAGE_BYTES, VERSION } from '../net/index.ts';
import { readText } from './read-text.ts';
import { Rejection } from './rejection.ts';

/** Keyed as in `GET /api/server`. What a route returns is sent as JSON. */
export type Routes = Map<string, (request: IncomingMessage) => Promise<unknown>>;

/** The one route that pages of other origins may read. It tells neither a join code nor a watch key. */
export const STANDINGS_ROUTE = 'GET /api/standings';

const STATUS: Partial<Record<Fault, number>> = { noRoom: 404, version: 409, tooMany: 429, busy: 503 };

export async function readEntry(request: IncomingMessage): Promise<Entry> {
  // Another site's page cannot send this type without asking first, and is never told yes.
  if (!request.headers['content-type']?.startsWith('application/json')) {
    throw new Rejection('malformed', 'The body must be application/json');
  }
  const body = parseJson(await readText(request.iterator({ destroyOnReturn: false }), MAX_MESSAGE_BYTES));
  const { version } = validate(v.object({ version: v.string() }), body);
  if (version !== VERSION) throw new Rejection('version', `This server speaks version ${VERSION}`);
  return validate(v.object({ entry: EntrySchema }), body).entry;
}

function reply(response: ServerResponse, status: number, body: unknown): void {
  const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
  // A refused request may have left its body unread.
  response.writeHead(status, status === 200 ? headers : { ...headers, Connection: 'close' });
  response.end(JSON.stringify(body));
}

export function refuse(response: ServerResponse, { fault, message }: Rejection): void {
  reply(response, STATUS[fault] ?? 400, { fault, detail: message });
}

export async function answer(
  routes: Routes,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const name = `${request.method} ${request.url?.split('?')[0]}`;
  const route = routes.get(name);
  if (name === STANDINGS_ROUTE) response.setHeader('Access-Control-Allow-Origin', '*');
  try {
    if (route) reply(response, 200, await route(request));
    else reply(response, 404, { detail: 'There is no such route' });
  } catch (error) {
    if (error instanceof Rejection) refuse(response, error);
    else if (error instanceof FormatError) refuse(response, new Rejection('malformed', error.message));
    else if (!request.readableAborted) {
      console.error(error);
      reply(response, 500, { detail: 'The server failed' });
    }
  }
}
