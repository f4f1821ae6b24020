import * as v from 'valibot';
import {
  DIFFICULTIES,
  END_REASONS,
  type Game,
  goalOf,
  isLoss,
  MODE_NAMES,
  MODES,
  piecesPlayed,
  RULE_SET_NAMES,
  type Setup,
  wholeNumber,
} from '../game/index.ts';

export const RECORD_VERSION = 1;

/** One game of the history. Its replay is stored apart, under the same id. */
export const RecordSchema = v.object({
  version: v.literal(RECORD_VERSION),
  id: wholeNumber(1),
  date: wholeNumber(0),
  mode: v.picklist(MODE_NAMES),
  rules: v.picklist(RULE_SET_NAMES),
  goal: v.nullable(wholeNumber(1)),
  /** Only a Journey has one. */
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  /** False with a chosen seed, queue or position, or overridden rules. */
  ranked: v.boolean(),
  end: v.nullable(v.picklist(END_REASONS)),
  time: wholeNumber(0),
  score: wholeNumber(0),
  lines: wholeNumber(0),
  pieces: wholeNumber(0),
  /** The time at which each tenth line or row of the goal went. */
  splits: v.array(wholeNumber(0)),
  place: v.optional(wholeNumber(1)),
});

export type GameRecord = v.InferOutput<typeof RecordSchema>;
export type NewRecord = Omit<GameRecord, 'id'>;

/** A game with the text of its replay, outside the database and so without an id. */
export const SavedGameSchema = v.object({ record: v.omit(RecordSchema, ['id']), replay: v.string() });
export type SavedGame = v.InferOutput<typeof SavedGameSchema>;

/** Games that compete for one best. */
export type Category = Pick<GameRecord, 'mode' | 'rules' | 'goal' | 'difficulty'>;

export const SPLIT_EVERY = 10;

export function categoryOf(setup: Setup): Category {
  const { mode, rules, course } = setup;
  return { mode, rules: rules.name, goal: goalOf(setup), ...(course && { difficulty: course.difficulty }) };
}

export function sameCategory(a: Category, b: Category): boolean {
  return a.mode === b.mode && a.rules === b.rules && a.goal === b.goal && a.difficulty === b.difficulty;
}

export function recordOf(game: Game, date: number, more: Partial<NewRecord> = {}): NewRecord {
  const { end, time, score, lines } = game;
  const figures = { end, time, score, lines, pieces: piecesPlayed(game) };
  return {
    version: RECORD_VERSION,
    date,
    ...categoryOf(game.setup),
    ranked: false,
    ...figures,
    splits: [],
    ...more,
  };
}

/** The figure that a game is ranked by, or null if it can set no best. */
export function markOf(record: NewRecord): number | null {
  const { rankedBy } = MODES[record.mode];
  if (!record.ranked || record.end === null) return null;
  if (rankedBy === 'time') return isLoss(record.end) ? null : record.time;
  return rankedBy === 'score' ? record.score : null;
}

/** A tie leaves the best with the earlier game. */
export function beats(record: NewRecord, best: NewRecord | undefined): boolean {
  const mark = markOf(record);
  const bestMark = best ? markOf(best) : null;
  if (mark === null || bestMark === null) return mark !== null;
  return MODES[record.mode].rankedBy === 'time' ? mark < bestMark : mark > bestMark;
}

export function bestOf<Kept extends NewRecord>(
  records: readonly Kept[],
  category: Category,
): Kept | undefined {
  let best: Kept | undefined;
  for (const record of records) if (sameCategory(record, category) && beats(record, best)) best = record;
  return best;
}
