// All that a page's main thread does for a frame of play, beside the first release: from a trace, in CPU time.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../tests/support/chromium.ts';
import { tap } from '../tests/support/hands.ts';
import { openGame, turns } from './marathon-page.ts';
import { serveBothBuilds } from './release.ts';
import { mean, quantile, report } from './report.ts';

const WARM_UP_PIECES = 30;
/** Chromium's names for each kind of work. Preact renders in microtasks, which count with the work that caused them. */
const KINDS = {
  'frame callbacks': ['FireAnimationFrame'],
  'key handlers and other events': ['EventDispatch'],
  'timers, which schedule the music': ['TimerFire'],
  'style and layout': ['UpdateLayoutTree', 'Layout'],
  'paint and commit': ['PrePaint', 'Paint', 'Layerize', 'Commit'],
};

const sites = await serveBothBuilds();
const browser = await launchBrowser();

/** The main thread's events while pieces are played at about three a second, with sound and without filling pixels. */
async function trace(site, quality) {
  const page = await openGame(browser, site, { theme: 'nebula', quality, painted: false, volume: 0.8 });
  for (const [n, moves] of turns.entries()) {
    if (n === WARM_UP_PIECES)
      await browser.startTracing(page, {
        categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
      });
    await tap(page, moves);
    await sleep(300);
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await page.context().close();
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  return traceEvents
    .filter((event) => event.pid === pid && event.tid === tid && event.tdur)
    .sort((a, b) => a.ts - b.ts);
}

/** For each frame, the milliseconds of all tasks since the frame before it. */
function frameCosts(events) {
  const costs = [0];
  for (const { name, tdur } of events) {
    if (name === 'RunTask') costs[costs.length - 1] += tdur / 1000;
    // A frame's task starts before its callback, so it has already been counted.
    else if (name === 'FireAnimationFrame' && costs.at(-1) > 0) costs.push(0);
  }
  return costs.slice(1, -1);
}

try {
  for (const quality of ['low', 'high']) {
    for (const build of ['release', 'today']) {
      const events = await trace(sites[build], quality);
      const costs = frameCosts(events);
      report(`${build} at ${quality}: mean of ${costs.length} frames`, mean(costs), 'ms');
      for (const [kind, names] of Object.entries(KINDS)) {
        const microseconds = events
          .filter(({ name }) => names.includes(name))
          .reduce((sum, { tdur }) => sum + tdur, 0);
        report(`  ${kind}`, microseconds / 1000 / costs.length, 'ms');
      }
      report(
        '  99th percentile',
        quantile(costs, 0.99),
        'ms',
        build === 'today' ? { atMost: 1000 / 60 } : {},
      );
      report('  frames over a 60th of a second', costs.filter((cost) => cost > 1000 / 60).length);
    }
  }
} finally {
  await browser.close();
  sites.close();
}
