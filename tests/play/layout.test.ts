import { expect, test } from 'vitest';
import { layOut } from '../../src/play/wells/layout.ts';
import { layOutBroadcast } from '../../src/screens/watch/framing.ts';

const WINDOWS = [
  [390, 844],
  [390, 440],
  [844, 390],
  [1280, 720],
  [1024, 1024],
  [3840, 2160],
];
const CASTS = [
  [1, 1],
  [2, 1],
  [2, 2],
  [5, 1],
  [6, 2],
  [20, 1],
  [99, 1],
  [99, 2],
  [99, 0],
];
const overlap = (a, b) =>
  a.x < b.x + b.width - 0.01 &&
  b.x < a.x + a.width - 0.01 &&
  a.y < b.y + b.height - 0.01 &&
  b.y < a.y + a.height - 0.01;

test.each(WINDOWS)('in %i × %i every well, hold and queue is inside and apart', (width, height) => {
  for (const [count, leads] of CASTS) {
    const boxes = layOut({ x: 0, y: 0, width, height }, count, leads, 6);
    expect(boxes).toHaveLength(count);
    const rects = boxes.flatMap(({ well, hold, next }) => [well, hold, next].filter(Boolean));
    expect(
      rects.filter(
        (rect) => rect.x < 0 || rect.y < 0 || rect.x + rect.width > width || rect.y + rect.height > height,
      ),
    ).toEqual([]);
    expect(rects.filter((rect, n) => rects.slice(n + 1).some((other) => overlap(rect, other)))).toEqual([]);
    expect(Math.max(...boxes.map((box) => box.cell))).toBe(boxes[0].cell);
  }
});

test('a few opponents keep their hold and queue, and a crowd is small', () => {
  const sizes = (count) =>
    new Set(
      layOut({ x: 0, y: 0, width: 1280, height: 720 }, count, 1, 5)
        .slice(1)
        .map((box) => box.size),
    );
  expect([sizes(5), sizes(20)]).toEqual([new Set(['compact']), new Set(['small'])]);
});

test('in a narrow area that is short, one opponent costs the large well no height', () => {
  const area = { x: 0, y: 0, width: 390, height: 440 };
  expect(layOut(area, 2, 1, 5)[0].cell).toBe(layOut(area, 1, 1, 5)[0].cell);
});

test('on air at 720p, every small well has room for a name of 12 px', () => {
  const area = { x: 0, y: 0, width: 1250, height: 596 };
  for (let count = 5; count <= 99; count++) {
    for (const leads of [0, 1, 2, 4]) {
      const { cell } = layOutBroadcast(area, count, leads, 5).at(-1);
      // Four cells lie between a well and the one below.
      expect(cell * 4, `${leads} of ${count} featured`).toBeGreaterThan(13);
    }
  }
});

test.each([1, 2, 20])("the well's size scales the large ones among %i wells", (count) => {
  for (const [width, height] of [
    [1280, 720],
    [390, 800],
  ]) {
    const cellAt = (scale) =>
      layOut({ x: 0, y: 0, width, height }, count, count === 2 ? 2 : 1, 5, scale)[0].cell;
    expect(cellAt(0.6) / cellAt(1)).toBeCloseTo(0.6);
  }
});
