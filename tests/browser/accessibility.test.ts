import { expect, onTestFinished } from 'vitest';
import { serveCli } from '../server/cli-process.ts';
import { playRanked } from '../server/ranked-player.ts';
import { violations } from '../support/axe.ts';
import { action, NO_COUNTDOWN, test, untilPhase, uploadBy, visit } from '../support/browser.ts';
import { tap } from '../support/hands.ts';
import { WARP } from '../support/kiosk.ts';
import { playHintedMove, solveByHints } from '../support/puzzle.ts';

const route = (hash) => (page) => visit(page, hash);
const click = (name) => (page) => action(page, name).click();
const press = (keys) => async (page) => {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
};
const height = (height) => (page) => page.setViewportSize({ width: 640, height });
const playing = (page) => untilPhase(page, 'playing');
// Under WARP the presses are stamped as they arrive, so a turn between two drops tells them from a bouncing switch.
const topOut = (page) => tap(page, Array(30).fill(['cw', 'hard']).flat());
const scrolled = (page) =>
  expect.poll(() => page.evaluate('document.activeElement.scrollTop')).toBeGreaterThan(0);
const holdEnter = (page) => page.keyboard.down('Enter');
const releaseEnter = (page) => page.keyboard.up('Enter');
const tabTo = (name) => (page) => page.click(`[data-tab=${name}]`);
const upload = (name, file, text) => (page) => uploadBy(page, name, file, text);
const finishLesson = async (page) => {
  for (let round = 1; round <= 5; round++) {
    await page.waitForSelector(`[data-stat=round][data-value="${round}"]`);
    await playHintedMove(page);
  }
};
const PIN = 'Digit2 Digit5 Digit8 Digit0';

/** What shows that a menu is open, and the way to it from the one before. */
const MENUS = [
  ['.title:has(.lesson-offer)'],
  ['.settings', route('#/settings')],
  ['.no-records', route('#/records')],
  ['.pause:has(.scrolls[tabindex]) .primary:focus', height(200), route('#/marathon'), playing, press('KeyP')],
  ['.pause .scrolls:focus', press('ArrowDown ArrowDown'), scrolled],
  ['.results .primary:focus', height(400), press('KeyP'), playing, topOut],
  ['.transport', click('watch-replay')],
  ['.history:has(.well-picture rect)', route('#/replay')],
  ['.review-panel:has([data-reason]) [data-stat=cards]', click('review')],
  ['.deck [data-card]', click('deck')],
  ['[data-stat=best]', route('#/records'), (page) => page.click('[data-tab=marathon]')],
  ['.practice-tools.open', route('#/practice'), click('tools')],
  ['.share-puzzle [data-solvable]', click('make-puzzle')],
  ['.learn', route('#/learn')],
  ['.learn-fumen', click('learn/fumen')],
  ['.exercise-card [data-moves]', route('#/learn/tki')],
  ['.puzzle-date', route('#/puzzle')],
  ['.sheet [data-action=start]', route('#/versus/new')],
  ['.match-results:not([inert])', click('start'), playing, topOut],
  ['.pause', route('#/jump?seed=1'), playing, press('KeyP')],
  ['.jump-runs', click('runs')],
  ['.leaderboards:has(.leaders)', route('#/leaderboards/marathon')],
  ['.online-menu', route('#/online')],
  ['.lobby', click('create-private')],
  ['.member-sheet', click('member')],
  ['.broadcast-sheet', click('close'), click('broadcast')],
  ['.queue:has(.queue-range)', route('#/queue')],
  ['.builder', route('#/broadcast')],
  ['.events-menu', route('#/events')],
  ['.new-event', click('new-event')],
  ['.event-sheet', click('create-event')],
  ['.kiosk-attract', route('#/kiosk?idle=600')],
  ['.kiosk-pin [data-key]:focus', holdEnter],
  ['.kiosk-operator', releaseEnter, press(PIN), press(PIN)],
  ['.kiosk-cards', click('close'), press('Enter')],
];

/** The sheets that follow an import, a lesson, a Journey and a puzzle. */
const SHEETS = [
  ['.touch-editor-bar', click('arrange')],
  [
    '.import-report',
    click('arranged'),
    upload('import', 'config.ttc', '{"handling":{"das":6},"video":{"zoom":1}}'),
  ],
  ['.learn-result:not([inert])', route('#/learn/first'), finishLesson],
  ['.journey-map', route('#/journey/map')],
  ['.results:not([inert]) .journey-grades', tabTo('fierce'), click('set-out'), playing, topOut],
  ['.sheet:not([inert]) [data-stat=streak]', route('#/puzzle'), solveByHints],
];

async function expectAccessible(page, menus) {
  for (const [menu, ...way] of menus) {
    for (const step of way) await step(page);
    await page.waitForSelector(menu);
    expect.soft(await violations(page), menu).toEqual([]);
    const otherTabs = await page.locator(menu).locator('[role=tab][aria-selected=false]').elementHandles();
    for (const tab of otherTabs) {
      await tab.click();
      expect.soft(await violations(page), `${menu}, ${await tab.textContent()}`).toEqual([]);
    }
  }
}

test('every menu and each of its tabs passes axe-core', async ({ open }) => {
  const server = await serveCli();
  onTestFinished(() => server.stop());
  await playRanked(server.url);
  // WARP draws no pixels, which axe cannot see anyway.
  const page = await open(`${server.url}#/?quality=low`, { init: [WARP, NO_COUNTDOWN] });
  await expectAccessible(page, MENUS);
});

test('the sheets of a player’s first steps pass axe-core', async ({ open }) => {
  await expectAccessible(await open('#/settings/general?quality=low', { init: NO_COUNTDOWN }), SHEETS);
});
