import { packRecording, recordingOf } from '../src/jump/recording.ts';
import { STEPS_A_SECOND } from '../src/jump/sim/rules.ts';
import { JumpRun } from '../src/jump/sim/run.ts';
import { climb, objectsIn, triggerHappy } from '../tests/jump/helpers.ts';
import { quantile, report } from './report.ts';

const MINUTE = 60 * STEPS_A_SECOND;

/** For each minute: CPU microseconds a step, the most objects, and the heap after it in megabytes. */
function climbForAnHour(seed) {
  const run = new JumpRun(seed, false);
  const driver = triggerHappy();
  const minutes = Array.from({ length: 60 }, (_, minute) => {
    let objects = 0;
    const start = process.cpuUsage();
    while (run.world.step < (minute + 1) * MINUTE) {
      if (run.world.end) throw new Error(`The autopilot's run ended in minute ${minute + 1}`);
      run.playTo(run.world.step + 2, driver);
      run.events.length = 0;
      objects = Math.max(objects, objectsIn(run.world));
    }
    const { user, system } = process.cpuUsage(start);
    if (minute === 0 || minute === 59) globalThis.gc();
    return { micros: (user + system) / MINUTE, objects, heap: process.memoryUsage().heapUsed / 1e6 };
  });
  return { minutes, score: run.world.score };
}

// The first hour warms the compiler up, which would otherwise flatter the end of the second.
climbForAnHour(1);
const { minutes, score } = climbForAnHour(1);
const [first, last] = [minutes.slice(0, 10), minutes.slice(-10)];
const micros = (span) =>
  quantile(
    span.map((minute) => minute.micros),
    0.5,
  );
report('Jump: height after an hour of climbing and shooting', score, 'points');
report('Jump: most objects in the first minute', minutes[0].objects);
report('Jump: most objects in the last minute', minutes[59].objects, '', { atMost: minutes[0].objects });
report('Jump: a step with the autopilot, first ten minutes', micros(first), 'µs');
report('Jump: a step with the autopilot, last ten minutes', micros(last), 'µs', {
  atMost: micros(first) * 1.5,
});
report('Jump: heap growth over the hour', minutes[59].heap - minutes[0].heap, 'MB', { atMost: 0.5 });

const runs = Array.from({ length: 200 }, (_, seed) => climb(seed, 50_000, undefined, seed === 0));
const finished = runs.filter(({ world }) => world.score >= 50_000);
report('Jump: seeds of 200 climbed to 50,000, with boosts', finished.length, '', { atLeast: 200 });
report('Jump: the recording of one such climb', packRecording(recordingOf(runs[0])).length, 'bytes');
