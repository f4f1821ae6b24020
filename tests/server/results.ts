// Results for the database's tests, and the calls that store them.
import { onTestFinished } from 'vitest';
import { createReplay, RULE_SETS, Run, recordRound, writeReplay } from '../../src/game/index.ts';
import { newEntryId } from '../../src/server/database/entry-id.ts';
import { saveMatch } from '../../src/server/database/matches.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { playerIdOf } from '../../src/server/database/players.ts';
import { boardAt, readBoard, saveRun } from '../../src/server/database/runs.ts';
import { TABLE_NAMES } from '../../src/server/database/tables.ts';

export const MONDAY = Date.UTC(2026, 11, 21);

export async function open(options) {
  const db = await openDatabase(options);
  onTestFinished(() => db.destroy());
  return db;
}

export const player = (name) => ({ id: playerIdOf(name), name });

export const run = (name, time, more = {}) => ({
  ...{ id: newEntryId(), player: player(name), mode: 'sprint', date: MONDAY, replay: `{${time}}` },
  ...{ time, score: 0, lines: 40, pieces: 100 },
  ...more,
});

/** Its rounds are rated if it has two seats. */
export function match(names, winners, more = {}) {
  const wins = names.map((_, seat) => winners.filter((winner) => winner === seat).length);
  const setup = { mode: 'versus', rules: RULE_SETS.modern, seed: 1, players: names.length };
  const runs = names.map(() => new Run(setup));
  for (const well of runs) well.advance(1);
  const round = recordRound(runs);
  return {
    ...{ id: newEntryId(), date: MONDAY, mode: 'versus', rulings: [] },
    seats: names.map((name, seat) => ({
      ...{ name, player: name === 'Bot' ? null : playerIdOf(name) },
      ...{ wins: wins[seat], place: 1 + wins.filter((other) => other > wins[seat]).length },
    })),
    rounds: winners.map((winner) => ({ winner, rated: names.length === 2 })),
    replay: writeReplay(
      createReplay(
        names,
        winners.map(() => round),
      ),
    ),
    ...more,
  };
}

export const addRun = (db, run) => db.transaction().execute((db) => saveRun(db, run));
export const addMatch = (db, match) => db.transaction().execute((db) => saveMatch(db, match));

export async function board(db, period = 'all', date = MONDAY, mode = 'sprint') {
  const { rows } = await readBoard(db, boardAt(mode, period, date), 1, null);
  return rows.map(({ rank, name, time }) => `${rank} ${name} ${time}`);
}

export const contents = (db, tables = TABLE_NAMES) =>
  Promise.all(tables.map((table) => db.selectFrom(table).selectAll().orderBy('id').execute()));
