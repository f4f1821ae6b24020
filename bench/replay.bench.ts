import { Bot, planMove } from '../src/bot/index.ts';
import {
  createRandom,
  createReplay,
  packReplay,
  RULE_SETS,
  Run,
  randomBelow,
  readReplay,
  recordRound,
  SeekableTape,
  writeReplay,
} from '../src/game/index.ts';
import { playLikeAPerson } from '../tests/support/human.ts';
import { quantile, report } from './report.ts';

const HOUR = 3_600_000;
const ADDRESS = 'http://192.168.100.100:45454/#/replay?data=';
const replayOf = (run) => createReplay([''], [recordRound([run])], Date.now());

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

for (const [name, style] of [
  ['fast', { keyMs: 60 }],
  ['slow, soft dropping half its pieces', { keyMs: 600, softDrops: 0.5 }],
]) {
  const runs = Array.from({ length: 20 }, (_, seed) => playLikeAPerson({ mode: 'sprint', seed }, style));
  const finished = runs.filter((run) => run.game.end === 'goal');
  const lengths = finished.map((run) => (ADDRESS + packReplay(replayOf(run))).length);
  report(`Longest link of ${finished.length} sprints, ${name}`, quantile(lengths, 1), 'bytes', {
    atMost: 2000,
  });
}

const run = new Run({ mode: 'marathon', rules: RULE_SETS.steady, seed: 1 });
const bot = new Bot(run, { level: 8, seed: 1, planner: planMove, nodes: 400, piecesPerSecond: 3 });
for (let time = 0; time <= HOUR; time += 1000) {
  bot.update(time);
  run.events.length = 0;
}
report("Length of the hour's game", run.game.time / 60_000, 'min', { atLeast: 60 });
report('Its pieces', run.game.pieces);
const file = Buffer.from(writeReplay(replayOf(run)));
report('Its file', file.length / 1000, 'kB');
let tape = null;
const opening = timed(() => {
  const [{ setup, wells }] = readReplay(file).rounds;
  tape = new SeekableTape(setup, wells[0]);
});
report('Reading, verifying and indexing it', opening, 'ms');
const random = createRandom(1);
const seeks = Array.from({ length: 1000 }, () => timed(() => tape.seek(randomBelow(random, HOUR))));
report('A seek, median of 1,000', quantile(seeks, 0.5), 'ms');
report('A seek, slowest', quantile(seeks, 1), 'ms', { atMost: 1000 / 60 });
