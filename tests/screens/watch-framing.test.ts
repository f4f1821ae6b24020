import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Framing } from '../../src/scene/camera/framing.ts';
import { applyPose } from '../../src/scene/camera/pose.ts';
import { DRIFT, REST } from '../../src/scene/index.ts';
import { layOutTurned } from '../../src/screens/watch/framing.ts';

/** How far out the wings of the large wells are seen, where 1 is the screen's edge. */
function reachOf([width, height], boxes, shot) {
  const framing = Object.assign(new Framing(), { width, height });
  framing.reset();
  const camera = new PerspectiveCamera();
  const wingEnds = boxes
    .filter(({ size }) => size === 'full')
    .flatMap(({ well, hold, next, turn }) =>
      [hold.x, next.x + next.width].map((end) => {
        const [centre, y] = [framing.xOf(well.x + well.width / 2), framing.yOf(well.y)];
        const wing = new Vector3(framing.xOf(end) - centre, y, 0).applyAxisAngle(new Vector3(0, 1, 0), turn);
        return wing.setX(wing.x + centre);
      }),
    );
  const reaches = Array.from({ length: 40 }, (_, seconds) => {
    applyPose(camera, shot(framing.restPose(), seconds, framing), width / height);
    camera.updateMatrixWorld();
    return wingEnds.map((end) => Math.abs(end.clone().project(camera).x));
  });
  return Math.max(...reaches.flat());
}

test.each([
  [1280, 720],
  [1024, 768],
  [1080, 1920],
])('on air at %i by %i, hold and next stay in the picture while the camera drifts', (width, height) => {
  const area = { x: width / 100, y: height / 10, width: width * 0.98, height: height * 0.85 };
  for (const count of [2, 3, 4, 8, 40]) {
    for (let leads = 1; leads <= Math.min(count, 4); leads++) {
      const reach = reachOf([width, height], layOutTurned(area, count, leads, 5), count > 4 ? REST : DRIFT);
      expect(reach, `${leads} of ${count}`).toBeLessThan(1);
    }
  }
});

test('so do those of two matches side by side', () => {
  const halves = [12, 652].map((x) => ({ x, y: 120, width: 616, height: 520 }));
  const boxes = halves.flatMap((half) => layOutTurned(half, 2, 2, 5));
  expect(reachOf([1280, 720], boxes, REST)).toBeLessThan(0.98);
});
