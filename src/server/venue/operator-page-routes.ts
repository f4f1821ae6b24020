import { createReadStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { CabinetOrderSchema, ClearingSchema, SubjectSchema, type VenueView } from '../../net/arcade/venue.ts';
import { NameSchema, tidyText } from '../../net/index.ts';
import { listBars } from '../database/bars.ts';
import { findPlayers } from '../database/moderation.ts';
import type { StorageOptions } from '../database/open.ts';
import type { Store } from '../database/store.ts';
import { type Call, Reply, type Routes } from '../http/api.ts';
import { bodyOf } from '../http/route-guards.ts';
import { causeOf } from '../log.ts';
import { allow, backup, remove } from '../operate.ts';
import { Refusal } from '../refusal.ts';
import { orderCabinet, readBooks, readCabinets } from './cabinets.ts';
import type { OperatorKey } from './operator-key.ts';
import { createPairingCode, readPairingCodes } from './pairing.ts';
import { clearTables } from './scores.ts';

const queried = ({ query }: Call, name: string) => tidyText(query.get(name) ?? '', 100);

/** A command's error names its cause, which the operator may read. */
function refuseAsStorage(error: unknown): never {
  throw error instanceof Refusal ? error : new Refusal('storage', causeOf(error));
}

async function backupReply(storage: StorageOptions): Promise<Reply> {
  const folder = await mkdtemp(join(tmpdir(), 'stackglow-'));
  const tidy = () => rm(folder, { recursive: true, force: true });
  try {
    const file = join(folder, 'backup.db');
    await backup(file, storage);
    const headers = { 'Content-Type': 'application/vnd.sqlite3', 'Content-Length': (await stat(file)).size };
    return new Reply(createReadStream(file).on('close', tidy), 200, headers);
  } catch (error) {
    await tidy();
    throw error;
  }
}

/** The routes of the operator's page. Each asks for the key before it reads anything else. */
export function operatorPageRoutes(store: Store, storage: StorageOptions, key: OperatorKey): Routes {
  const routes: Routes = {
    'GET /api/operator/venue': () =>
      store.read(async (db): Promise<VenueView> => {
        const now = Date.now();
        return { cabinets: await readCabinets(db, now), codes: await readPairingCodes(db, now) };
      }),
    'GET /api/operator/books': (call) => store.read((db) => readBooks(db, queried(call, 'cabinet'))),
    'GET /api/operator/players': (call) => store.read((db) => findPlayers(db, queried(call, 'name'))),
    'GET /api/operator/bars': () => store.read(listBars),
    'POST /api/operator/code': async (call) => {
      const { name } = await bodyOf(v.object({ name: NameSchema }), call);
      return store.write((db) => createPairingCode(db, name, Date.now()));
    },
    'POST /api/operator/cabinet': async (call) => {
      const order = await bodyOf(CabinetOrderSchema, call);
      await store.write((db) => orderCabinet(db, order));
      return {};
    },
    'POST /api/operator/clear': async (call) => {
      const { mode } = await bodyOf(ClearingSchema, call);
      return { scores: await store.write((db) => clearTables(db, mode)) };
    },
    'POST /api/operator/remove': async (call) =>
      remove({ ...storage, ...(await bodyOf(SubjectSchema, call)) }).catch(refuseAsStorage),
    'POST /api/operator/allow': async (call) => ({
      detail: await allow({ ...storage, ...(await bodyOf(SubjectSchema, call)) }).catch(refuseAsStorage),
    }),
    'POST /api/operator/backup': () => backupReply(storage).catch(refuseAsStorage),
  };
  return Object.fromEntries(
    Object.entries(routes).map(([name, route]) => [
      name,
      (call: Call) => key.check(call).then(() => route(call)),
    ]),
  );
}
