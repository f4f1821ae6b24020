import { beforeEach, describe, expect } from 'vitest';
import { brightness, difference, sceneTest, VIEWPORT } from '../support/scene-page.ts';

const test = await sceneTest();
beforeEach(({ page }) => page.evaluate(() => scene.reset()));

const QUAD = 'hard cw right*5 hard';

const cell = (page, id, column, row) =>
  page.evaluate((at) => scene.mean(scene.cellRect(...at)), [id, column, row]);
const saturation = (color) => Math.max(...color.slice(0, 3)) - Math.min(...color.slice(0, 3));

function expectBlue([red, green, blue]) {
  expect(blue).toBeGreaterThan(140);
  expect(blue).toBeGreaterThan(green + 50);
  expect(green).toBeGreaterThan(red);
}

describe.for(['low', 'medium', 'high'])('at %s quality', (quality) => {
  test('cubes fill exactly their cells, and the ghost shows', async ({ page }) => {
    await page.evaluate((tier) => scene.reset({ quality: tier }), quality);
    expectBlue(await cell(page, 0, 0, 9));
    expect(brightness(await cell(page, 0, 1, 10))).toBeLessThan(40);
    expect(brightness(await cell(page, 0, 4, 8))).toBeGreaterThan(
      brightness(await cell(page, 0, 4, 12)) + 15,
    );
  });

  test('a transparent overlay is clear away from the well and has no dark fringe', async ({ page }) => {
    const found = await page.evaluate(async (tier) => {
      await scene.reset({ quality: tier, look: { background: 'transparent' } });
      const { well } = scene.slots[0];
      const glow = scene.mean({ x: well.x - 9, y: well.y + 120, width: 2, height: 80 });
      const sides = [0, 540].map((x) => scene.mean({ x, y: 0, width: 100, height: 400 })[3]);
      return { sides, glow, glass: scene.mean(scene.cellRect(0, 8, 15)) };
    }, quality);
    expect(found.sides).toEqual([0, 0]);
    // Opaque enough that the ghost reads the same on white, black or video.
    expect(found.glass[3]).toBeGreaterThan(230);
    // A canvas reads back straight alpha, in which a fringe is a dark colour.
    expect(found.glow[3]).toBeGreaterThan(5);
    expect(Math.max(...found.glow.slice(0, 3))).toBeGreaterThan(235);
  });

  test('a chroma background is exact', async ({ page }) => {
    const color = await page.evaluate(async (tier) => {
      await scene.reset({ quality: tier, look: { background: '#00b140' } });
      return scene.mean({ x: 0, y: 0, width: 100, height: 400 });
    }, quality);
    expect(color).toEqual([0x00, 0xb1, 0x40, 255]);
  });
});

test('draw calls do not grow with the wells', async ({ page }) => {
  const [few, many] = await page.evaluate(async (quad) => {
    await scene.stage.setQuality('high');
    return [
      { large: 1, small: 1 },
      { large: 9, small: 98 },
    ].map((layout) => {
      scene.arrange(layout);
      scene.step(250);
      for (const { id } of scene.slots) scene.play(id, quad);
      scene.read(undefined, 16);
      return scene.stage.drawCalls;
    });
  }, QUAD);
  expect(many).toBe(few);
});

test('nothing that play can do links a shader or leaves a GL object behind', async ({ page }) => {
  const rounds = await page.evaluate(async (quad) => {
    const counts = [];
    for (let round = 0; round < 2; round++) {
      await scene.reset({ quality: 'high' });
      scene.stage.setSteering(true);
      const { links } = meter;
      scene.stage.show(scene.title);
      scene.step();
      scene.look({ theme: scene.themes[4], patterns: true, flat: round === 0 });
      scene.arrange({ large: 1 + round, small: 5 + round * 20 });
      scene.play(0, quad);
      scene.command(0, { type: 'garbage', rows: 4, hole: 0, from: 1, seen: 0 });
      scene.command(1, { type: 'forfeit' });
      scene.wells.celebrate(0);
      scene.step(100);
      await scene.stage.preload([]);
      scene.step(100);
      const linked = meter.links - links;
      scene.look({});
      scene.stage.setSteering(false);
      await scene.reset({ quality: 'low' });
      counts.push({ linked, objects: meter.objects });
    }
    return counts;
  }, QUAD);
  expect(rounds[0].linked).toBe(0);
  expect(rounds[1]).toEqual(rounds[0]);
});

