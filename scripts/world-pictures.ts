// Draws contact sheets of worlds, on a held clock, for judging them by eye.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { program } from 'commander';
import { saveDataUrl, withScenePage } from './scene-page.ts';

program
  .argument('<themes...>')
  .option('--sheets <names>', 'any of play, cubes, views, quad and moods', 'play,views,quad,moods')
  .option('--quality <tier>', 'low, medium or high', 'high')
  .option('--out <folder>', 'where the pictures go', 'node_modules/.cache/worlds')
  .parse();
const { sheets, quality, out } = program.opts();

const SIZES = {
  play: [1280, 720],
  cubes: [1920, 1080],
  views: [800, 450],
  quad: [640, 360],
  moods: [640, 360],
};

/** Runs in the test page. It returns the sheet as a data URL, with the most draw calls and triangles of its frames. */
async function drawSheet({ sheet, theme, quality }) {
  const { stage, canvas, shots } = scene;
  const QUAD = 'hard cw right*5 hard';
  const frames = [];
  const most = { drawCalls: 0, triangles: 0 };
  const wait = (seconds) => scene.step(50, Math.round(seconds * 20));
  const snap = (label, crop = [0, 0, canvas.width, canvas.height]) => {
    window.painting = true;
    // Reflections are a frame behind, so the first frame only brings them up to date.
    for (let n = 0; n < 2; n++) {
      stage.settle();
      scene.step(0);
    }
    const copy = new OffscreenCanvas(crop[2], crop[3]).getContext('2d');
    copy.drawImage(canvas, -crop[0], -crop[1]);
    copy.fillStyle = '#fff';
    copy.fillText(label, 6, 14);
    window.painting = false;
    frames.push(copy.canvas);
    for (const key in most) most[key] = Math.max(most[key], stage[key]);
  };
  const restart = async (game = {}) => {
    await scene.reset({ quality, look: { theme }, game });
    stage.atmosphere.resetProgress();
    wait(4);
  };

  await restart();
  scene.play(0, 'soft*4');
  wait(1);
  if (sheet === 'play') snap('');
  if (sheet === 'cubes') snap('', [660, 200, 800, 880]);
  if (sheet === 'views') {
    for (const [yaw, pitch] of [
      [0.8, 0.15],
      [-1.1, 0.05],
      [-0.3, 0.7],
    ]) {
      stage.rig.flyTo(shots.REST);
      stage.rig.drag(yaw, pitch);
      wait(1);
      snap(`yaw ${yaw}, pitch ${pitch}`);
    }
    stage.show(scene.title);
    stage.rig.flyTo(shots.TOUR);
    wait(2);
    snap('title');
  }
  if (sheet === 'quad') {
    scene.play(0, QUAD);
    let now = 0;
    for (const seconds of [0.1, 0.35, 0.7, 1.2, 2, 3.5]) {
      wait(seconds - now);
      now = seconds;
      snap(`${seconds} s after a quad`);
    }
  }
  if (sheet === 'moods') {
    scene.play(0, 'left*3 hard');
    wait(0.3);
    snap('moves and a drop');
    for (const [label, mood] of [
      ['combo 8', { combo: 8 }],
      ['danger', { danger: 1 }],
    ]) {
      await restart();
      Object.assign(stage.mood, mood);
      wait(3);
      snap(label);
    }
    await restart({ board: 'JJJLLLSSZ. '.repeat(4), queue: 'ITOSZ' });
    scene.play(0, 'cw right*5 hard');
    for (const seconds of [1, 4]) {
      wait(seconds);
      snap('perfect clear');
    }
    for (let n = 0; n < 10; n++) {
      scene.arrange();
      scene.play(0, QUAD);
      wait(3);
    }
    wait(8);
    snap('44 lines');
  }

  const columns = frames.length > 4 ? 3 : Math.min(2, frames.length);
  const { width, height } = frames[0];
  const whole = document.createElement('canvas');
  Object.assign(whole, { width: width * columns, height: height * Math.ceil(frames.length / columns) });
  frames.forEach((frame, n) => {
    whole.getContext('2d').drawImage(frame, (n % columns) * width, Math.floor(n / columns) * height);
  });
  return { url: whole.toDataURL('image/jpeg', 0.92), ...most };
}

await withScenePage({ theme: program.args[0], quality }, async (page) => {
  mkdirSync(out, { recursive: true });
  for (const theme of program.args) {
    for (const sheet of sheets.split(',')) {
      await page.setViewportSize({ width: SIZES[sheet][0], height: SIZES[sheet][1] });
      const { url, drawCalls, triangles } = await page.evaluate(drawSheet, { sheet, theme, quality });
      const file = join(out, `${theme}-${sheet}.jpg`);
      saveDataUrl(file, url);
      console.log(`${file}: at most ${drawCalls} draw calls and ${triangles} triangles`);
    }
  }
});
