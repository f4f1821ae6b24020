// The scene's cost beside the first release's, in turns within one run. Arguments: the themes, and `mesa` to draw with Mesa.
import { THEMES } from '../src/scene/themes.ts';
import { launchBrowser, launchOnMesa } from '../tests/support/chromium.ts';
import { tap } from '../tests/support/hands.ts';
import { MARATHON, openGame, turns } from './marathon-page.ts';
import { serveBothBuilds } from './release.ts';
import { mean, quantile, report } from './report.ts';

const named = process.argv.slice(2).filter((word) => word !== 'mesa');
const themes = named.length > 0 ? named : THEMES.map(({ id }) => id);
const sites = await serveBothBuilds();
const browser = await (process.argv.includes('mesa') ? launchOnMesa() : launchBrowser());

/**
 * An init script. After `runFrames(count)` the page gets that many frames and then none, and its clock stands still
 * until the next call. The call gives the milliseconds until the last of their pixels was filled. Frames that fill no
 * pixels are stamped a 60th of a second apart, as a GPU would deliver them, however slow the host is.
 */
const TURN_TAKING = `(() => {
  const request = requestAnimationFrame;
  let [left, waiting, clock, lastTime, endTurn] = [Infinity, [], 0, 0, null];
  const serve = (time) => {
    if (--left > 0) request(serve);
    clock += endTurn && !(window.painting && lastTime) ? 1000 / 60 : time - lastTime;
    lastTime = left > 0 ? time : 0;
    for (const callback of waiting.splice(0)) callback(clock);
    if (left === 0) endTurn();
  };
  request(serve);
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => clock });
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count) => new Promise((done) => {
    const start = performance.now();
    if (left === 0) request(serve);
    left = count;
    endTurn = () => {
      const gl = document.querySelector('canvas').getContext('webgl2');
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      done(performance.now() - start);
    };
  });
})()`;

/** Both builds play the same pieces, one piece each in turn, so that the host's noise falls on both alike. */
async function compare({ warmUp, pieces, framesAPiece, ...game }) {
  const players = [];
  for (const site of [sites.release, sites.today]) {
    const page = await openGame(browser, site, { ...game, script: TURN_TAKING });
    await page.evaluate('runFrames(1)');
    players.push({ page, ms: 0 });
  }
  for (const [n, moves] of turns.slice(0, warmUp + pieces).entries()) {
    for (const player of players) {
      if (n === warmUp) await player.page.evaluate('meter.frames = []; meter.links = 0');
      if (game.route === MARATHON) await tap(player.page, moves);
      const ms = await player.page.evaluate(`runFrames(${framesAPiece})`);
      if (n >= warmUp) player.ms += ms;
    }
  }
  const results = [];
  for (const { page, ms } of players) {
    const { frames, links } = await page.evaluate('meter');
    await page.context().close();
    results.push({
      frames,
      links,
      frame: ms / frames.length,
      script: mean(frames.map(({ script }) => script)),
    });
  }
  const [release, today] = results;
  linked += today.links;
  return { release, today };
}

function reportRatio(name, { release, today }, figure, target) {
  const ratio = today[figure] / release[figure];
  const times = `${today[figure].toPrecision(3)} ms against ${release[figure].toPrecision(3)}`;
  report(`${name}, ${times}`, ratio, 'times', target);
  return ratio;
}

let linked = 0;
try {
  // A piece gets about a third of a second in both parts.
  const painted = { route: MARATHON, painted: true, warmUp: 2, pieces: 20, framesAPiece: 5 };
  const frameRatios = [];
  for (const theme of themes) {
    const result = await compare({ ...painted, theme, quality: 'low' });
    frameRatios.push(reportRatio(`A frame of ${theme} at low`, result, 'frame', { atMost: 1.25 }));
  }
  report('The median of those', quantile(frameRatios, 0.5), 'times', { atMost: 1.25 });

  const unpainted = { route: MARATHON, painted: false, warmUp: 30, pieces: 20, framesAPiece: 20 };
  const reportScript = async (name, game) => {
    const result = await compare({ ...unpainted, theme: themes[0], quality: 'high', ...game });
    const most = (figure) => Math.max(...result.today.frames.map((frame) => frame[figure]));
    const ratio = reportRatio(`Mean script ${name}`, result, 'script', { atMost: 1.5 });
    report('  most draw calls', most('draws'), '', { atMost: 80 });
    report('  most triangles', most('triangles'), '', { atMost: 400_000 });
    return ratio;
  };
  const scriptRatios = [];
  for (const theme of themes) scriptRatios.push(await reportScript(`of ${theme} at high`, { theme }));
  report('The median of those', quantile(scriptRatios, 0.5), 'times', { atMost: 1.5 });
  await reportScript('with 99 wells at high', { route: '#/versus?bots=98&level=1' });
  await reportScript('at low', { quality: 'low' });
  report('Shaders linked during play', linked, '', { atMost: 0 });
} finally {
  await browser.close();
  sites.close();
}
