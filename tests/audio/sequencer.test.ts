import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BeatClock } from '../../src/audio/beat.ts';
import { MusicDirector } from '../../src/audio/music/direction.ts';
import { ORDER } from '../../src/audio/music/form.ts';
import { LOOK_AHEAD_SECONDS, Sequencer } from '../../src/audio/music/sequencer.ts';
import { score } from '../../src/audio/scores/afterglow.ts';
import { score as crucible } from '../../src/audio/scores/crucible.ts';
import { CLEAR } from '../pages/audio/fixtures.ts';

const STEADY = { request: 'any', pace: 1, alarm: false };
const STEP = 15 / score.bpm;
const BAR = 16 * STEP;

/** Ticks a sequencer ten times a second, with the changes that `directionAt` gives for each moment. */
function perform(seconds, directionAt = () => ({}), piece = score) {
  const sequencer = new Sequencer(piece, 0);
  const bars = [];
  const notes = [];
  const output = { startBar: (bar) => bars.push(bar), playNote: (note, at) => notes.push({ ...note, at }) };
  for (let tick = 0; tick <= 10 * seconds; tick++) {
    sequencer.advance(tick / 10, { ...STEADY, ...directionAt(tick / 10, sequencer) }, output);
  }
  const starts = bars.filter(({ place }) => place.bar === 0);
  return { sequencer, bars, notes, starts: starts.map(({ place, at }) => `${place.section} ${at / BAR}`) };
}

/** Plays to a director, whose moods and events come from `script`. */
function direct(seconds, script) {
  const director = new MusicDirector();
  return perform(seconds, (now, sequencer) => {
    const mood = { level: 1, danger: 0, scene: 'play', ...script(now, director) };
    return director.direct(mood, undefined, sequencer.hasEnded, now);
  });
}

test('left alone, a piece goes through all its sections, and then starts again in another key', () => {
  const { starts, bars } = perform(65 * BAR);
  expect(starts).toEqual([...ORDER, 'intro'].map((section, index) => `${section} ${8 * index}`));
  expect([bars[63].place.transpose, bars[64].place.transpose]).toEqual([0, 2]);
});

test('a movement starts on the next bar line, after a fill, and stays until another is asked for', () => {
  const { starts, notes } = perform(28 * BAR, (now) => ({
    request: now < 1.2 * BAR ? 'calm' : now < 20.5 * BAR ? 'surge' : 'flowing',
  }));
  expect(starts).toEqual(['intro 0', 'surge 2', 'climax 10', 'surge 18', 'theme 21']);
  const fill = notes.filter(({ part, at }) => part === 'snare' && at < 2 * BAR);
  expect(fill.map(({ at }) => at / STEP)).toEqual([26, 29, 31]);
});

test('the ending is followed by silence, in which the beat goes on', () => {
  const { sequencer, notes, starts } = perform(12 * BAR, (now) => ({
    request: now < 1 ? 'surge' : 'ending',
  }));
  expect(starts).toEqual(['surge 0', 'ending 1']);
  expect(Math.floor(notes.at(-1).at / BAR)).toBe(4);
  expect([sequencer.hasEnded, sequencer.beatAt(12 * BAR)]).toEqual([true, 48]);
});

test('a piece that is told to stop finishes its bar and plays no more', () => {
  let stopsAt = 0;
  const { notes } = perform(4 * BAR, (now, sequencer) => {
    if (now === 3) stopsAt = sequencer.stopAfterBar();
    return { request: 'flowing' };
  });
  expect([stopsAt, notes.at(-1).at]).toEqual([2 * BAR, 2 * BAR - STEP]);
});

