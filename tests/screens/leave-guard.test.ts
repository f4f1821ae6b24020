import { expect, test } from 'vitest';
import { FakeTab } from '../support/fake-tab.ts';

test('a player who leaves a match that a link opened is not asked, and then goes back within the game', async () => {
  const tab = new FakeTab('#/room/ABCD');
  const router = await tab.load();
  const { LeaveGuard } = await import('../../src/screens/online/leave-guard.ts');
  const guard = new LeaveGuard({ round: { own: {} } }, () => true);
  guard.start();
  guard.leave('online');
  expect([router.route.value.name, guard.asking.value]).toEqual(['online', false]);
  router.goBack('');
  tab.arrive();
  expect(tab.entries.map(({ hash }) => hash)).toEqual(['#/online', '#/']);
});
