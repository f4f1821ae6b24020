// The scene's cost beside the first release's, in turns within one run. Arguments: the themes, and `mesa` to draw with Mesa.
import { THEMES } from '../src/scene/themes.ts';
import { CLIENT_DIR, launchBrowser, launchOnMesa, serveFolder } from '../tests/support/chromium.ts';
import { planGame, tap } from '../tests/support/hands.ts';
import { METER } from '../tests/support/meter.ts';
import { UNPAINTED } from '../tests/support/painting.ts';
import { releaseClient } from './release.ts';
import { quantile, report } from './report.ts';

const named = process.argv.slice(2).filter((word) => word !== 'mesa');
const themes = named.length > 0 ? named : THEMES.map(({ id }) => id);
const sites = { release: await serveFolder(releaseClient()), today: await serveFolder(CLIENT_DIR) };
const browser = await (process.argv.includes('mesa') ? launchOnMesa() : launchBrowser());
const { turns } = planGame({ mode: 'marathon', seed: 1 }, { pieces: 60 });
const SHORT_COUNTDOWN = `localStorage['stackglow.settings'] = '{"format":"stackglow-settings","version":1,"rules":{"countdown":1000},"sound":{"master":0}}'`;

/** Plays the same pieces at about three a second, and gives the frames after the first `warmUp` of them. */
async function framesOf(site, { theme, quality, painted, warmUp, pieces }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  for (const script of [UNPAINTED, METER, SHORT_COUNTDOWN, `window.painting = ${painted}`])
    await page.addInitScript(script);
  await page.goto(`${site.url}#/?quality=${quality}&theme=${theme}`);
  if (site === sites.today) await page.waitForSelector(`html[data-world=${theme}]`, { state: 'attached' });
  await page.evaluate(() => location.assign('#/marathon?seed=1'));
  await page.waitForSelector('html[data-phase=playing]', { state: 'attached' });
  for (const [n, moves] of turns.slice(0, warmUp + pieces).entries()) {
    if (n === warmUp) await page.evaluate('meter.frames = []; meter.links = 0');
    await tap(page, moves);
    await page.waitForTimeout(300);
  }
  const { frames, links } = await page.evaluate('meter');
  await page.context().close();
  return { frames, links };
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const frameTime = ({ frames }) => (frames.at(-1).time - frames[0].time) / (frames.length - 1);
const scriptTime = ({ frames }) => mean(frames.map(({ script }) => script));

try {
  let links = 0;
  const ratios = [];
  for (const theme of themes) {
    const game = { theme, quality: 'low', painted: true, warmUp: 3, pieces: 14 };
    const [release, today] = [await framesOf(sites.release, game), await framesOf(sites.today, game)];
    const ratio = frameTime(today) / frameTime(release);
    const times = `${frameTime(today).toFixed(0)} ms against ${frameTime(release).toFixed(0)}`;
    report(`A frame of ${theme} at low, ${times}`, ratio, 'times', { atMost: 1.25 });
    ratios.push(ratio);
    links += today.links;
  }
  report('The median of those', quantile(ratios, 0.5), 'times', { atMost: 1.25 });

  // With no pixels to fill, frames come at the display's rate, as they would on a GPU.
  for (const quality of ['low', 'high']) {
    const game = { theme: themes[0], quality, painted: false, warmUp: 30, pieces: 30 };
    const [release, today] = [await framesOf(sites.release, game), await framesOf(sites.today, game)];
    const times = `${scriptTime(today).toFixed(2)} ms against ${scriptTime(release).toFixed(2)}`;
    report(`Mean script a frame at ${quality}, ${times}`, scriptTime(today) / scriptTime(release), 'times', {
      atMost: 1.5,
    });
    report(`Most draw calls at ${quality}`, Math.max(...today.frames.map(({ draws }) => draws)), '', {
      atMost: 80,
    });
    report(`Most triangles at ${quality}`, Math.max(...today.frames.map(({ triangles }) => triangles)), '', {
      atMost: 400_000,
    });
    links += today.links;
  }
  report('Shaders linked during play', links, '', { atMost: 0 });
} finally {
  await browser.close();
  for (const site of Object.values(sites)) site.close();
}
