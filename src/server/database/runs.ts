import { DAY_MS, MODES, type SoloMode } from '../../game/index.ts';
import { type Page, PERIODS, type Period, type Placing, type RunRow } from '../../net/index.ts';
import { Refusal } from '../refusal.ts';
import { refuseBarred } from './bars.ts';
import { ENTRY_ID } from './entry-id.ts';
import { pageOf, spanOf } from './paging.ts';
import { type Player, savePlayer, tagOf } from './players.ts';
import { saveReplay } from './replays.ts';
import type { Database, Tables, Transaction } from './tables.ts';

/** 1970 began on a Thursday. */
const FIRST_MONDAY = 4 * DAY_MS;

export interface FinishedRun extends Omit<Tables['runs'], 'player' | 'mark'> {
  player: Player;
  replay: string;
}

export interface Board {
  mode: SoloMode;
  period: Period;
  since: number;
}

/** The board on which a run of this date stands. */
export function boardAt(mode: SoloMode, period: Period, date: number): Board {
  const into = { today: date % DAY_MS, week: (date - FIRST_MONDAY) % (7 * DAY_MS), all: date };
  return { mode, period, since: date - into[period] };
}

export function bestIdOf({ mode, period }: Board, player: string): string {
  return `${player}/${mode}/${period}`;
}

export function bestOf(board: Board, { id, player, mark, date }: Tables['runs']): Tables['bests'] {
  return { id: bestIdOf(board, player), ...board, mark, date, player, run: id };
}

function bestsOn(db: Database, { mode, period, since }: Board) {
  return db
    .selectFrom('bests')
    .where('mode', '=', mode)
    .where('period', '=', period)
    .where('since', '=', since);
}

/** Of two runs with equal marks, the earlier one ranks higher. */
async function rankOf(db: Database, best: Tables['bests']): Promise<number> {
  const { ahead } = await bestsOn(db, best)
    .select(({ fn }) => fn.countAll<number>().as('ahead'))
    .where(({ eb, refTuple, tuple }) =>
      eb(refTuple('mark', 'date', 'run'), '<', tuple(best.mark, best.date, best.run)),
    )
    .executeTakeFirstOrThrow();
  return ahead + 1;
}

/** Makes a run its player's best on a board, unless they have a better one there or a later period has begun. */
async function saveIfBest(db: Database, best: Tables['bests']): Promise<void> {
  await db
    .insertInto('bests')
    .values(best)
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet(best)
        .where(({ eb, or, and }) =>
          or([
            eb('bests.since', '<', best.since),
            and([eb('bests.since', '=', best.since), eb('bests.mark', '>', best.mark)]),
          ]),
        ),
    )
    .execute();
}

/** A run's rank on each board where it is its player's best. */
async function placingOf(db: Database, { id, player, mode, date }: Tables['runs']): Promise<Placing> {
  const ids = PERIODS.map((period) => bestIdOf(boardAt(mode, period, date), player));
  const bests = await db
    .selectFrom('bests')
    .selectAll()
    .where('id', 'in', ids)
    .where('run', '=', id)
    .execute();
  const ranks: Placing['ranks'] = {};
  for (const best of bests) ranks[best.period] = await rankOf(db, best);
  return { id, ranks };
}

/** Saving a run a second time changes nothing, so a commit whose answer was lost can be tried again. */
export async function saveRun(
  db: Transaction,
  { player, replay, ...figures }: FinishedRun,
): Promise<Placing> {
  const mark = MODES[figures.mode].rankedBy === 'time' ? figures.time : 0 - figures.score;
  const run = { ...figures, player: player.id, mark };
  await refuseBarred(db, { name: player.name, player: player.id });
  await savePlayer(db, player);
  await db
    .insertInto('runs')
    .values(run)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await saveReplay(db, run.id, replay);
  for (const period of PERIODS) await saveIfBest(db, bestOf(boardAt(run.mode, period, run.date), run));
  return placingOf(db, run);
}

/** Tells a player whose verdict never arrived whether the run is stored, and where it stands. */
export async function readPlacing(db: Database, id: string): Promise<Placing> {
  const query = db.selectFrom('runs').selectAll().where('id', '=', id);
  const run = ENTRY_ID.test(id) ? await query.executeTakeFirst() : undefined;
  if (!run) throw new Refusal('noEntry', 'No run has this id');
  return placingOf(db, run);
}

/** The rows of these runs, in their order. */
async function rowsOf(db: Database, ids: string[], firstRank: number): Promise<RunRow[]> {
  if (ids.length === 0) return [];
  const runs = await db
    .selectFrom('runs')
    .innerJoin('players', 'players.id', 'runs.player')
    .select(['runs.id', 'player', 'name', 'date', 'time', 'score', 'lines', 'pieces'])
    .where('runs.id', 'in', ids)
    .execute();
  return runs
    .map(({ player, ...run }) => ({ rank: firstRank + ids.indexOf(run.id), tag: tagOf(player), ...run }))
    .sort((a, b) => a.rank - b.rank);
}

async function ownRow(db: Database, board: Board, player: string): Promise<RunRow | undefined> {
  const best = await db
    .selectFrom('bests')
    .selectAll()
    .where('id', '=', bestIdOf(board, player))
    .executeTakeFirst();
  if (best?.since === board.since) return (await rowsOf(db, [best.run], await rankOf(db, best)))[0];
}

/** Each player's best on a board. The page's ids come from the index alone, which keeps a late page fast. */
export async function readBoard(
  db: Database,
  board: Board,
  page: number,
  asker: string | null,
): Promise<Page<RunRow>> {
  const { offset, limit } = spanOf(page);
  const inOrder = bestsOn(db, board).select('run').orderBy('mark').orderBy('date').orderBy('run');
  const ids = (await inOrder.limit(limit).offset(offset).execute()).map(({ run }) => run);
  const own = asker ? await ownRow(db, board, asker) : null;
  return pageOf(await rowsOf(db, ids, offset + 1), own ?? null);
}
