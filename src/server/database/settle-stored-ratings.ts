import type { Database } from './tables.ts';

// A part of a migration, so its numbers are its own and never change.

const OPPONENTS = 3;

/** Each rated player's different opponents, in matches between two. */
async function readOpponents(db: Database): Promise<Map<string, Set<string>>> {
  const pairs = await db
    .selectFrom('seats as first')
    .innerJoin('seats as second', 'second.match', 'first.match')
    .innerJoin('players as a', 'a.id', 'first.player')
    .innerJoin('players as b', 'b.id', 'second.player')
    .select(['a.id as a', 'b.id as b'])
    .distinct()
    .where((eb) => eb.and([eb('first.seat', '=', 0), eb('second.seat', '=', 1)]))
    .where((eb) => eb.and([eb('a.rounds', '>', 0), eb('b.rounds', '>', 0), eb('a.id', '<>', eb.ref('b.id'))]))
    .where('first.match', 'not in', db.selectFrom('seats').select('match').where('seat', '=', 2))
    .execute();
  const opponents = new Map<string, Set<string>>();
  const note = (player: string, opponent: string) =>
    opponents.set(player, (opponents.get(player) ?? new Set<string>()).add(opponent));
  for (const { a, b } of pairs) {
    note(a, b);
    note(b, a);
  }
  return opponents;
}

/**
 * Elo ratings keep their figures. Nobody was settled when they were made, so an opponent counts as settled here if
 * they had three opponents themselves. A rating that this settles is the more certain the more rounds it rests on.
 */
export async function settleStoredRatings(db: Database): Promise<void> {
  const opponents = await readOpponents(db);
  const isRegular = (id: string) => (opponents.get(id)?.size ?? 0) >= OPPONENTS;
  const players = await db
    .selectFrom('players')
    .select(['id', 'rounds'])
    .where('rounds', '>=', OPPONENTS)
    .execute();
  for (const { id, rounds } of players) {
    const met = [...(opponents.get(id) ?? [])].filter(isRegular).sort().slice(0, OPPONENTS);
    if (met.length < OPPONENTS) continue;
    const deviation = Math.max(60, 250 / Math.sqrt(1 + rounds / 8));
    await db
      .updateTable('players')
      .set({ deviation, met: met.join(' '), settled: 1 })
      .where('id', '=', id)
      .execute();
  }
}
