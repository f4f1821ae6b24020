import * as v from 'valibot';
import { SOLO_MODES, validate, wholeNumber } from '../../game/index.ts';
import { PERIODS, SecretSchema } from '../../net/index.ts';
import { readMatches } from '../database/matches.ts';
import { LAST_PAGE } from '../database/paging.ts';
import { playerIdOf } from '../database/players.ts';
import { readRatings } from '../database/ratings.ts';
import { readReplayFile } from '../database/replays.ts';
import { boardAt, readBoard, readPlacing } from '../database/runs.ts';
import type { Store } from '../database/store.ts';
import type { Database } from '../database/tables.ts';
import type { Rate } from '../limits.ts';
import { Reply, type Routes } from './api.ts';
import { limitedTo } from './route-guards.ts';

const QuerySchema = v.object({
  mode: v.optional(v.picklist(SOLO_MODES), 'sprint'),
  period: v.optional(v.picklist(PERIODS), 'all'),
  page: v.pipe(v.optional(v.string(), '1'), v.transform(Number), wholeNumber(1, LAST_PAGE)),
  id: v.optional(v.string(), ''),
  secret: v.optional(SecretSchema),
});
type Query = v.InferOutput<typeof QuerySchema> & { asker: string | null };

/** Leaderboards, ratings, matches and replays. */
export function resultRoutes(store: Store, rate: Rate): Routes {
  const limited = limitedTo(rate);
  const readRoute = (read: (db: Database, query: Query) => Promise<unknown>) =>
    limited(async ({ request, query }) => {
      // The secret comes in a header, because proxies log URLs.
      const asked = validate(QuerySchema, {
        ...Object.fromEntries(query),
        secret: request.headers['stackglow-secret'],
      });
      return store.read((db) =>
        read(db, { ...asked, asker: asked.secret ? playerIdOf(asked.secret) : null }),
      );
    });
  return {
    'GET /api/leaderboard': readRoute((db, { mode, period, page, asker }) =>
      readBoard(db, boardAt(mode, period, Date.now()), page, asker),
    ),
    'GET /api/ratings': readRoute((db, { page, asker }) => readRatings(db, page, asker)),
    'GET /api/matches': readRoute((db, { page, asker }) => readMatches(db, page, asker)),
    'GET /api/run': readRoute((db, { id }) => readPlacing(db, id)),
    'GET /api/replay': readRoute(async (db, { id }) => new Reply(await readReplayFile(db, id))),
  };
}
