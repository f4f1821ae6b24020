// How long the title and Records take to show a best, with a short history and with a long one.
import { readFileSync } from 'node:fs';
import { CLIENT_DIR, launchBrowser, serveFolder } from '../tests/support/chromium.ts';
import { storeFirstVersion } from '../tests/support/history.ts';
import { UNPAINTED } from '../tests/support/painting.ts';
import { quantile, report } from './report.ts';

const SIZES = [500, 50_000];
const VISITS = 11;
/** Each screen, and what shows that it has read the history. */
const SCREENS = { Records: ['#/records', '[data-record]'], Title: ['#/', '[data-action=sprint] em'] };

const sprint = JSON.parse(readFileSync('tests/fixtures/record-v1.json', 'utf8'));
const gameNumber = (n) => ({
  ...sprint,
  id: n + 1,
  date: sprint.date + n * 60_000,
  time: 30_000 + ((n * 7919) % 60_000),
});

const timeToShow = ([hash, selector]) =>
  new Promise((done) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      done(performance.now() - start);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    location.hash = hash;
  });

const site = await serveFolder(CLIENT_DIR);
const browser = await launchBrowser();

async function measure(size) {
  const page = await browser.newPage({ viewport: { width: 640, height: 400 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(UNPAINTED);
  await page.goto(`${site.url}manifest.webmanifest`);
  const records = JSON.stringify(Array.from({ length: size }, (_, n) => gameNumber(n)));
  await page.evaluate(storeFirstVersion, { records });
  await page.goto(`${site.url}#/?quality=low`);
  await page.waitForSelector(SCREENS.Title[1]);
  report(
    `The first visit with ${size} games, which indexes them`,
    await page.evaluate('performance.now()'),
    'ms',
  );
  const times = { Records: [], Title: [] };
  for (let visit = 0; visit < VISITS; visit++) {
    for (const name in SCREENS) times[name].push(await page.evaluate(timeToShow, SCREENS[name]));
  }
  await page.context().close();
  return times;
}

try {
  const [short, long] = [await measure(SIZES[0]), await measure(SIZES[1])];
  for (const name in SCREENS) {
    const [few, many] = [short, long].map((times) => quantile(times[name], 0.5));
    const label = `${name}, ${many.toFixed(0)} ms with ${SIZES[1]} games against ${few.toFixed(0)} with ${SIZES[0]}`;
    report(label, many / few, 'times', { atMost: 2 });
  }
} finally {
  await browser.close();
  site.close();
}
