import * as v from 'valibot';
import { SOLO_MODES, validate, wholeNumber } from '../../game/index.ts';
import { PERIODS, SecretSchema } from '../../net/index.ts';
import { readMatches } from '../database/matches.ts';
import { LAST_PAGE } from '../database/paging.ts';
import { playerIdOf } from '../database/players.ts';
import { readRatings } from '../database/ratings.ts';
import { replayFile } from '../database/replays.ts';
import { boardAt, readBoard } from '../database/runs.ts';
import type { Store } from '../database/store.ts';
import type { Database } from '../database/tables.ts';
import type { Rate } from '../limits.ts';
import { PerAddress } from '../per-address.ts';
import { Refusal } from '../refusal.ts';
import { type Call, Reply, type Routes } from './api.ts';

const QuestionSchema = v.object({
  mode: v.optional(v.picklist(SOLO_MODES), 'sprint'),
  period: v.optional(v.picklist(PERIODS), 'all'),
  page: v.pipe(v.optional(v.string(), '1'), v.transform(Number), wholeNumber(1, LAST_PAGE)),
  id: v.optional(v.string(), ''),
  secret: v.optional(SecretSchema),
});
type Question = v.InferOutput<typeof QuestionSchema> & { asker: string | null };

/** Leaderboards, ratings, matches and replays. */
export function resultRoutes(store: Store, rate: Rate): Routes {
  const reads = new PerAddress(rate);
  const reading =
    (read: (db: Database, question: Question) => Promise<unknown>) =>
    async ({ request, query, address }: Call) => {
      if (!reads.take(address)) throw new Refusal('tooMany', 'Too many requests');
      // In a header, because proxies log addresses.
      const asked = validate(QuestionSchema, {
        ...Object.fromEntries(query),
        secret: request.headers['stackglow-secret'],
      });
      return store.use((db) => read(db, { ...asked, asker: asked.secret ? playerIdOf(asked.secret) : null }));
    };
  return {
    'GET /api/leaderboard': reading((db, { mode, period, page, asker }) =>
      readBoard(db, boardAt(mode, period, Date.now()), page, asker),
    ),
    'GET /api/ratings': reading((db, { page, asker }) => readRatings(db, page, asker)),
    'GET /api/matches': reading((db, { page, asker }) => readMatches(db, page, asker)),
    'GET /api/replay': reading(async (db, { id }) => new Reply(await replayFile(db, id))),
  };
}
