import { describe, expect, test } from 'vitest';
import { Arena } from '../../src/play/spectating/arena.ts';
import { turnInward } from '../../src/play/spectating/cues.ts';
import { layOut } from '../../src/play/wells/layout.ts';
import { arenaStands } from '../../src/scene/arena.ts';
import { ARENA_CLOSE, ARENA_WIDE } from '../../src/scene/camera/spectator-shots.ts';

test('any number of wells up to 99 stand apart, above the floor and in the space that worlds keep clear', () => {
  for (let count = 1; count <= 99; count++) {
    const stands = arenaStands(count);
    expect(stands).toHaveLength(count);
    for (const [n, { x, y, z, cell }] of stands.entries()) {
      expect(Math.abs(x)).toBeLessThan(30);
      expect(y - 4 * cell).toBeGreaterThan(0);
      expect(z).toBeGreaterThan(-13);
      const touching = stands
        .slice(0, n)
        .filter(
          (other) => Math.abs(other.y - y) < 22 * cell && Math.hypot(other.x - x, other.z - z) < 12 * cell,
        );
      expect(touching).toEqual([]);
    }
  }
  expect(arenaStands(6)[0].cell).toBeGreaterThan(3 * arenaStands(99)[0].cell);
});

describe('an arena', () => {
  function setUp(count, fallen = 0) {
    const seats = Array.from({ length: count }, (_, id) => ({ id, source: { game: { end: null } } }));
    const fell = (from, to) => {
      for (const { source } of seats.slice(from, to)) source.game.end = 'topOut';
    };
    fell(0, fallen);
    const arena = new Arena(seats, 0);
    const shown = () => {
      const boxes = [];
      arena.showOn({
        show: (placed, _, layout) => boxes.push(...layout().map((box, n) => ({ ...box, id: placed[n].id }))),
      });
      return boxes;
    };
    return { arena, fell, shown };
  }

  test('closes in after a fall has been seen, and then shows itself whole', () => {
    const { arena, fell, shown } = setUp(13);
    arena.update(5, 6000, true);
    expect(arena.cue.shot).toBe(ARENA_CLOSE);
    fell(0, 1);
    expect(arena.update(5, 7000, true)).toBe(false);
    expect(shown()).toHaveLength(13);
    expect(arena.update(5, 9000, true)).toBe(true);
    expect(shown().map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect(arena.cue.shot).toBe(ARENA_WIDE);
  });

  test('stays wide through the countdown, and flies again at each cut', () => {
    const { arena, shown } = setUp(30);
    arena.update(3, 8000, false);
    expect(arena.cue.shot).toBe(ARENA_WIDE);
    arena.update(3, 9000, true);
    const first = arena.cue;
    arena.update(3, 10_000, true);
    expect(arena.cue).toBe(first);
    arena.update(7, 11_000, true);
    expect(arena.cue).not.toBe(first);
    expect(
      shown()
        .filter(({ size }) => size !== 'small')
        .map(({ id }) => id),
    ).toEqual([7]);
  });

  test('keeps the last two to the end, and has closed in already for a late spectator', () => {
    const { arena, fell, shown } = setUp(99, 97);
    expect(shown()).toHaveLength(2);
    fell(97, 98);
    for (const now of [1000, 9000]) arena.update(98, now, true);
    expect(shown()).toHaveLength(2);
  });
});

test("a duel's wells turn toward each other, and a single one stays square", () => {
  const area = { x: 0, y: 0, width: 1280, height: 720 };
  const turns = (count) => turnInward(layOut(area, count, count, 5), area).map(({ turn }) => turn);
  expect(turns(2)).toEqual([expect.closeTo(0.2), expect.closeTo(-0.2)]);
  expect(Math.abs(turns(1)[0])).toBeLessThan(0.01);
});
