import { expect, test } from 'vitest';
import { TIERS } from '../../src/scene/quality.ts';
import { PassSchedule } from '../../src/scene/render/pass-schedule.ts';

/** The passes of each frame in a second of 60, after a first frame that drew them all. */
function second(quality, { software = false, cameraMoving = false, frameSeconds = 1 / 60 } = {}) {
  const schedule = new PassSchedule(TIERS[quality], software);
  schedule.refresh();
  expect(schedule.take(false)).toEqual({
    world: true,
    mirror: true,
    shadows: true,
    panorama: true,
    probe: true,
  });
  return Array.from({ length: 60 }, () => {
    schedule.step(frameSeconds);
    return schedule.take(cameraMoving);
  });
}

const count = (frames, pass) => frames.filter((passes) => passes[pass]).length;

test('at high the world is drawn in every frame, and the shadows in frames without the mirror', () => {
  const frames = second('high');
  expect(['world', 'mirror', 'shadows'].map((pass) => count(frames, pass))).toEqual([60, 30, 14]);
  expect(frames.filter(({ mirror, shadows }) => mirror && shadows)).toEqual([]);
});

test('shadows are still drawn where frames are so slow that each has the mirror', () => {
  const frames = second('high', { frameSeconds: 1 / 30 });
  expect([count(frames, 'mirror'), count(frames, 'shadows')]).toEqual([60, 15]);
});

test('at low the world is drawn 30 times a second, and without a GPU in every tenth frame', () => {
  expect(count(second('low'), 'world')).toBe(30);
  expect(count(second('low', { software: true, frameSeconds: 0.1 }), 'world')).toBe(6);
});

test.each(['low', 'medium', 'high'])(
  'at %s a moving camera reuses no picture that it would shift',
  (quality) => {
    const frames = second(quality, { software: true, cameraMoving: true });
    expect(['world', 'mirror'].map((pass) => count(frames, pass))).toEqual([60, 60]);
  },
);

test('at low without a GPU, the probe waits for a hundred frames however long they take', () => {
  const frames = second('low', { software: true, frameSeconds: 0.25 });
  expect([count(frames, 'panorama'), count(frames, 'probe')]).toEqual([6, 0]);
  expect(count(second('low', { frameSeconds: 0.25 }), 'probe')).toBe(7);
});
