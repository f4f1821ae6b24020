import * as v from 'valibot';
import { validate } from '../../game/index.ts';
import {
  DeskActionSchema,
  EventError,
  type EventList,
  eventSettings,
  MAX_NAME_LIST_BYTES,
  NewEventSchema,
  PlayerActionSchema,
  RESULT_TABLES,
} from '../../net/events/index.ts';
import { SecretSchema } from '../../net/index.ts';
import { barredRefusal } from '../database/bars.ts';
import { playerIdOf } from '../database/players.ts';
import type { ResultStore } from '../env.ts';
import { GuessLimit } from '../guess-limit.ts';
import { type Call, Reply, type Routes } from '../http/api.ts';
import { bodyOf, limitedTo } from '../http/route-guards.ts';
import type { ServerLimits } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import type { OperatorKey } from '../venue/operator-key.ts';
import { entriesOfDesk } from './desk-actions.ts';
import type { EventHost } from './event-host.ts';
import type { EventStore } from './event-store.ts';
import { readLogo } from './logo.ts';
import { entrantWith, entriesOfPlayer } from './player-actions.ts';
import { writeResultsCsv, writeResultsJson } from './results-file.ts';
import type { StoredEvent } from './stored-event.ts';
import { deskViewOf, playerViewOf, publicViewOf } from './views.ts';

/** A list of names or a logo grows as it is written into JSON. */
const MAX_DESK_BYTES = 4 * MAX_NAME_LIST_BYTES;

const ResultsQuerySchema = v.object({
  format: v.optional(v.picklist(['json', 'csv']), 'json'),
  table: v.optional(v.picklist(RESULT_TABLES), 'standings'),
});

export interface EventRoutesOptions {
  host: EventHost;
  store: EventStore;
  results: ResultStore;
  limits: ServerLimits;
  creators: EventList['creators'];
  operatorKey: OperatorKey;
}

/** The desk's secret or a player's token. It comes in a header, because proxies log URLs. */
function secretOf({ request }: Call): string {
  const secret = request.headers['stackglow-secret'];
  if (!v.is(SecretSchema, secret))
    throw new EventError('notAllowed', 'This needs the header Stackglow-Secret');
  return secret;
}

function resultsOf(event: StoredEvent, { query }: Call, isDesk: boolean): Reply {
  const { format, table } = validate(ResultsQuerySchema, Object.fromEntries(query));
  const { key, shown, live, publicDate } = event;
  if (table === 'rulings' && !isDesk) throw new EventError('notAllowed', 'Only the desk gets the rulings');
  const view = isDesk ? deskViewOf(key, live, event.date()) : publicViewOf(key, shown, live, publicDate);
  const [body, type, name] =
    format === 'csv'
      ? [writeResultsCsv(view, table), 'text/csv; charset=utf-8', table]
      : [writeResultsJson(view), 'application/json', 'results'];
  const disposition = `attachment; filename="stackglow-${key}-${name}.${format}"`;
  return new Reply(body, 200, { 'Content-Type': type, 'Content-Disposition': disposition });
}

export function eventRoutes({
  host,
  store,
  results,
  limits,
  creators,
  operatorKey,
}: EventRoutesOptions): Routes {
  const following = limitedTo(limits.eventViewsPerAddress);
  const acting = limitedTo(limits.eventActionsPerAddress);
  const reading = limitedTo(limits.readsPerAddress);
  const creating = limitedTo(limits.newEventsPerAddress);
  const codeGuesses = new GuessLimit(limits.moveCodesPerAddress);

  async function eventOf({ query }: Call): Promise<StoredEvent> {
    const key = query.get('key')?.toUpperCase() ?? '';
    if (!/^[0-9A-Z]{1,32}$/.test(key)) throw new EventError('noEvent', 'No event has this key');
    return host.find(key);
  }

  async function eventAtDesk(call: Call): Promise<StoredEvent> {
    const event = await eventOf(call);
    if (!event.isDesk(secretOf(call))) throw new EventError('notAllowed', "This is not the desk's secret");
    return event;
  }

  const sinceOf = ({ query }: Call) => query.get('since') ?? '';
  const playerView = ({ key, live, date }: StoredEvent, token: string) =>
    playerViewOf(key, live, entrantWith(live, token), date());

  return {
    'GET /api/events': reading(async (): Promise<EventList> => ({ creators, events: await store.list() })),
    'POST /api/events': acting(async (call) => {
      if (creators === 'nobody') throw new EventError('notAllowed', 'This server takes no new events');
      if (creators === 'operator') await operatorKey.check(call);
      const { settings } = await bodyOf(NewEventSchema, call);
      return creating(() => host.create(eventSettings(settings)))(call);
    }),
    'GET /api/event': following(async (call) => new Reply((await eventOf(call)).publicAnswer(sinceOf(call)))),
    'GET /api/event/logo': reading(async (call) => {
      const logo = await store.logo((await eventOf(call)).key);
      if (!logo) throw new Refusal('noEntry', 'The event has no logo');
      // Each logo has an address of its own.
      const headers = { 'Cache-Control': 'max-age=86400', 'X-Content-Type-Options': 'nosniff' };
      return new Reply(logo.file, 200, { ...headers, 'Content-Type': logo.type });
    }),
    'GET /api/event/results': reading(async (call) => {
      const isDesk = 'stackglow-secret' in call.request.headers;
      return resultsOf(await (isDesk ? eventAtDesk(call) : eventOf(call)), call, isDesk);
    }),
    'GET /api/event/desk': following(
      async (call) => new Reply((await eventAtDesk(call)).deskAnswer(sinceOf(call))),
    ),
    'POST /api/event/desk': acting(async (call) => {
      const event = await eventAtDesk(call);
      const action = await bodyOf(DeskActionSchema, call, MAX_DESK_BYTES);
      const attachments =
        action.type === 'logo' ? { logo: action.image === null ? null : readLogo(action.image) } : {};
      if (action.type === 'start') await event.updateMarks();
      await event.change((state, now) => entriesOfDesk(state, action, now), attachments);
      return new Reply(event.deskAnswer(sinceOf(call)));
    }),
    'GET /api/event/player': following(async (call) => {
      const [event, token] = [await eventOf(call), playerIdOf(secretOf(call))];
      // The player may have signed up through another process a moment ago.
      if (!event.live.entrants.heldBy(token)) await event.sync();
      return playerView(event, token);
    }),
    'POST /api/event/player': acting(async (call) => {
      const [event, token] = [await eventOf(call), playerIdOf(secretOf(call))];
      const action = await bodyOf(PlayerActionSchema, call);
      if (
        action.type === 'signUp' &&
        (await results.isBarred(action.name, action.secret && playerIdOf(action.secret)))
      )
        throw barredRefusal();
      if (action.type === 'move') codeGuesses.refuseIfSpent(call.address);
      const before = action.type === 'withdraw' ? playerView(event, token) : null;
      await event
        .change((state, now) => entriesOfPlayer(state, token, action, now))
        .catch((error) => {
          if (error instanceof EventError && error.fault === 'badCode')
            codeGuesses.judge(call.address, false);
          throw error;
        });
      await event.startIfDue();
      // Whoever withdraws before the start has no view any more.
      return before && !event.live.entrants.heldBy(token) ? before : playerView(event, token);
    }),
  };
}
