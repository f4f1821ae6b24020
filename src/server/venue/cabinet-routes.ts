import * as v from 'valibot';
import { validate, wholeNumber } from '../../game/index.ts';
import { startOfToday } from '../../net/arcade/scores.ts';
import {
  type HeartbeatAnswer,
  HeartbeatSchema,
  MAX_GAME_BYTES,
  MAX_HEARTBEAT_BYTES,
  PairingSchema,
  PostedGameSchema,
} from '../../net/arcade/venue.ts';
import { SecretSchema } from '../../net/index.ts';
import { playerIdOf } from '../database/players.ts';
import type { Store } from '../database/store.ts';
import { GuessLimit } from '../guess-limit.ts';
import type { Call, Routes } from '../http/api.ts';
import { bodyOf, limitedTo } from '../http/route-guards.ts';
import type { ServerLimits } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { filteredFor, pairedCabinet } from './cabinets.ts';
import type { GameChecker } from './game-checker.ts';
import { changeFor, isWorthStoring, readOthers, saveHeartbeat } from './heartbeats.ts';
import { pairCabinet } from './pairing.ts';
import { readTables, removedOf, saveGame } from './scores.ts';

/** A code is short, so wrong ones are also limited over all addresses: to about 200 in a code's life. */
const WRONG_CODES_RATE = { burst: 100, perSecond: 1 / 6 };

const TablesQuerySchema = v.object({
  since: v.pipe(
    v.optional(v.string(), () => String(startOfToday())),
    v.transform(Number),
    wholeNumber(0),
  ),
  version: v.optional(v.string(), ''),
});

interface CabinetRoutesOptions {
  store: Store;
  limits: ServerLimits;
  checker: GameChecker;
  /** Where other machines reach this server. */
  addresses(): string[];
}

/** A cabinet is known by a hash of its secret, as a player is. */
function idOf({ request }: Call): string {
  const secret = request.headers['stackglow-secret'];
  if (!v.is(SecretSchema, secret)) throw new Refusal('unauthorized', "This needs a cabinet's secret");
  return playerIdOf(secret);
}

/** What cabinets call, and the shared tables, which anybody may read. */
export function cabinetRoutes({ store, limits, checker, addresses }: CabinetRoutesOptions): Routes {
  const limited = limitedTo(limits.readsPerAddress);
  const [guesses, allGuesses] = [new GuessLimit(limits.guessesPerAddress), new GuessLimit(WRONG_CODES_RATE)];
  async function cabinetOf(call: Call) {
    const id = idOf(call);
    return store.read((db) => pairedCabinet(db, id));
  }

  return {
    'GET /api/scores': limited(({ query }) => {
      const { since, version } = validate(TablesQuerySchema, Object.fromEntries(query));
      return store.read((db) => readTables(db, since, version));
    }),

    'POST /api/cabinet/pair': limited(async (call) => {
      const id = idOf(call);
      const { code } = await bodyOf(PairingSchema, call);
      const name = await store.write(async (db) => {
        const name = await pairCabinet(db, id, code, Date.now());
        // A refusal here rolls the pairing back.
        guesses.judge(call.address, name !== null);
        allGuesses.judge('', name !== null);
        return name;
      });
      if (name === null) throw new Refusal('unauthorized', 'The code is wrong, used or too old');
      return { name };
    }),

    'POST /api/cabinet/heartbeat': limited(async (call): Promise<HeartbeatAnswer> => {
      const cabinet = await cabinetOf(call);
      const heartbeat = await bodyOf(HeartbeatSchema, call, MAX_HEARTBEAT_BYTES);
      const now = Date.now();
      const stores = isWorthStoring(cabinet, heartbeat, now);
      if (stores) await store.write((db) => saveHeartbeat(db, cabinet, heartbeat, now));
      return store.read(async (db) => {
        const tables = await readTables(db, heartbeat.since, heartbeat.version);
        return {
          name: cabinet.name,
          change: changeFor(cabinet, heartbeat),
          ...(await readOthers(db, cabinet.id, now)),
          address: addresses()[0] ?? null,
          seenBefore: cabinet.seen,
          seen: stores ? now : cabinet.seen,
          tables: tables && {
            ...tables,
            asOf: now,
            removed: await removedOf(db, cabinet.id, heartbeat.asOf),
          },
        };
      });
    }),

    'POST /api/cabinet/game': limited(async (call) => {
      const cabinet = await cabinetOf(call);
      const game = await bodyOf(PostedGameSchema, call, MAX_GAME_BYTES);
      const entries = await checker.check(game);
      await store.write((db) => saveGame(db, cabinet.id, filteredFor(cabinet, game), entries, Date.now()));
      return { entries };
    }),
  };
}
