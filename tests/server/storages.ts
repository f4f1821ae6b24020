import { afterAll, beforeAll, describe } from 'vitest';
import { lacks, removeScratch, scratchFolder, startPostgres } from './services.ts';

/** Runs the same tests on both databases. `fresh()` gives the options of an empty one. */
export function onBothDatabases(define) {
  afterAll(removeScratch);
  describe('on SQLite', () => define({ fresh: async () => ({ data: scratchFolder() }) }));
  describe.skipIf(lacks('initdb'))('on Postgres', () => {
    let postgres: Awaited<ReturnType<typeof startPostgres>>;
    beforeAll(async () => {
      postgres = await startPostgres();
    });
    afterAll(() => postgres?.stop());
    define({ fresh: async () => ({ database: await postgres.newDatabase() }), postgres: () => postgres });
  });
}

export const flagsOf = (options) => Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
