import sharp from 'sharp';
import { THEMES } from '../../src/scene/themes.ts';
import { serveTestPage } from '../../tests/support/chromium.ts';
import { UNPAINTED } from '../../tests/support/painting.ts';

const FRAME_MS = 70;
const FRAMES_PER_WORLD = 34;
const ANIMATED = ['nebula', 'lantern', 'abyss', 'outrun'];

/** The scene's canvas as a PNG, after this many milliseconds on its held clock. */
async function capture(page, ms) {
  const url = await page.evaluate((ms) => {
    window.painting = true;
    scene.step(ms);
    window.painting = false;
    return scene.canvas.toDataURL();
  }, ms);
  return Buffer.from(url.split(',')[1], 'base64');
}

/** Sets a world up with a quad that is one drop away, seen from this many radians to the side. */
async function stage(page, theme, yaw) {
  await page.evaluate(
    async ({ theme, yaw }) => {
      await scene.reset({ quality: 'high', look: { theme } });
      scene.play(0, 'hard cw right*5');
      scene.stage.rig.drag(yaw, Math.abs(yaw) / 8);
      scene.step(100, 20);
      scene.stage.settle();
    },
    { theme, yaw },
  );
  // Reflections are a frame behind.
  await capture(page, 0);
  await page.evaluate('scene.stage.settle()');
}

/** The sheet of all ten worlds, and the README's animation. */
export default async function ({ open }) {
  const site = await serveTestPage('tests/pages/scene');
  try {
    const page = await open(`${site.url}?quality=high`, {
      init: UNPAINTED,
      viewport: { width: 768, height: 432 },
    });
    await page.waitForFunction('window.scene');
    const stills = [];
    for (const { id } of THEMES) {
      await stage(page, id, 0);
      stills.push(await capture(page, 0));
    }
    await sharp(stills, { join: { across: 2, shim: 4 } })
      .jpeg({ quality: 80 })
      .toFile('docs/images/worlds.jpg');

    const frames = [];
    for (const [n, theme] of ANIMATED.entries()) {
      await stage(page, theme, n % 2 ? 0.6 : -0.6);
      await page.evaluate('scene.stage.rig.flyTo(scene.shots.REST, 1.1)');
      for (let frame = 0; frame < FRAMES_PER_WORLD; frame++) {
        if (frame === 10) await page.evaluate(`scene.play(0, 'hard')`);
        frames.push(await capture(page, FRAME_MS));
      }
    }
    const animation = { delay: frames.map(() => FRAME_MS), loop: 0, quality: 50 };
    await sharp(frames, { join: { animated: true } })
      .webp(animation)
      .toFile('docs/images/worlds.webp');
    console.log('docs/images/worlds.jpg\ndocs/images/worlds.webp');
  } finally {
    site.close();
  }
}
