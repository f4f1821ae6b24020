import { describe, expect, test } from 'vitest';
import { pixelRatioFor, QUALITIES, qualityForDevice, TIERS } from '../../src/scene/quality.ts';
import { QualityMeter } from '../../src/scene/quality-meter.ts';

/** A game on a display of `hz`, in which every `lateEvery`th frame takes `refreshes` refreshes. */
function playFor(meter, seconds, hz, { lateEvery = Infinity, refreshes = 2 } = {}) {
  for (let n = 1, elapsed = 0; elapsed < seconds * 1000; n++) {
    const frame = (1000 / hz) * (n % lateEvery === 0 ? refreshes : 1) + Math.sin(n) * 0.3;
    meter.sample(frame);
    elapsed += frame;
  }
  return meter;
}

describe.each([50, 60, 144, 240])('on a %i Hz display', (hz) => {
  const missing = { lateEvery: 4, refreshes: 3 };

  test('a long smooth game earns one step up, and a short one does not', () => {
    expect(playFor(new QualityMeter(), 40, hz).suggest('low')).toBe('medium');
    expect(playFor(new QualityMeter(), 10, hz).suggest('low')).toBe('low');
    expect(playFor(new QualityMeter(), 40, hz).suggest('high')).toBe('high');
  });

  test('missed frames cost a step, and a few hitches hold the tier', () => {
    expect(playFor(new QualityMeter(), 10, hz, missing).suggest('high')).toBe('medium');
    expect(playFor(new QualityMeter(), 40, hz, { ...missing, lateEvery: 40 }).suggest('medium')).toBe(
      'medium',
    );
  });

  test('a tier that missed frames is never suggested again', () => {
    const meter = new QualityMeter();
    let quality = 'medium';
    const tiers = Array.from({ length: 5 }, () => {
      quality = playFor(meter, 60, hz, quality === 'high' ? missing : {}).suggest(quality);
      return quality;
    });
    expect(tiers).toEqual(['high', 'medium', 'medium', 'medium', 'medium']);
  });
});

test('a steady 30 frames a second is too slow, and 10 goes straight to low', () => {
  expect(playFor(new QualityMeter(), 10, 30).suggest('high')).toBe('medium');
  expect(playFor(new QualityMeter(), 10, 10).suggest('high')).toBe('low');
  expect(playFor(new QualityMeter(), 10, 10).suggest('low')).toBe('low');
});

test('a step up that halves the rate of a 144 Hz display is taken back', () => {
  const meter = playFor(new QualityMeter(), 40, 144);
  expect(meter.suggest('medium')).toBe('high');
  expect(playFor(meter, 40, 72).suggest('high')).toBe('medium');
});

/** The tier after each of some games, in which a tier runs at `hzOf(tier)`. */
function tiersOver(meter, first, games, hzOf) {
  let quality = first;
  return Array.from({ length: games }, () => {
    quality = playFor(meter, 10, hzOf(quality)).suggest(quality);
    return quality;
  });
}

test('under a cap of 30 frames a second, steps down that did not help are undone for good', () => {
  expect(tiersOver(new QualityMeter(), 'high', 6, () => 30)).toEqual([
    'medium',
    'low',
    'high',
    'high',
    'high',
    'high',
  ]);
});

test('a move from 120 Hz to 60 ends at the same tier, and missed frames still count afterwards', () => {
  const meter = new QualityMeter();
  expect(tiersOver(meter, 'high', 1, () => 120)).toEqual(['high']);
  expect(tiersOver(meter, 'high', 5, () => 60).slice(2)).toEqual(['high', 'high', 'high']);
  expect(tiersOver(meter, 'high', 2, (tier) => (tier === 'high' ? 30 : 60))).toEqual(['medium', 'medium']);
});

test('a step down that helps only at the lowest tier is kept', () => {
  expect(tiersOver(new QualityMeter(), 'high', 4, (tier) => (tier === 'low' ? 60 : 30))).toEqual([
    'medium',
    'low',
    'low',
    'low',
  ]);
});

test('short games add up to evidence', () => {
  const meter = new QualityMeter();
  expect([1, 2, 3].map(() => playFor(meter, 12, 60).suggest('low'))).toEqual(['low', 'low', 'medium']);
});

test('hidden tabs and nonsense are not evidence', () => {
  const meter = new QualityMeter();
  for (const frame of [60_000, 5000, Number.NaN, -4, 0, Infinity]) meter.sample(frame);
  expect(meter.suggest('high')).toBe('high');
});

test.each([
  ['ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)', 'low'],
  ['llvmpipe (LLVM 15.0.7, 256 bits)', 'low'],
  ['ANGLE (Intel, Intel(R) UHD Graphics 620 Direct3D11)', 'medium'],
  ['ANGLE (NVIDIA, NVIDIA GeForce RTX 3060 Direct3D11)', 'high'],
])('%s starts at %s', (name, quality) => expect(qualityForDevice(name)).toBe(quality));

test.each(QUALITIES)('%s keeps a 5K display within its pixels, and a small one sharp', (quality) => {
  const ratio = pixelRatioFor(quality, 2560, 1440, 2);
  expect(2560 * 1440 * ratio ** 2).toBeCloseTo(TIERS[quality].pixels, 0);
  expect(pixelRatioFor(quality, 390, 844, 2)).toBe(2);
});
