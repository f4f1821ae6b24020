import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BeatClock } from '../../src/audio/beat.ts';
import { SCORES } from '../../src/audio/music/scores/index.ts';
import { LOOK_AHEAD_SECONDS, Sequencer } from '../../src/audio/music/sequencer.ts';

const score = SCORES.afterglow;
const CHOICE = { track: 'afterglow', transpose: 0, tempo: 1 };
const CALM = { level: 1, danger: 0, scene: 'play' };
const STEP = 60 / score.bpm / 4;

function beatsInAMinute(choice, mood) {
  const sequencer = new Sequencer(score, 0);
  for (let tick = 0; tick <= 600; tick++)
    sequencer.advance(tick / 10, { ...CHOICE, ...choice }, { ...CALM, ...mood }, () => {});
  return sequencer.beat(60);
}

test('the tempo follows the choice, the level and danger', () => {
  expect(beatsInAMinute()).toBeCloseTo(score.bpm);
  expect(beatsInAMinute({ tempo: 1.25 })).toBeCloseTo(score.bpm * 1.25);
  expect(beatsInAMinute({}, { level: 99 })).toBeCloseTo(score.bpm * 1.2);
  expect(beatsInAMinute({}, { danger: 1 })).toBeCloseTo(score.bpm * 1.1);
  expect(beatsInAMinute({ tempo: Number.NaN }, { level: Number.NaN, danger: -Infinity })).toBeCloseTo(
    score.bpm,
  );
});

test('after any stall, up to a week, no note is late, early or off the beat', () => {
  const gaps = fc.array(
    fc.oneof(fc.integer({ min: 0, max: 2000 }), fc.integer({ min: 0, max: 604_800_000 })),
  );
  fc.assert(
    fc.property(gaps, (milliseconds) => {
      const sequencer = new Sequencer(score, 0);
      let now = 0;
      for (const gap of milliseconds) {
        now += gap / 1000;
        sequencer.advance(now, CHOICE, CALM, (_, at) => {
          expect(at - now).toBeGreaterThan(-1e-6);
          expect(at - now).toBeLessThan(LOOK_AHEAD_SECONDS);
          expect(at / STEP).toBeCloseTo(Math.round(at / STEP), 3);
        });
      }
    }),
  );
});

test('an hour of ticks strikes every bar once', () => {
  const sequencer = new Sequencer(score, 0);
  let padNotes = 0;
  for (let tick = 0; tick < 35_990; tick++)
    sequencer.advance(tick / 10, CHOICE, CALM, ({ part }) => (padNotes += part === 'pad' ? 1 : 0));
  expect(padNotes / 4).toBe((60 * score.bpm) / 4);
});

test('the beat moves without music, takes its phase when it starts, and never runs backward', () => {
  const clock = new BeatClock();
  const free = clock.read(10_000, Number.NaN);
  expect(free).toBe(16);
  expect(clock.read(10_016, 0.25)).toBe(16.25);
  expect(clock.read(10_516, 1.25)).toBe(17.25);
  expect(clock.read(10_532, -0.1)).toBe(17.25);
  expect(clock.read(11_157, Number.NaN)).toBeCloseTo(18.25);
});
