import { expect, test } from 'vitest';
import { Turns } from '../../src/server/hosting/turns.ts';

const ROOMS = Array.from({ length: 30 }, (_, room) => room);

/** The longest wait of any room for its turn, and the most rooms in one tick, with a timer that fires this often. */
function serve(tickMs) {
  const turns = new Turns(10);
  const servedAt = ROOMS.map(() => 1000);
  turns.due(ROOMS, 100, 1000);
  let [longestWait, mostAtOnce] = [0, 0];
  for (let now = 1000 + tickMs; now < 5000; now += tickMs) {
    const due = turns.due(ROOMS, 100, now);
    longestWait = Math.max(longestWait, now - Math.min(...servedAt));
    mostAtOnce = Math.max(mostAtOnce, due.length);
    for (const room of due) servedAt[room] = now;
  }
  return { longestWait, mostAtOnce };
}

test.each([
  [10, { longestWait: 100, mostAtOnce: 3 }],
  [14, { longestWait: 112, mostAtOnce: 6 }],
  [250, { longestWait: 250, mostAtOnce: 30 }],
])('with a tick every %i ms, a room waits at most one tick longer than its period', (tickMs, expected) => {
  expect(serve(tickMs)).toEqual(expected);
});
