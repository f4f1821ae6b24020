import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { checksumsOf } from '../pages/checksums/checksums.ts';
import { test } from '../support/browser.ts';
import { buildTestPage, serveFolder } from '../support/chromium.ts';
import { firefoxPath, NO_FIREFOX, openInFirefox } from '../support/firefox.ts';

const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const recordings = {
  replays: ['sprint', 'practice', 'versus'].map((name) => fixture(`replays/${name}-v1`)),
  jump: JSON.parse(fixture('jump-runs-v1')).runs[0].recording,
};
const inNode = checksumsOf(recordings);
const folder = await buildTestPage('tests/pages/checksums');

/** Serves the page, and gives what `show(url)` makes a browser post back from it. */
function postedFrom(show) {
  return new Promise((done, fail) => {
    const answer = (request, response) => {
      if (request.url === '/recordings') return response.end(JSON.stringify(recordings));
      if (request.url !== '/checksums') return response.writeHead(404).end();
      json(request)
        .then(done, fail)
        .then(() => response.end());
    };
    serveFolder(folder, answer)
      .then((site) => {
        onTestFinished(() => site.close());
        return show(site.url);
      })
      .catch(fail);
  });
}

test('the recordings are long enough for browsers to drift apart', () => {
  expect(new Set(inNode.wells.flat()).size).toBeGreaterThan(300);
  expect(new Set(inNode.jump).size).toBeGreaterThan(200);
});

test('recorded games give the same checksums in Chromium as in Node', async ({ open }) => {
  expect(await postedFrom(open)).toEqual(inNode);
});

test('recorded games give the same checksums in Firefox as in Node', async ({ skip }) => {
  if (!firefoxPath) skip(NO_FIREFOX);
  const posted = await postedFrom((url) => {
    const firefox = openInFirefox(url);
    onTestFinished(firefox.close);
    return firefox.failure;
  });
  expect(posted).toEqual(inNode);
});
