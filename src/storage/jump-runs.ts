import * as v from 'valibot';
import { checkHeader, parseJsonFile, validate, wholeNumber } from '../game/index.ts';
import type { OnStorageError } from './errors.ts';
import { type Format, LocalItem } from './local-item.ts';

export const JUMP_RUNS_KEY = 'stackglow.jump';
const FORMAT = 'stackglow-jump-runs';
const VERSION = 1;
const MAX_BYTES = 5_000_000;
/** The history is the highest runs and the latest ones. */
const KEPT = { highest: 10, latest: 40 };
/** Characters of recordings, which share the browser's few megabytes with the settings. */
const RECORDING_BUDGET = 1_000_000;

const RunSchema = v.object({
  date: wholeNumber(0, 8.64e15),
  seed: wholeNumber(0),
  score: wholeNumber(0),
  /** Milliseconds. */
  time: wholeNumber(0),
  /** Null once newer recordings have needed its space. */
  recording: v.nullable(v.string()),
});
export type StoredRun = v.InferOutput<typeof RunSchema>;

const RUNS_FORMAT: Format<StoredRun[]> = {
  fresh: () => [],
  read(bytes) {
    const data = parseJsonFile(bytes, MAX_BYTES);
    checkHeader(data, FORMAT, VERSION);
    return validate(v.object({ runs: v.array(RunSchema) }), data).runs;
  },
  write: (runs) => JSON.stringify({ format: FORMAT, version: VERSION, runs }),
};

export const idOf = (run: StoredRun) => `${run.date}-${run.seed}`;

/** A tie goes to the earlier run. */
export function highestFirst(runs: readonly StoredRun[]): StoredRun[] {
  return runs.toSorted((a, b) => b.score - a.score || a.date - b.date);
}

/**
 * Drops the runs and recordings that there is no room for, and sorts the rest newest first. Every tab gets
 * the same result from the same runs. Of two copies of a run, the later in the list counts.
 */
function prune(runs: StoredRun[]): StoredRun[] {
  const latest = [...new Map(runs.map((run) => [idOf(run), run])).values()].sort(
    (a, b) => b.date - a.date || a.seed - b.seed,
  );
  const highest = highestFirst(latest).slice(0, KEPT.highest);
  const byPriority = new Set([
    ...highest.slice(0, 1),
    ...latest.slice(0, 1),
    ...highest,
    ...latest.slice(0, KEPT.latest),
  ]);
  let room = RECORDING_BUDGET;
  const recorded = [...byPriority].filter(({ recording }) => {
    if (recording === null || recording.length > room) return false;
    room -= recording.length;
    return true;
  });
  return latest
    .filter((run) => byPriority.has(run))
    .map((run) => (recorded.includes(run) ? run : { ...run, recording: null }));
}

/** Jump's earlier runs, newest first. */
export class JumpHistory {
  private readonly item: LocalItem<StoredRun[]>;
  /** This page's runs. localStorage has no transactions, so another tab may write over them. */
  private own: StoredRun[] = [];

  constructor(onError: OnStorageError, storage?: () => Storage) {
    this.item = new LocalItem(JUMP_RUNS_KEY, RUNS_FORMAT, onError, storage);
  }

  add(run: StoredRun): StoredRun[] {
    this.own.push(run);
    return this.runs();
  }

  /** Reads the runs, and puts back any of this page's that are missing. Call it when another tab has written. */
  runs(): StoredRun[] {
    const stored = this.item.load();
    const runs = prune([...this.own, ...stored]);
    const storedIds = new Set(stored.map(idOf));
    const ownIds = new Set(this.own.map(idOf));
    this.own = runs.filter((run) => ownIds.has(idOf(run)));
    if (this.own.some((run) => !storedIds.has(idOf(run)))) this.item.save(runs);
    return runs;
  }
}
