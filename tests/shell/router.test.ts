import { expect, test, vi } from 'vitest';
import { FakeTab } from '../support/fake-tab.ts';

/** A tab that has been through these addresses. */
async function tabAt(first, ...others) {
  const tab = new FakeTab(first);
  const router = await tab.load();
  for (const address of others) tab.follow(address).arrive();
  return { tab, router };
}

test('an entry keeps its name through Back, Forward and a reload, and a screen opened afresh has another', async () => {
  const { tab, router } = await tabAt('#/learn', '#/learn/first');
  const { entry } = router.route.value;
  tab.go(-1).arrive();
  expect(router.route.value.entry).not.toBe(entry);
  tab.go(1).arrive();
  expect(router.route.value.entry).toBe(entry);
  const reloaded = await tab.load();
  expect(reloaded.route.value.entry).toBe(entry);
  reloaded.go('learn/first');
  expect(reloaded.route.value.entry).not.toBe(entry);
});

test('a Back button that is pressed again before the next screen shows goes back once', async () => {
  const { tab, router } = await tabAt('#/', '#/replay', '#/replay/open', '#/retry');
  router.goBack('');
  router.goBack('');
  tab.arrive();
  router.goBack('');
  tab.arrive();
  expect(location.hash).toBe('#/replay/open');
  router.noteScreenShown();
  router.goBack('');
  tab.arrive();
  expect(location.hash).toBe('#/replay');
});

test('a screen that a link was redirected to closes to its fallback, and not to the link', async () => {
  const { tab, router } = await tabAt('#/retry');
  router.redirect('deck');
  expect(router.route.value.name).toBe('deck');
  router.goBack('learn');
  tab.arrive();
  expect(tab.entries.map(({ hash }) => hash)).toEqual(['#/deck', '#/learn']);
});

test('a guard is told Back from a link, and a move that it undoes leaves the entry as it was', async () => {
  const { tab, router } = await tabAt('#/journey/map', '#/journey/nebula');
  const { entry } = router.route.value;
  router.guardLeaving((by) => by === 'history');
  tab.go(-1).arrive();
  expect([location.hash, history.state]).toEqual(['#/journey/nebula', { followsScreen: true, entry }]);
  tab.follow('#/records').arrive();
  expect(router.route.value.name).toBe('records');
});

test("a link's options outlast a reload on a later screen, and not a new visit in that tab", async () => {
  const tab = new FakeTab('#/?theme=ember&quality=low');
  vi.stubGlobal('document', { documentElement: {} }).stubGlobal('navigator', { languages: ['en'] });
  const load = async () => {
    await tab.load();
    return new (await import('../../src/shell/preferences.ts')).Preferences();
  };
  await load();
  tab.follow('#/learn').arrive();
  expect((await load()).overrides.value).toMatchObject({ theme: 'ember', quality: 'low' });
  history.pushState(null, '', '#/');
  expect((await load()).overrides.value.theme).toBeUndefined();
});