test('a game opens with the theme, danger brings a surge with a ticking, and a win the ending', () => {
  const { starts, notes } = direct(20 * BAR, (now, director) => {
    if (now === 30) director.handleEvents([{ type: 'end', reason: 'goal' }], now);
    return { scene: now < 1 || now >= 30 ? 'menu' : 'play', danger: now > 8.5 && now < 11 ? 0.5 : 0 };
  });
  expect(starts.map((start) => start.split(' ')[0])).toEqual([
    'intro',
    'theme',
    'surge',
    'interlude',
    'ending',
    'intro',
  ]);
  expect(notes.filter(({ part }) => part === 'alarm')).toHaveLength(8);
});

test('a loss has no ending, and a new game cuts an ending short', () => {
  const sectionsAfter = (reason) =>
    direct(6 * BAR, (now, director) => {
      if (now === 1) director.handleEvents([{ type: 'end', reason }], now);
      return { scene: now >= 1 && now < 6 ? 'menu' : 'play', level: 1 };
    }).starts;
  expect(sectionsAfter('blockOut')).toEqual(['intro 0', 'theme 3']);
  expect(sectionsAfter('goal')).toEqual(['intro 0', 'ending 1', 'theme 3']);
});

test('a feat brings a surge, but a player who makes one every second still hears the other sections', () => {
  const { starts } = direct(23 * BAR, (now, director) => {
    if (now >= 1 && Number.isInteger(now)) director.handleEvents([{ ...CLEAR, backToBack: true }], now);
  });
  expect(starts).toEqual(['intro 0', 'surge 1', 'interlude 9', 'theme 17']);
});

test('from level 8 there are no calm sections, and the tempo follows level and danger', () => {
  expect(direct(200, () => ({ level: 8 })).starts.join()).not.toMatch(/intro|interlude/);
  const beatsInAMinute = (mood) => direct(60, () => mood).sequencer.beatAt(60);
  expect(beatsInAMinute({})).toBeCloseTo(score.bpm);
  expect(beatsInAMinute({ level: 99 })).toBeCloseTo(score.bpm * 1.1);
  expect(beatsInAMinute({ danger: 1 })).toBeCloseTo(score.bpm * 1.04);
  expect(beatsInAMinute({ level: Number.NaN, danger: -Infinity })).toBeCloseTo(score.bpm);
});

test('in 7/8 the third beat is half as long again as the others', () => {
  const { sequencer } = perform(2, undefined, crucible);
  const beats = [0, 4, 8, 11, 14, 18].map((step) => sequencer.beatAt((step * 15) / crucible.bpm));
  expect(beats).toEqual([0, 1, 2, 2.5, 3, 4].map((beat) => expect.closeTo(beat)));
});

test('the chord changes at the bar line, and not when its bar is scheduled', () => {
  const { sequencer, bars } = perform(2.3, () => ({ request: 'flowing' }));
  const [first, second] = bars.map(({ chord }) => chord);
  expect(first).not.toEqual(second);
  expect([2.3, BAR].map((time) => sequencer.chordAt(time))).toEqual([first, second]);
  expect(perform(1, () => ({ request: 'flowing' })).sequencer.chordAt(BAR)).toEqual(second);
});

test('after any stall, up to a week, no note is late, early or off the beat', () => {
  const gaps = fc.array(
    fc.oneof(fc.integer({ min: 0, max: 2000 }), fc.integer({ min: 0, max: 604_800_000 })),
  );
  fc.assert(
    fc.property(gaps, (milliseconds) => {
      const sequencer = new Sequencer(score, 0);
      let now = 0;
      const playNote = (_, at) => {
        expect(at - now).toBeGreaterThan(-1e-6);
        expect(at - now).toBeLessThan(LOOK_AHEAD_SECONDS + 1e-6);
        expect(at / STEP).toBeCloseTo(Math.round(at / STEP), 3);
      };
      for (const gap of milliseconds) {
        now += gap / 1000;
        sequencer.advance(now, STEADY, { startBar() {}, playNote });
      }
    }),
  );
});

test('an hour of ticks plays every bar once', () => {
  const padNotes = perform(3599).notes.filter(({ part }) => part === 'pad');
  expect(padNotes.length / 4).toBe((60 * score.bpm) / 4);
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
