// Plays whole Journeys with bots at human speeds, on a made-up clock, to check each difficulty's length and reach.
// `npm run bench -- journey RUNS` sets the number of seeds for each player.
import { Bot, planMove } from '../src/bot/index.ts';
import { Run } from '../src/game/index.ts';
import { courseOf, journeySetup, shortCourse } from '../src/game/rules/stages.ts';
import { Grader } from '../src/play/journey/grades.ts';
import { quantile, report } from './report.ts';

const RUNS = Number(process.argv[2] ?? 20);
const MINUTE = 60_000;
const GIVE_UP_AT = 90 * MINUTE;
const ABOUT_25 = { atLeast: 21, atMost: 29 };

/** The first player of each difficulty is the one whom it is meant for. */
const TRIALS = [
  { name: 'gentle', level: 2, piecesPerSecond: 0.5, minutes: ABOUT_25, finishes: { atLeast: 100 } },
  { name: 'gentle', level: 1, piecesPerSecond: 0.4, finishes: { atLeast: 100 } },
  { name: 'gentle', level: 4, piecesPerSecond: 1 },
  { name: 'bold', level: 4, piecesPerSecond: 1, minutes: ABOUT_25 },
  { name: 'bold', level: 3, piecesPerSecond: 0.8 },
  { name: 'bold', level: 2, piecesPerSecond: 0.5 },
  { name: 'fierce', level: 6, piecesPerSecond: 1.6, minutes: ABOUT_25 },
  { name: 'fierce', level: 3, piecesPerSecond: 0.8 },
  { name: 'kiosk', level: 2, piecesPerSecond: 0.5, minutes: { atMost: 5 } },
];

function play(course, level, piecesPerSecond, seed) {
  const run = new Run(journeySetup(course, seed));
  const bot = new Bot(run, { level, piecesPerSecond, seed, planner: planMove });
  const grader = new Grader(course);
  for (let time = 0; !run.game.end && time < GIVE_UP_AT; time += 250) {
    bot.update(time);
    for (const event of run.events.splice(0)) grader.handleEvent(event);
  }
  return { game: run.game, grades: grader.grades };
}

for (const { name, level, piecesPerSecond, minutes, finishes } of TRIALS) {
  const course = name === 'kiosk' ? shortCourse() : courseOf(name);
  const runs = Array.from({ length: RUNS }, (_, seed) => play(course, level, piecesPerSecond, seed + 1));
  const finished = runs.filter(({ game }) => game.end === 'goal');
  const median = (list, figure) => quantile(list.map(figure), 0.5);
  const grades = runs.flatMap((run) => run.grades);
  const tally = [...'SABCD'].map((grade) => `${grade} ${grades.filter((each) => each === grade).length}`);
  console.log(
    ` ${name}, by a level ${level} bot at ${piecesPerSecond} pieces a second (${tally.join(', ')})`,
  );
  report('runs finished', (100 * finished.length) / RUNS, '%', finishes);
  if (finished.length > 0)
    report(
      'median length',
      median(finished, ({ game }) => game.time / MINUTE),
      'min',
      minutes,
    );
  report(
    'median worlds finished',
    median(runs, (run) => run.grades.length),
  );
  report(
    'median rescues',
    median(runs, ({ game }) => game.rescuesUsed),
  );
}
