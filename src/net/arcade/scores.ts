import * as v from 'valibot';
import { MAX_DATE, MODES, wholeNumber, writeJson } from '../../game/index.ts';
import { KIOSK_MODES, type KioskMode } from './modes.ts';

export const SCORE_VERSION = 1;
export const TABLE_ROWS = 10;
export const INITIALS_LENGTH = 3;
/** What a score is kept under until its player has entered initials. */
export const NO_NAME = '-'.repeat(INITIALS_LENGTH);

export const ScoreSchema = v.object({
  version: v.literal(SCORE_VERSION),
  id: wholeNumber(1),
  date: wholeNumber(0, MAX_DATE),
  mode: v.picklist(KIOSK_MODES),
  name: v.pipe(v.string(), v.length(INITIALS_LENGTH)),
  /** Milliseconds in a race, and otherwise points. */
  mark: wholeNumber(1),
});
export type Score = v.InferOutput<typeof ScoreSchema>;

export function isRace(mode: KioskMode): boolean {
  return mode !== 'jump' && MODES[mode].rankedBy === 'time';
}

/** The machine's own last midnight. */
export function startOfToday(): number {
  return new Date().setHours(0, 0, 0, 0);
}

/** The scores of the day on which `date` falls, by the machine's own midnight. */
export function onDayOf<Row extends Score>(scores: readonly Row[], date: number): Row[] {
  const day = new Date(date);
  const start = day.setHours(0, 0, 0, 0);
  const end = day.setHours(24);
  return scores.filter((score) => score.date >= start && score.date < end);
}

/** Best first. A tie leaves the higher place with the earlier game. */
export function ranked<Row extends Score>(scores: readonly Row[], mode: KioskMode): Row[] {
  const direction = isRace(mode) ? 1 : -1;
  return scores
    .filter((score) => score.mode === mode)
    .sort((a, b) => direction * (a.mark - b.mark) || a.id - b.id);
}

export interface Tables<Row = Score> {
  today: Row[];
  allTime: Row[];
}

export function tablesOf<Row extends Score>(
  scores: readonly Row[],
  mode: KioskMode,
  now: number,
): Tables<Row> {
  const all = ranked(scores, mode);
  return { today: onDayOf(all, now).slice(0, TABLE_ROWS), allTime: all.slice(0, TABLE_ROWS) };
}

/** The scores that leave the day's table when `score` is added, perhaps `score` itself. An all-time best is never among them. */
export function displacedBy(scores: readonly Score[], score: Score): Score[] {
  return ranked(onDayOf([...scores, score], score.date), score.mode).slice(TABLE_ROWS);
}

/** The operator's export: every day's table of every mode, best first. */
export function writeScores(scores: readonly Score[]): string {
  const rows = KIOSK_MODES.flatMap((mode) => ranked(scores, mode)).map(({ mode, name, mark, date }) => ({
    mode,
    name,
    [isRace(mode) ? 'time' : 'score']: mark,
    date: new Date(date).toISOString(),
  }));
  return writeJson({ format: 'stackglow-kiosk-scores', version: SCORE_VERSION, scores: rows }, 2);
}
