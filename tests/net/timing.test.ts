import { expect, test } from 'vitest';
import { ServerClock } from '../../src/net/server-clock.ts';
import { press, Simulation } from '../server/simulation.ts';

test('the clock trusts its quickest ping, and a lopsided one cannot put it far ahead', () => {
  const clock = new ServerClock();
  clock.reset(4000, 0);
  clock.handlePong(0, 8000, 3000);
  expect(clock.toLocal(5000)).toBe(-100);
  clock.handlePong(4000, 9010, 4020);
  clock.handlePong(5000, 10_010, 5900);
  expect(clock.toLocal(5000)).toBe(0);
});

test('the clock catches up at the first ping after the machine has slept', () => {
  const clock = new ServerClock();
  clock.handlePong(0, 1, 2);
  clock.handlePong(1000, 61_020, 1040);
  expect(clock.toLocal(61_020)).toBe(1020);
});

test('a command reaches the server within 50 ms', () => {
  const sim = new Simulation();
  const [a] = sim.start(2);
  for (let n = 1; n <= 20; n++) {
    press(a.own, 'cw');
    sim.until(() => sim.logs[0].length === n, 50);
    sim.pass((n % 4) * 10);
  }
  expect(sim.logs[0]).toEqual(a.own.log);
});

test("the jitter buffer keeps an opponent's even rhythm more even than the network does", () => {
  const sim = new Simulation();
  const [a, b] = sim.start(2, { delay: 50, jitter: 100 });
  const [arrived, shown] = [[], []];
  for (let step = 0; step < 1500; step++) {
    if (step % 10 === 0) press(a.own, 'cw');
    sim.pass(10);
    const { queued, played } = b.client.round.counts;
    while (arrived.length < queued) arrived.push(sim.now);
    while (shown.length < played) shown.push(sim.now);
  }
  const unevenness = (times) =>
    times.slice(21).reduce((sum, time, n) => sum + Math.abs(time - times[n + 20] - 100), 0);
  expect(shown.length).toBeGreaterThan(140);
  expect(unevenness(shown)).toBeLessThan(unevenness(arrived) / 2);
});
