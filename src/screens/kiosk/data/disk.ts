import type { Database } from '../../../storage/database.ts';

/** By default a write counts as done while it is still in the system's cache, where a power cut loses it. */
const TO_DISK = { durability: 'strict' } as const;

type Changes = Record<string, { put?: readonly object[]; remove?: readonly IDBValidKey[] }>;

/** Changes these stores all at once or not at all, and says whether it did. Other tabs hear of the first store. */
export async function writeToDisk(database: Database, changes: Changes): Promise<boolean> {
  const stores = Object.keys(changes);
  const written = await database.change(stores[0], (db) => {
    const transaction = db.transaction(stores, 'readwrite', TO_DISK);
    const requests = Object.entries(changes).flatMap(([name, { put = [], remove = [] }]) => {
      const store = transaction.objectStore(name);
      return [...remove.map((key) => store.delete(key)), ...put.map((row) => store.put(row))];
    });
    // Otherwise the commit would wait until the page is idle again, which a long frame puts off.
    transaction.commit();
    return Promise.all([...requests, transaction.done]);
  });
  return written !== undefined;
}