test('in greyscale the patterned skin tells seven pieces, garbage and ghost apart', async ({ page }) => {
  const faces = await page.evaluate(async () => {
    // All of one colour, so that only the marks can differ.
    const colors = Object.fromEntries([...'IOTSZJL'].map((type) => [type, '#4070d0']));
    await scene.reset({ look: { patterns: true, colors }, game: { board: 'IOTSZJLG..', queue: 'O' } });
    scene.play(0, 'right*4');
    scene.wells.clearEffects();
    return [0, 1, 2, 3, 4, 5, 6, 7, 8].map((x) => [
      ...scene.read(scene.cellRect(0, x, 0)).filter((_, i) => i % 4 === 1),
    ]);
  });
  faces.forEach((face, index) => {
    for (const other of faces.slice(0, index)) {
      const unlike = face.filter((value, i) => Math.abs(value - other[i]) > 30);
      expect(unlike.length / face.length).toBeGreaterThan(0.1);
    }
  });
});

test('a small well shows its stack, piece and meter', async ({ page }) => {
  const [piece, ready, waiting] = await page.evaluate(() => {
    const [{ source }] = scene.slots;
    scene.slots[0] = { id: 0, source, small: true, well: { x: 100, y: 60, width: 100, height: 200 } };
    scene.wells.arrange(scene.slots);
    scene.command(0, { type: 'garbage', rows: 2, hole: 0, from: 9, seen: 0 });
    scene.play(0, 'soft*5 +600');
    scene.command(0, { type: 'garbage', rows: 2, hole: 0, from: 9, seen: 0 });
    scene.step(250, 2);
    return [scene.cellRect(0, 4, 15), ...[250, 230].map((y) => ({ x: 96, y, width: 1, height: 1 }))].map(
      (rect) => scene.mean(rect),
    );
  });
  expectBlue(await cell(page, 0, 0, 9));
  expect(piece[2]).toBeGreaterThan(180);
  expect(ready[0] - ready[1]).toBeGreaterThan(150);
  expect(waiting[1]).toBeGreaterThan(ready[1] + 60);
});

test('a lost game is grey from its state alone, and a replaced one is not', async ({ page }) => {
  await page.evaluate(() => {
    const { source } = scene.slots[0];
    window.before = structuredClone(source.game);
    source.game.end = 'blockOut';
    scene.wells.clearEffects();
  });
  expect(saturation(await cell(page, 0, 0, 9))).toBeLessThan(25);
  await page.evaluate(() => Object.assign(scene.slots[0].source, { game: before }));
  expectBlue(await cell(page, 0, 0, 9));
});

test('a quad throws light far out, and clearEffects shows the present at once', async ({ page }) => {
  const [burst, calmed, later] = await page.evaluate(async (quad) => {
    await scene.reset({ look: { background: '#000000' } });
    const beside = { x: 60, y: 200, width: 140, height: 200 };
    scene.play(0, quad);
    const lit = scene.mean(beside, 200);
    scene.wells.clearEffects();
    return [lit, scene.mean(beside), scene.mean(beside, 100)];
  }, QUAD);
  expect(brightness(burst)).toBeGreaterThan(0.1);
  expect([calmed, later].map(brightness)).toEqual([0, 0]);
});

test('a piece that locks as garbage rises glows where it has risen to', async ({ page }) => {
  const [risen, under] = await page.evaluate(async () => {
    await scene.reset({
      look: { flat: true, particles: 0 },
      game: { board: 'OOOOOOOOO. '.repeat(6), queue: 'OI' },
    });
    scene.command(0, { type: 'garbage', rows: 4, hole: 0, from: 9, seen: 0 });
    scene.play(0, '+2000 hard');
    // Each less a cube at rest, in blue, of which a yellow one has little.
    return [10, 7].map(
      (row) => scene.mean(scene.cellRect(0, 4, row))[2] - scene.mean(scene.cellRect(0, 0, 9))[2],
    );
  });
  expect(risen).toBeGreaterThan(50);
  expect(under).toBeLessThan(risen / 2);
});

