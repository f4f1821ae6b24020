import { describe, expect } from 'vitest';
import { THEMES } from '../../src/scene/themes.ts';
import { brightness, difference, sceneTest } from '../support/scene-page.ts';

const test = await sceneTest();
const IDS = THEMES.map(({ id }) => id);
const KINDS = [...'IOTSZJL', 'garbage', 'ghost', 'empty'];
/** Two colours this far apart in RGB are plainly different, also on a poor screen. */
const MIN_COLOR_DISTANCE = 40;
const MIN_GHOST_DISTANCE = 25;

/** Runs in the page. It gives the mean colour of a cell of each of `KINDS`. */
async function colorsOfKinds({ quality, look }) {
  await scene.reset({ quality, look, game: { board: 'IOTSZJLG..', queue: 'O' } });
  scene.play(0, 'right*4');
  scene.wells.clearEffects();
  const { x, y } = scene.cellRect(0, 0, 5);
  const { width: cell } = scene.cellRect(0, 0, 0);
  scene.read();
  const bytes = scene.read({ x, y, width: cell * 10, height: cell * 6 });
  const places = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((column) => [column, 5]);
  return [...places, [3, 0]].map(([column, rowsDown]) => {
    const sums = [0, 0, 0];
    for (let at = 0; at < cell * cell; at++) {
      const pixel = (rowsDown * cell + Math.floor(at / cell)) * cell * 10 + column * cell + (at % cell);
      for (const channel of [0, 1, 2]) sums[channel] += bytes[pixel * 4 + channel] / cell ** 2;
    }
    return sums;
  });
}

function expectApart(colors, material) {
  const tooClose = colors.flatMap((color, n) =>
    colors.slice(0, n).flatMap((other, m) => {
      const distance = Math.hypot(...color.map((value, channel) => value - other[channel]));
      const min = KINDS[n] === 'empty' && KINDS[m] === 'ghost' ? MIN_GHOST_DISTANCE : MIN_COLOR_DISTANCE;
      return distance < min ? [`${KINDS[m]} and ${KINDS[n]}: ${distance.toFixed(0)}`] : [];
    }),
  );
  expect.soft(tooClose, material).toEqual([]);
  const empty = colors.at(-1);
  expect(brightness(empty)).toBeLessThan(45);
  for (const cube of colors.slice(0, 8)) expect(Math.max(...cube)).toBeGreaterThan(Math.max(...empty) + 45);
}

describe('at high quality', () => {
  test.for(IDS)(
    '%s tells the pieces, garbage, the ghost and an empty cell apart, within its budget',
    async (theme, { page }) => {
      expectApart(await page.evaluate(colorsOfKinds, { quality: 'high', look: { theme } }));
      const { world, drawCalls, triangles } = await page.evaluate(() => {
        scene.arrange();
        scene.play(0, 'hard cw right*5 hard');
        scene.stage.settle();
        scene.step(100);
        const { world, drawCalls, triangles } = scene.stage;
        return { world, drawCalls, triangles };
      });
      expect(world).toBe(theme);
      expect(drawCalls).toBeLessThanOrEqual(80);
      expect(triangles).toBeLessThanOrEqual(400_000);
    },
  );
});

test.for(IDS)('an arena of 99 in %s is within its budget at high quality', async (theme, { page }) => {
  const { drawCalls, triangles } = await page.evaluate(async (theme) => {
    await scene.reset({ quality: 'high', look: { theme } });
    scene.views.arena();
    for (const { id } of scene.slots) {
      scene.play(id, 'hard cw right*5 hard');
      scene.command(id, { type: 'garbage', rows: 2, hole: 0, from: (id + 40) % 99, seen: 0 });
    }
    scene.stage.settle();
    scene.step(100);
    return { drawCalls: scene.stage.drawCalls, triangles: scene.stage.triangles };
  }, theme);
  expect(drawCalls).toBeLessThanOrEqual(100);
  expect(triangles).toBeLessThanOrEqual(600_000);
});

describe('at low quality', () => {
  test.for(IDS)('every material tells them apart in %s', async (theme, { page }) => {
    for (const material of IDS) {
      expectApart(
        await page.evaluate(colorsOfKinds, { quality: 'low', look: { theme, material } }),
        material,
      );
    }
  });

  test.for(IDS)('%s answers a quad, a perfect clear, a combo and danger', async (theme, { page }) => {
    const { rest, again, ...answers } = await page.evaluate(async (theme) => {
      const { stage } = scene;
      const after = async (act) => {
        await scene.reset({ look: { theme, camera: 'fixed', particles: 0 } });
        stage.show(null);
        scene.step(250, 40);
        act();
        scene.step(250, 6);
        // Every picture is taken at one time of the world's clock, and without the brightness that all worlds share.
        stage.shared.uTime.value = 100;
        stage.shared.uEnergy.value = 0;
        return scene.thumbnail(0, 64, 40);
      };
      const clear = (perfect) =>
        stage.handleMoment({ type: 'clear', lines: 4, great: true, perfect, power: 1, cubes: [] });
      return {
        rest: await after(() => {}),
        again: await after(() => {}),
        quad: await after(() => clear(false)),
        perfect: await after(() => clear(true)),
        combo: await after(() => Object.assign(stage.mood, { combo: 8 })),
        danger: await after(() => Object.assign(stage.mood, { danger: 1 })),
      };
    }, theme);
    const noise = difference(rest, again);
    for (const [name, picture] of Object.entries(answers))
      expect(difference(rest, picture), name).toBeGreaterThan(noise + 0.15);
    expect(difference(answers.quad, answers.perfect)).toBeGreaterThan(noise + 1);
  });

  test('no two worlds look alike, and each is more than its sky', async ({ page }) => {
    const pictures = await page.evaluate(async (ids) => {
      const found = [];
      for (const theme of ids) {
        await scene.reset({ look: { theme } });
        scene.stage.show(null);
        found.push({ picture: scene.thumbnail(), triangles: scene.stage.triangles });
      }
      return found;
    }, IDS);
    pictures.forEach(({ picture, triangles }, index) => {
      expect(triangles).toBeGreaterThan(5000);
      for (const other of pictures.slice(0, index))
        expect(difference(picture, other.picture)).toBeGreaterThan(12);
    });
  });

  test('GL objects are flat over 100 changes of world, and none links a shader', async ({ page }) => {
    const [before, after] = await page.evaluate(async (ids) => {
      const visit = async (changes) => {
        for (let n = 0; n < changes; n++) {
          await scene.load({ theme: ids[n % ids.length] });
          scene.step(250, 3);
        }
        return { objects: meter.objects, links: meter.links, world: scene.stage.world };
      };
      return [await visit(ids.length), await visit(100)];
    }, IDS);
    expect(after).toEqual({ ...before, world: IDS.at(-1) });
  });
});
