// Renders every piece whole, and every effect of every world, offline. `npm run bench -- audio PIECE...` takes some.
import { TRACKS } from '../src/audio/names.ts';
import { launchBrowser, serveTestPage } from '../tests/support/chromium.ts';
import { report } from './report.ts';

/** The mixer's soft clipper leaves a sample below this as it is. */
const UNCLIPPED = 0.75;
/** These are meant to stay in the background, and the last two are heard only over the calm of the menus. */
const QUIET_EFFECTS = ['softDrop', 'hover', 'click'];

async function measure([track, quiet]) {
  const { recordWhole, recordMovements, measureEffects, choose, DEFAULT_VOLUMES } = await offline();
  const { loudnessOf, peakOf, octaveLevels } = await offline();
  const { buffer, seconds } = await recordWhole(track);
  const { integrated, momentary } = loudnessOf(buffer);
  const surge = octaveLevels(await recordMovements(track, ['surge'], 10, { volumes: DEFAULT_VOLUMES }));
  const effects = (await measureEffects(choose(track))).filter(({ name }) => !quiet.includes(name));
  const margins = effects.map(({ name, level, band }) => ({ name, margin: level - surge[band] }));
  return {
    integrated,
    peak: peakOf(buffer),
    dip: integrated - Math.min(...momentary.slice(0, Math.floor(10 * (seconds - 1)))),
    weakest: margins.sort((a, b) => a.margin - b.margin)[0],
    effectPeak: Math.max(...effects.map(({ peak }) => peak)),
  };
}

const site = await serveTestPage('tests/pages/audio');
const browser = await launchBrowser();
try {
  const loudness = [];
  for (const track of process.argv.length > 2 ? process.argv.slice(2) : TRACKS) {
    const page = await browser.newPage();
    await page.goto(site.url);
    const { integrated, peak, dip, weakest, effectPeak } = await page.evaluate(measure, [
      track,
      QUIET_EFFECTS,
    ]);
    await page.close();
    loudness.push(integrated);
    report(`${track}: loudness`, integrated, 'LUFS');
    report(`${track}: peak`, peak, '', { atMost: UNCLIPPED });
    report(`${track}: quietest 400 ms, below the whole`, dip, 'LU', { atMost: 15 });
    report(`${track}: highest peak of an effect`, effectPeak, '', { atMost: UNCLIPPED });
    report(`${track}: weakest effect (${weakest.name}) over the surge`, weakest.margin, 'dB', { atLeast: 6 });
  }
  report('Loudest piece over the quietest', Math.max(...loudness) - Math.min(...loudness), 'LU', {
    atMost: 2,
  });
} finally {
  await browser.close();
  site.close();
}