test('a wiped stack flies apart in its own colours', async ({ page }) => {
  const [red, , blue] = await page.evaluate(async () => {
    const game = { mode: 'practice', board: 'ZZZZZZZZZ. '.repeat(20), queue: 'OI' };
    await scene.reset({ look: { background: '#000000' }, game });
    scene.play(0, 'hard');
    const { x, y, height } = scene.slots[0].well;
    return scene.mean({ x: x - 50, y: y + height / 2, width: 30, height: height / 2 }, 200);
  });
  expect(red).toBeGreaterThan(blue + 5);
});

test.for([
  [{}, true],
  [{ shake: 0 }, false],
  [{ flat: true }, false],
  [{ reducedMotion: true }, false],
])('with the look %j, a hard drop shakes the well: %s', async ([look, shakes], { page }) => {
  const moved = await page.evaluate(async (changes) => {
    await scene.reset({ look: { shake: 1, particles: 0, background: 'transparent', ...changes } });
    const { x, y, height } = scene.slots[0].well;
    const below = { x: x + 20, y: y + height + 1, width: 20, height: 2 };
    const atRest = scene.mean(below);
    scene.play(0, 'hard');
    return scene.mean(below, 40).some((value, i) => Math.abs(value - atRest[i]) > 25);
  }, look);
  expect(moved).toBe(shakes);
});

test('the dynamic camera moves the world, and the fixed one does not', async ({ page }) => {
  const travel = await page.evaluate(async () => {
    const found = {};
    for (const camera of ['dynamic', 'fixed']) {
      await scene.reset({ look: { camera } });
      const from = scene.stage.rig.camera.position.clone();
      scene.play(0, 'hard cw right*5 hard');
      // Without a GPU, the eye moves with the world's picture in every tenth frame.
      scene.step(50, 10);
      found[camera] = from.distanceTo(scene.stage.rig.camera.position);
    }
    return found;
  });
  expect(travel.dynamic).toBeGreaterThan(1);
  expect(travel.fixed).toBe(0);
});

test('the flat view stands still', async ({ page }) => {
  const same = await page.evaluate(async () => {
    await scene.reset({ look: { flat: true } });
    scene.step(250, 16);
    const first = scene.read();
    scene.stage.mood.beat += 0.1;
    return scene.read(undefined, 250).every((byte, i) => byte === first[i]);
  });
  expect(same).toBe(true);
});

test('a bad look is refused by name and changes nothing', async ({ page }) => {
  await expect(page.evaluate(() => scene.look({ background: 'lime' }))).rejects.toThrow('"lime"');
  expect(await page.evaluate(() => scene.stage.look.background)).toBe('theme');
});

test('it follows the window', async ({ page }) => {
  await page.setViewportSize({ width: 300, height: 500 });
  const size = await page.evaluate(() => {
    scene.arrange();
    scene.step();
    return [scene.canvas.width, scene.canvas.height];
  });
  expect(size).toEqual([300, 500]);
  expectBlue(await cell(page, 0, 0, 9));
  await page.setViewportSize(VIEWPORT);
});

test('the same picture, with its world, returns after each of three lost contexts', async ({ page }) => {
  const [before, ...after] = await page.evaluate(async () => {
    const { canvas, stage } = scene;
    await scene.reset({ quality: 'medium', look: { flat: true } });
    scene.step(250, 8);
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (name) =>
      new Promise((done) => canvas.addEventListener(name, () => setTimeout(done), { once: true }));
    const look = () => {
      scene.read();
      return [...scene.mean(scene.cellRect(0, 0, 9)), ...scene.thumbnail()];
    };
    const pictures = [look()];
    for (let n = 0; n < 3; n++) {
      extension.loseContext();
      await event('webglcontextlost');
      scene.step();
      // A change of tier while there is no context must not break the next one.
      await stage.setQuality('low');
      await stage.setQuality('medium');
      extension.restoreContext();
      await event('webglcontextrestored');
      await stage.ready;
      pictures.push(look());
    }
    return pictures;
  });
  expectBlue(before);
  for (const picture of after) expect(difference(picture, before)).toBeLessThan(1);
});

test('without WebGL2 the stage says so', async ({ page }) => {
  const name = await page.evaluate(() => {
    const taken = document.createElement('canvas');
    taken.getContext('2d');
    try {
      return new scene.stage.constructor(taken, scene.stage.look, 'low');
    } catch (error) {
      return error.name;
    }
  });
  expect(name).toBe('WebGL2MissingError');
});
