import { expect, onTestFinished, test, vi } from 'vitest';
import { dialUnattended } from '../../src/screens/watch/unattended-dial.ts';

test.each([
  ['version', 60_000, ['unregister', 'reload']],
  ['version', 1000, []],
  ['noRoom', 60_000, []],
])('refused for %s at an age of %i ms, a page does %j', async (fault, age, expected) => {
  const done = [];
  const registration = { unregister: async () => done.push('unregister') };
  vi.stubGlobal('navigator', { serviceWorker: { getRegistration: async () => registration } });
  vi.stubGlobal('location', { reload: () => done.push('reload') });
  vi.stubGlobal('fetch', async () => Response.json({ fault }, { status: 409 }));
  const clock = vi.spyOn(performance, 'now').mockReturnValue(age);
  onTestFinished(() => {
    vi.unstubAllGlobals();
    clock.mockRestore();
  });
  const dial = dialUnattended('http://127.0.0.1/');
  const closedFor = await new Promise((closed) => dial({ type: 'watch', key: 'KEY' }, { closed }));
  await new Promise(setImmediate);
  expect([closedFor, done]).toEqual([fault, expected]);
});
