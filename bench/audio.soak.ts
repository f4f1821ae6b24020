// Plays the busiest music under a fast player's effects, in real time. SOAK_SECONDS sets how long.
import { setTimeout as wait } from 'node:timers/promises';
import { launchBrowser, serveTestPage } from '../tests/support/chromium.ts';
import { quantile, report } from './report.ts';

const SECONDS = Number(process.env.SOAK_SECONDS ?? 1800);
const MUSIC_SECONDS = 20;
const SAMPLES = 10;

/** The CPU time of each task on a page's main thread, in milliseconds. */
function mainThreadTasks(events) {
  const threads = events.filter(({ args }) => args?.name === 'CrRendererMain');
  return events
    .filter(({ name, tdur }) => name.endsWith('RunTask') && tdur !== undefined)
    .filter((task) => threads.some(({ pid, tid }) => task.pid === pid && task.tid === tid))
    .map(({ tdur }) => tdur / 1000);
}

const site = await serveTestPage('tests/pages/audio');
const browser = await launchBrowser(['--autoplay-policy=no-user-gesture-required']);
try {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  // CPU time, which other work on the machine does not inflate.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const metrics = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  await page.goto(site.url);

  const cold = await metrics();
  const untilSound = await page.evaluate(async () => {
    const began = performance.now();
    sound.setMusic({ track: 'parallax', isOn: true, plainEffects: false });
    sound.setMood({ level: 20, danger: 1, scene: 'play' });
    sound.load();
    while (states.at(-1) !== 'running') await new Promise((done) => setTimeout(done, 10));
    const effects = performance.now() - began;
    while (sources.started === 0) await new Promise((done) => setTimeout(done, 10));
    return { effects, music: performance.now() - began };
  });
  const warm = await metrics();
  report('From load() to the first effects', untilSound.effects, 'ms', { atMost: 3000 });
  report('From load() to music', untilSound.music, 'ms');
  report('Main-thread CPU to load and prepare', 1000 * (warm.TaskDuration - cold.TaskDuration), 'ms');

  await wait(MUSIC_SECONDS * 1000);
  const script = (await metrics()).ScriptDuration - warm.ScriptDuration;
  report('Script time for a second of the busiest music', (1000 * script) / MUSIC_SECONDS, 'ms', {
    atMost: 10,
  });

  // Each world in turn is downloaded, rendered and started as it is in play.
  await browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
  await page.evaluate(async () => {
    sound.setBusy(true);
    for (const track of audio.TRACKS) {
      sound.overrideMusic({ track, movement: 'surge' });
      await sound.engine.loader.settled();
      await new Promise((done) => setTimeout(done, 500));
    }
    sound.overrideMusic(null);
  });
  const tasks = mainThreadTasks(JSON.parse(await browser.stopTracing()).traceEvents);
  report('Main-thread task while ten worlds load in play, 99th percentile', quantile(tasks, 0.99), 'ms');
  report('Main-thread task while ten worlds load in play, longest', Math.max(...tasks), 'ms', { atMost: 8 });

  await page.evaluate(() => {
    // A ring, so that the measurement itself does not grow the heap.
    window.delays = new Float64Array(200);
    let count = 0;
    setInterval(() => {
      const { piece } = CLEAR;
      const lock = { ...CLEAR, lines: count % 8 < 5 ? count % 8 : 0, combo: count % 8 };
      const began = performance.now();
      sound.handleEvents([{ type: 'hardDrop', piece }, lock]);
      delays[count++ % delays.length] = performance.now() - began;
      if (count % 80 === 0)
        sound.setMusic({
          track: audio.TRACKS[(count / 80) % audio.TRACKS.length],
          isOn: true,
          plainEffects: false,
        });
    }, 125);
  });
  const samples = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await wait((SECONDS * 1000) / SAMPLES);
    // A chain of audio nodes is freed a link at a time.
    for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    samples.push({ ...(await metrics()), sounding: await page.evaluate(() => sources.sounding) });
  }
  const delays = await page.evaluate(() => [...delays]);
  const column = (name) => samples.map((sample) => sample[name]);
  const growth = (name) => quantile(column(name).slice(-3), 0.5) - quantile(column(name).slice(2, 5), 0.5);
  report('Scheduling a hard drop and its clear, median', quantile(delays, 0.5), 'ms', { atMost: 5 });
  report('Scheduling a hard drop and its clear, 95th percentile', quantile(delays, 0.95), 'ms');
  report('Most sources sounding at a sample', Math.max(...column('sounding')), '', { atMost: 200 });
  report('Most audio nodes at a sample', Math.max(...column('AudioHandlers')), '', { atMost: 1000 });
  report(`Growth in audio nodes over ${SECONDS} s`, growth('AudioHandlers'), '', { atMost: 100 });
  report(`Growth in heap over ${SECONDS} s`, growth('JSHeapUsedSize') / 1000, 'kB', { atMost: 500 });
} finally {
  await browser.close();
  site.close();
}
