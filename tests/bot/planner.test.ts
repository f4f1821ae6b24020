import { MessageChannel } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { planMove, searchRequestFor, servePlanner, workerPlanner } from '../../src/bot/index.ts';
import { setUp } from '../game/helpers.ts';

function connect({ served = true } = {}) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  if (served) servePlanner(port2);
  return { planner: workerPlanner(port1), far: port2 };
}

test('requests sent together through a port each get the plan that they get inline', async () => {
  const requests = ['I', 'T', 'S'].map((queue) => searchRequestFor(setUp({ queue }), 5));
  expect(await Promise.all(requests.map(connect().planner))).toEqual(requests.map(planMove));
});

test('a broken request is refused, and the next is answered', async () => {
  const { planner } = connect();
  await expect(planner({})).rejects.toThrow(TypeError);
  expect((await planner(searchRequestFor(setUp(), 1))).moves.at(-1)).toBe('hard');
});

test('a port that closes fails the waiting request and all later ones', async () => {
  const { planner, far } = connect({ served: false });
  const answer = planner(searchRequestFor(setUp(), 1));
  far.close();
  await expect(answer).rejects.toThrow('worker has stopped');
  await expect(planner(searchRequestFor(setUp(), 1))).rejects.toThrow('closed');
});
