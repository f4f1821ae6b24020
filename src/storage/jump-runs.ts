import * as v from 'valibot';
import { MAX_DATE, wholeNumber } from '../game/index.ts';
import type { OnStorageError } from './errors.ts';
import { jsonFormat } from './json-format.ts';
import { LocalItem } from './local-item.ts';

export const JUMP_RUNS_KEY = 'stackglow.jump';
/** The history is the highest runs and the latest ones. */
const KEPT = { highest: 10, latest: 40 };
/** Characters of recordings, which share the browser's few megabytes with the settings. */
const RECORDING_BUDGET = 1_000_000;

const RunSchema = v.object({
  date: wholeNumber(0, MAX_DATE),
  seed: wholeNumber(0),
  score: wholeNumber(0),
  /** Milliseconds. */
  time: wholeNumber(0),
  /** Null once newer recordings have needed its space. */
  recording: v.nullable(v.string()),
});
export type StoredRun = v.InferOutput<typeof RunSchema>;

const RUNS_FORMAT = jsonFormat<StoredRun[]>({
  name: 'stackglow-jump-runs',
  version: 1,
  maxBytes: 5_000_000,
  schema: v.array(RunSchema),
  field: 'runs',
  fresh: () => [],
});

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

export function storedJumpRuns(onError: OnStorageError, storage?: () => Storage): LocalItem<StoredRun[]> {
  return new LocalItem(JUMP_RUNS_KEY, RUNS_FORMAT, onError, storage);
}

/** The runs of both lists that the history has room for. */
export function joinJumpRuns(own: StoredRun[], other: StoredRun[]): StoredRun[] {
  return prune([...other, ...own]);
}

/** Jump's earlier runs, newest first. */
export class JumpHistory {
  private readonly item: LocalItem<StoredRun[]>;
  /** This page's runs. localStorage has no transactions, so another tab may write over them. */
  private own: StoredRun[] = [];

  constructor(onError: OnStorageError, storage?: () => Storage) {
    this.item = storedJumpRuns(onError, storage);
  }

  add(run: StoredRun): StoredRun[] {
    this.own.push(run);
    return this.runs();
  }

  /** Reads the runs, and puts back any of this page's that are missing. Call it when another tab has written. */
  runs(): StoredRun[] {
    const stored = this.item.load();
    const runs = joinJumpRuns(stored, this.own);
    const storedIds = new Set(stored.map(idOf));
    const ownIds = new Set(this.own.map(idOf));
    this.own = runs.filter((run) => ownIds.has(idOf(run)));
    if (this.own.some((run) => !storedIds.has(idOf(run)))) this.item.save(runs);
    return runs;
  }
}
