import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { serveForTest } from '../server/live-client.ts';
import { playRanked } from '../server/ranked-player.ts';
import { violations } from '../support/axe.ts';
import {
  action,
  alerts,
  downloadBy,
  expectBriefly,
  NO_COUNTDOWN,
  test,
  untilPhase,
  uploadBy,
  visit,
} from '../support/browser.ts';
import { tap } from '../support/hands.ts';

const HOSTILE = '<img src=x> 玩家';
const COUNT_VIOLATIONS = `blocked = [];
  addEventListener('securitypolicyviolation', (event) => blocked.push(event.violatedDirective + ' ' + event.blockedURI))`;

async function topOut(page) {
  await untilPhase(page, 'playing');
  await tap(page, Array(20).fill('hard'));
  await untilPhase(page, 'over');
  return page.locator('[data-verdict]').getAttribute('data-verdict');
}

/** On a busy machine a stalled page can fall behind the server, which is rightly refused. */
async function topOutOnTime(page) {
  for (let tries = 0; tries < 5; tries++) {
    const verdict = await topOut(page);
    if (verdict !== 'late' && verdict !== 'slowed') return verdict;
    await action(page, 'restart').click();
  }
}

test('a ranked run reaches the board, where it is watched and raced, and a pause or a cut is kept only here', async ({
  open,
}) => {
  const server = await serveForTest();
  await playRanked(server.url, HOSTILE);
  const page = await open(`${server.url}#/leaderboards/marathon?quality=low`, {
    init: [NO_COUNTDOWN, COUNT_VIOLATIONS],
  });
  expect(await page.locator('[data-rank="1"] bdi').textContent()).toBe(HOSTILE);

  await action(page, 'race').click();
  await expect
    .poll(() => page.locator('[data-player]').allTextContents())
    .toContainEqual(expect.stringContaining(HOSTILE));
  expect(await topOutOnTime(page)).toBe('verified');
  await page.waitForSelector('.results:not([inert])');
  expect(await violations(page)).toEqual([]);
  const rank = await page.locator('[data-stat=rank-all]').getAttribute('data-value');
  const score = await page.locator('.results [data-stat=score]').getAttribute('data-value');
  await action(page, 'leaderboard').click();
  expect(await page.locator('tr.own').getAttribute('data-rank')).toBe(rank);
  expect(await page.locator('tr.own .mark').textContent()).toBe(score);
  await page.locator('tr.own [data-action=watch-replay]').click();
  expect(JSON.parse(await downloadBy(page, 'save-replay')).rounds[0].setup.mode).toBe('marathon');

  await visit(page, '#/ranked/marathon');
  await page.locator('[data-ranked]').waitFor();
  await untilPhase(page, 'playing');
  await tap(page, 'hard');
  await expectBriefly(page, '.notice', 'Your last run counts', () => page.keyboard.press('Escape'));

  await visit(page, '#/ranked/marathon');
  await page.locator('[data-ranked]').waitFor();
  await untilPhase(page, 'playing');
  await tap(page, 'KeyP');
  await action(page, 'resume').click();
  expect(await page.locator('[data-ranked]').getAttribute('data-ranked')).toBe('false');
  expect(await topOut(page)).toMatch(/paused|late/);

  await action(page, 'restart').click();
  await untilPhase(page, 'playing');
  await server.stop('SIGKILL');
  await page.locator('[data-ranked=false]').waitFor();
  expect(await topOut(page)).toMatch(/lost|late/);
  expect(await alerts(page)).toContain('It is kept in your records');
  await visit(page, '#/replay');
  await expect.poll(() => page.locator('[data-record]').count()).toBeGreaterThanOrEqual(3);
  expect(await page.evaluate('blocked')).toEqual([]);
});

test('with no server the boards explain, and a player is exported and replaced only on a second press', async ({
  open,
}) => {
  const page = await open('#/leaderboards?quality=low');
  await expect.poll(() => alerts(page)).toContain('need a Stackglow server');
  await page.locator('[data-tab=player]').click();
  const first = await downloadBy(page, 'export-player');
  const other = readFileSync('tests/fixtures/player-v1.json', 'utf8').trim();
  await uploadBy(page, 'import-player', 'player.json', other);
  await action(page, 'confirm-player').waitFor();
  expect(await downloadBy(page, 'export-player')).toBe(first);
  await action(page, 'confirm-player').click();
  await page.reload();
  expect(await downloadBy(page, 'export-player')).toBe(other);

  await visit(page, '#/ranked/sprint');
  await expect.poll(() => alerts(page)).toContain('No game server answers');
  await action(page, 'play-unranked').click();
  await untilPhase(page, 'countdown');
});
