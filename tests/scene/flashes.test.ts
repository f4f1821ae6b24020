import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FlashLimit } from '../../src/scene/flashes.ts';

test('no second holds more than three flashes, whoever asks', () => {
  const requests = fc.array(fc.tuple(fc.nat(400), fc.boolean()), { minLength: 30 });
  fc.assert(
    fc.property(requests, (asked) => {
      const limit = new FlashLimit();
      const granted = [];
      let now = 0;
      for (const [wait, major] of asked) {
        now += wait;
        if (limit.take(now / 1000, major)) granted.push(now);
      }
      expect(granted.length).toBeGreaterThan(0);
      for (let n = 3; n < granted.length; n++)
        expect(granted[n] - granted[n - 3]).toBeGreaterThanOrEqual(1000);
    }),
  );
});

test("a crowd that asks in every frame leaves room for the player's own clears", () => {
  const limit = new FlashLimit();
  for (let frame = 1; frame < 1200; frame++) {
    limit.take(frame / 60, false);
    if (frame % 80 === 0) expect(limit.take(frame / 60, true)).toBe(true);
  }
});
