import { expect } from 'vitest';
import { ALTITUDE_PERIOD } from '../../src/jump/view/altitude.ts';
import { difference, sceneTest } from '../support/scene-page.ts';

const test = await sceneTest();

/** One height in each zone. */
const HEIGHTS = [1400, 3800, 8200, 14_000, 22_000, 34_000];

test.for(['high', 'low'])(
  'at %s quality each zone looks its own, within budget, and a climb links no shader',
  async (quality, { page }) => {
    const { links, zones } = await page.evaluate(
      async ({ quality, heights }) => {
        await scene.reset({ quality });
        const { stage } = scene;
        const { run, pilot, view } = scene.jump(0);
        await stage.ready;
        const linksBefore = meter.links;
        const zones = heights.map((height) => {
          const most = { drawCalls: 0, triangles: 0 };
          while (run.world.score < height && !run.world.end) {
            run.playTo(run.world.step + 120, pilot);
            view.follow(1);
            scene.step(250);
            for (const key in most) most[key] = Math.max(most[key], stage[key]);
          }
          scene.step(250, 8);
          return { ...most, picture: scene.thumbnail() };
        });
        return { links: meter.links - linksBefore, zones };
      },
      { quality, heights: HEIGHTS },
    );
    expect(links).toBe(0);
    for (const [n, { drawCalls, triangles, picture }] of zones.entries()) {
      expect(drawCalls).toBeLessThanOrEqual(80);
      expect(triangles).toBeLessThanOrEqual(400_000);
      for (const other of zones.slice(n + 1)) expect(difference(picture, other.picture)).toBeGreaterThan(8);
    }
  },
);

test('the camera climbs but stays within reach, and a restart or another view is back on the ground', async ({
  page,
}) => {
  const seen = await page.evaluate(async (period) => {
    await scene.reset();
    const { stage } = scene;
    const look = () => {
      scene.step(16);
      return { eye: stage.rig.camera.position.y, hidesWorld: Boolean(stage.view.hidesWorld) };
    };
    const heights = [0, 5000, period * 1.5, period * 4.5, 0].map((height) => {
      scene.jump(height);
      return look();
    });
    const wells = () => {
      scene.arrange();
      return scene.thumbnail();
    };
    const before = wells();
    scene.jump(5000);
    scene.step(0);
    return { heights, before, after: wells() };
  }, ALTITUDE_PERIOD);
  const [start, clouds, far, farther, restarted] = seen.heights;
  expect(seen.heights.map(({ hidesWorld }) => hidesWorld)).toEqual([false, true, true, true, false]);
  expect(clouds.eye).toBeGreaterThan(start.eye + 150);
  expect(farther.eye / far.eye).toBeCloseTo(1, 1);
  expect(restarted.eye).toBeCloseTo(start.eye, 0);
  expect(difference(seen.before, seen.after)).toBeLessThan(1);
});

test('with reduced motion the camera stays, and before a key colour there is no scenery', async ({
  page,
}) => {
  const { eyes, corner } = await page.evaluate(async () => {
    await scene.reset({ look: { reducedMotion: true } });
    const eyes = [0, 5000].map((height) => {
      scene.jump(height);
      scene.step(16);
      return scene.stage.rig.camera.position.y;
    });
    scene.look({ background: '#00ff00' });
    scene.step(250, 4);
    return { eyes, corner: scene.mean({ x: 0, y: 0, width: 150, height: 400 }) };
  });
  expect(eyes[1]).toBe(eyes[0]);
  expect(corner).toEqual([0, 255, 0, 255]);
});

test('the orbit after a fall has the hero in its middle, and moves the labels with the field', async ({
  page,
}) => {
  const { resting, orbiting, middle } = await page.evaluate(async () => {
    await scene.reset();
    const { run, view } = scene.jump(3000);
    let transform = null;
    view.onMoved = (moved) => {
      transform = moved;
    };
    scene.step(16);
    const resting = transform;
    run.command({ type: 'push', way: 1 });
    run.playTo(run.world.step + 12_000, { drive() {} });
    view.follow(1);
    scene.stage.rig.flyTo(scene.shots.ORBIT);
    scene.step(250, 12);
    const [x, y] = [innerWidth / 2 - 8, innerHeight / 2 - 8];
    return { resting, orbiting: transform, middle: scene.mean({ x, y, width: 16, height: 16 }) };
  });
  expect(resting).toBe('');
  expect(orbiting).toMatch(/^matrix3d/);
  const [red, green, blue] = middle;
  expect(Math.min(red, green)).toBeGreaterThan(blue + 40);
});
