// The perfect-clear solver. Times are the CPU time of the whole process, compiler and collector included.
import { findPerfectClear, perfectClearChance } from '../src/coach/index.ts';
import { addBag, clearFullRows, createRandom, createWell, place } from '../src/game/index.ts';
import { quantile, report } from './report.ts';

const GAMES = 40;
/** What Practice allows a hint. */
const maxNodes = 2_000_000;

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

const seeds = Array.from({ length: GAMES }, (_, seed) => seed);
const seen = seeds
  .map((seed) => midway(seed, 4, false))
  .map((at) => ({ ...at, queue: at.queue.slice(0, 7) }));
reportHints('A hint from six previews', seen, { atMost: 50 });
const empty = seeds.map((seed) => ({ masks: [], queue: bagsOf(seed) }));
reportHints('A hint in an empty well', empty, { atMost: 50 });
const astray = seeds.map((seed) => midway(seed, 1 + (seed % 8), false));
reportHints('A hint after 1 to 8 pieces, up to 6 rows', astray, { atMost: 50 });
reportHints(
  'Six rows from an empty well',
  empty.map((request) => ({ ...request, rows: 6 })),
);

const opening = bagsOf(0);
const chance = timed(() =>
  perfectClearChance({ masks: [], queue: opening.slice(0, 6), bag: [opening[6]], maxNodes }),
);
report(
  `The chance in an empty well (${chance.result.tried} of ${chance.result.orders} orders)`,
  chance.ms,
  'ms',
);
