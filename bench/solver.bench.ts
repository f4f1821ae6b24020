// The perfect-clear solver, and the daily puzzle. Times are the CPU time of the whole process, compiler and collector included.
import { reachablePlacements } from '../src/bot/index.ts';
import { dailyPuzzle, readDay } from '../src/coach/puzzles/index.ts';
import { findPerfectClear, perfectClearChance } from '../src/coach/solver/index.ts';
import {
  addBag,
  clearFullRows,
  createRandom,
  createWell,
  place,
  randomBelow,
  shapeOf,
} from '../src/game/index.ts';
import { MAX_NODES } from '../src/screens/practice/clear-finder.ts';
import { quantile, report } from './report.ts';

const GAMES = 40;
const maxNodes = MAX_NODES.hint;

function timed(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

function bagsOf(seed) {
  const queue = [];
  for (const random = createRandom(seed); queue.length < 21; ) addBag(random, queue);
  return queue;
}

// This comes first, so that it pays for a cold start.
const { masks } = createWell(['GG........', 'GG........', 'GGGGG.....', 'GGGGGGG...']);
const bag = timed(() => perfectClearChance({ masks, queue: [], halfTurns: false }));
report('Solvable orders of a bag, of 5,040', bag.result.solvable, '', { atLeast: 4742, atMost: 4742 });
report('  time, from a cold start', bag.ms / 1000, 's', { atMost: 1.25 });

function reportHints(name, requests, target) {
  const runs = requests.map((request) => timed(() => findPerfectClear({ ...request, maxNodes })));
  const times = runs.map(({ ms }) => ms);
  const found = runs.filter(({ result }) => result.clear).length;
  const gaveUp = runs.filter(({ result }) => result.gaveUp).length;
  report(`${name}: median`, quantile(times, 0.5), 'ms', target);
  report(`  slowest (${found} of ${runs.length} found, ${gaveUp} given up)`, quantile(times, 1), 'ms');
}

/** The well after the first pieces of a clear. Its own queue goes on, or else another game's. */
function midway(seed, placed, sameQueue) {
  const queue = bagsOf(seed);
  const well = createWell();
  const { clear } = findPerfectClear({ masks: [], queue, rows: 4 });
  let hold = null;
  for (const { holds, piece } of clear.steps.slice(0, placed)) {
    if (holds) [hold] = queue.splice(0, 1, ...(hold ? [hold] : []));
    queue.shift();
    place(well, piece);
    clearFullRows(well);
  }
  return { masks: well.masks, hold, queue: sameQueue ? queue : bagsOf(seed + GAMES) };
}

/** One to six pieces that were put anywhere within five rows, overhangs and all. */
function ragged(seed) {
  const [queue, well, random] = [bagsOf(seed), createWell(), createRandom(seed)];
  for (const type of queue.splice(0, 1 + (seed % 6))) {
    const low = reachablePlacements(well.masks, type).filter(({ piece }) => piece.y + shapeOf(piece).top < 5);
    place(well, low[randomBelow(random, low.length)].piece);
    clearFullRows(well);
  }
  return { masks: well.masks, queue };
}

const seeds = Array.from({ length: GAMES }, (_, seed) => seed);
const seen = seeds
  .map((seed) => midway(seed, 4, false))
  .map((at) => ({ ...at, queue: at.queue.slice(0, 7) }));
reportHints('A hint from six previews', seen, { atMost: 50 });
const empty = seeds.map((seed) => ({ masks: [], queue: bagsOf(seed) }));
reportHints('A hint in an empty well', empty, { atMost: 50 });
const astray = seeds.map((seed) => midway(seed, 1 + (seed % 8), false));
reportHints('A hint after 1 to 8 pieces, up to 6 rows', astray, { atMost: 50 });
reportHints('A hint on a ragged stack', seeds.map(ragged), { atMost: 50 });
reportHints(
  'Six rows from an empty well',
  empty.map((request) => ({ ...request, rows: 6 })),
);

const opening = bagsOf(0);
const chance = timed(() =>
  perfectClearChance({
    masks: [],
    queue: opening.slice(0, 6),
    bag: [opening[6]],
    maxNodes: MAX_NODES.chance,
  }),
);
report(
  `The chance in an empty well (${chance.result.tried} of ${chance.result.orders} orders)`,
  chance.ms,
  'ms',
);

const days = Array.from({ length: 365 }, (_, n) => timed(() => dailyPuzzle(readDay('2028-01-01') + n)).ms);
report('Making a daily puzzle: median', quantile(days, 0.5), 'ms');
report('  slowest of a year', quantile(days, 1), 'ms');
