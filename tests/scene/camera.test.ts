import { Matrix4, Vector3, Vector4 } from 'three';
import { describe, expect, test } from 'vitest';
import { Framing } from '../../src/scene/camera/framing.ts';
import { CameraRig } from '../../src/scene/camera/rig.ts';
import { ORBIT, ORBIT_AT_LEFT, REST, TOUR } from '../../src/scene/camera/shots.ts';
import { anchorTransform } from '../../src/scene/wells/anchor.ts';
import { CameraDirector } from '../../src/shell/camera.ts';

function setUp(width = 1280, height = 720) {
  const framing = Object.assign(new Framing(), { width, height });
  framing.reset();
  const rig = new CameraRig(framing);
  const pixelOf = (point) => {
    const { x, y } = point.clone().project(rig.camera);
    return [((x + 1) * width) / 2, ((1 - y) * height) / 2];
  };
  const pointOf = (x, y, z = 0) => new Vector3(framing.xOf(x), framing.yOf(y), z);
  return { framing, rig, pixelOf, pointOf };
}

const near = (pixel) => pixel.map((value) => expect.closeTo(value, 3));

describe.each([
  [1280, 720],
  [390, 844],
  [3440, 1440],
])('on a page of %i by %i', (width, height) => {
  test('a sway moves the world and leaves the plane of the wells where the page has it', () => {
    const { rig, pixelOf, pointOf } = setUp(width, height);
    rig.step(0);
    const [farX] = pixelOf(pointOf(100, 200, -100));
    rig.sway = { x: 2.5, y: 0.6, forward: 8 };
    rig.step(0);
    expect(pixelOf(pointOf(100, 200))).toEqual(near([100, 200]));
    expect(pixelOf(pointOf(width, height))).toEqual(near([width, height]));
    expect(Math.abs(pixelOf(pointOf(100, 200, -100))[0] - farX)).toBeGreaterThan(20);
  });

  test('a panel stays on the corners of its well through an orbit', () => {
    const { framing, rig, pixelOf, pointOf } = setUp(width, height);
    const rect = { x: 60, y: 90, width: 200, height: 400 };
    const cell = 20 / framing.pixelsPerUnit;
    const well = new Matrix4().makeScale(cell, cell, cell).setPosition(pointOf(60, 490));
    rig.flyTo(ORBIT);
    rig.step(3);
    const css = anchorTransform(well, rect, rig.camera, framing);
    const transform = new Matrix4().fromArray(css.slice('matrix3d('.length, -1).split(',').map(Number));
    for (const [x, y] of [
      [0, 0],
      [200, 0],
      [200, 400],
    ]) {
      const moved = new Vector4(x, y, 0, 1).applyMatrix4(transform);
      const pixel = [rect.x + moved.x / moved.w, rect.y + moved.y / moved.w];
      expect(pixel).toEqual(near(pixelOf(pointOf(rect.x + x, rect.y + y))));
    }
  });
});

test('a still camera rests through any shot and drag', () => {
  const { rig, pixelOf, pointOf } = setUp();
  rig.still = true;
  rig.flyTo(TOUR, 2);
  rig.drag(1, 1);
  rig.step(1);
  expect(rig.resting).toBe(true);
  expect(pixelOf(pointOf(10, 10))).toEqual(near([10, 10]));
});

describe('the director', () => {
  function direct() {
    const { rig } = setUp();
    const told = { steering: false };
    const stage = {
      rig,
      atmosphere: { resetProgress() {} },
      setSteering: (steering) => Object.assign(told, { steering }),
    };
    const director = new CameraDirector(stage);
    const after = (phase, seconds, more = {}) => {
      director.follow({
        phase,
        onTitle: false,
        spectating: false,
        wide: { matches: false },
        cue: null,
        ...more,
      });
      rig.step(seconds);
      return rig;
    };
    after('menu', 1, { onTitle: true });
    return { director, told, after };
  }

  test('a countdown flies from the title to the well, and a restart cuts there', () => {
    const { after } = direct();
    expect(after('countdown', 0.5).resting).toBe(false);
    expect(after('countdown', 1.5).resting).toBe(true);
    after('playing', 1);
    expect(after('over', 1).shot).toBe(ORBIT);
    expect(after('countdown', 0).resting).toBe(true);
  });

  test('play that starts in the middle of a flight or after a drag is square at once', () => {
    const { after, director, told } = direct();
    after('countdown', 0.1);
    expect(after('playing', 0).resting).toBe(true);
    expect([director.draggable, told.steering]).toEqual([false, true]);
    after('paused', 0).drag(0.5, 0.2);
    expect(after('paused', 1).resting).toBe(false);
    expect([director.draggable, told.steering]).toEqual([true, false]);
    expect(after('playing', 0).resting).toBe(true);
  });

  test('a replay keeps the angle that its viewer chose', () => {
    const { after, told } = direct();
    after('playing', 2, { spectating: true }).drag(0.5, 0);
    after('paused', 1, { spectating: true });
    expect(after('playing', 1, { spectating: true }).pose.yaw).toBeCloseTo(0.5);
    expect(told.steering).toBe(false);
  });

  test('on a wide screen the well moves aside for the results', () => {
    const { after } = direct();
    expect(after('playing', 0).shot).toBe(REST);
    const rig = after('over', 3, { wide: { matches: true } });
    expect(rig.shot).toBe(ORBIT_AT_LEFT);
    expect(new Vector3(0, 10, 0).project(rig.camera).x).toBeLessThan(-0.5);
  });
});
