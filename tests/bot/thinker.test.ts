import { MessageChannel } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { questionFor, serveThinker, think, workerThinker } from '../../src/bot/index.ts';
import { setUp } from '../game/helpers.ts';

function connect({ served = true } = {}) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  if (served) serveThinker(port2);
  return { thinker: workerThinker(port1), far: port2 };
}

test('questions sent together through a port each get the plan that they get inline', async () => {
  const questions = ['I', 'T', 'S'].map((queue) => questionFor(setUp({ queue }), 5));
  expect(await Promise.all(questions.map(connect().thinker))).toEqual(questions.map(think));
});

test('a broken question is refused, and the next is answered', async () => {
  const { thinker } = connect();
  await expect(thinker({})).rejects.toThrow('The bot could not think');
  expect((await thinker(questionFor(setUp(), 1))).moves.at(-1)).toBe('hard');
});

test('a port that closes fails the waiting question and all later ones', async () => {
  const { thinker, far } = connect({ served: false });
  const answer = thinker(questionFor(setUp(), 1));
  far.close();
  await expect(answer).rejects.toThrow('worker has stopped');
  await expect(thinker(questionFor(setUp(), 1))).rejects.toThrow('worker has stopped');
});
