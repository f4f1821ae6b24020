// These render the real engine offline, in excerpts. `npm run bench -- audio` measures the whole pieces.
import { afterAll, beforeAll, expect } from 'vitest';
import { TRACKS } from '../../src/audio/index.ts';
import { CEILING } from '../../src/audio/mixer.ts';
import { midiOf, words } from '../../src/audio/music/notation.ts';
import { loadPiece } from '../../src/audio/pieces.ts';
import { test } from '../support/browser.ts';
import { serveTestPage } from '../support/chromium.ts';

let site = null;
beforeAll(async () => {
  site = await serveTestPage('tests/pages/audio');
});
afterAll(() => site.close());

const EFFECTS_ONLY = { master: 1, music: 0, effects: 1 };

test("the loudness meter reads BS.1770's reference tone, and ignores silence", async ({ open }) => {
  const page = await open(site.url);
  const readings = await page.evaluate(async () => {
    const { loudnessOf, RATE } = await offline();
    return [10, 20].map((seconds) => {
      const buffer = new AudioBuffer({ length: seconds * RATE, numberOfChannels: 2, sampleRate: RATE });
      const tone = Float32Array.from({ length: 10 * RATE }, (_, index) =>
        Math.sin((2 * Math.PI * 997 * index) / RATE),
      );
      buffer.copyToChannel(tone, 0);
      return loudnessOf(buffer).integrated;
    });
  });
  expect(readings).toEqual([expect.closeTo(-3.01, 1), expect.closeTo(-3.05, 1)]);
});

test('the themes are equally loud, in stereo and without gaps, and effects stand clear of them', async ({
  open,
}) => {
  const page = await open(site.url);
  const pieces = await page.evaluate(async (tracks) => {
    const { recordMovements, measureEffects, choose, loudnessOf, octaveLevels, widthOf, DEFAULT_VOLUMES } =
      await offline();
    const measured = [];
    for (const track of tracks) {
      const buffer = await recordMovements(track, ['flowing'], 8, { volumes: DEFAULT_VOLUMES });
      const { integrated, momentary } = loudnessOf(buffer);
      const music = octaveLevels(buffer);
      const effects = await measureEffects(choose(track), ['normal', 'rotate', 'hardDrop', 'erase'], 1);
      const masked = effects.filter(({ level, band }) => level - music[band] < 6).map(({ name }) => name);
      measured.push({
        track,
        integrated,
        dip: integrated - Math.min(...momentary),
        width: widthOf(buffer),
        masked,
      });
    }
    return measured;
  }, TRACKS);
  const loudness = pieces.map(({ integrated }) => integrated);
  expect(Math.max(...loudness) - Math.min(...loudness), String(loudness)).toBeLessThan(2);
  expect(pieces.filter(({ dip, width, masked }) => !(dip < 10 && width > -15) || masked.length > 0)).toEqual(
    [],
  );
});

test('every effect is audible, in proportion, and all at once over a surge stay below full scale', async ({
  open,
}) => {
  const page = await open(site.url);
  const { sets, together } = await page.evaluate(async () => {
    const { record, measureEffects, choose, peakOf, PLAIN_EFFECTS } = await offline();
    const sets = [];
    for (const plainEffects of [true, false]) {
      const effects = await measureEffects(choose('voltage', { plainEffects }));
      sets.push(Object.fromEntries(effects.map(({ name, peak }) => [name, peak])));
    }
    const asked = { music: choose('crucible'), override: { track: 'crucible', movement: 'surge' } };
    const heap = await record(2, asked, ({ effects }) => {
      for (const name of Object.keys(PLAIN_EFFECTS)) effects.play(name, { gain: 2 });
    });
    return { sets, together: peakOf(heap) };
  });
  for (const peaks of sets) {
    expect(Object.entries(peaks).filter(([, peak]) => !(peak > 0.025 && peak < 0.75))).toEqual([]);
    expect(peaks.normal).toBeLessThan(peaks.hardDrop);
    expect(peaks.hardDrop).toBeLessThan(peaks.special);
  }
  expect(together).toBeGreaterThan(0.7);
  expect(together).toBeLessThanOrEqual(CEILING);
});

test("moves, turns and drops sound notes of the bar's chord in every world", async ({ open }) => {
  const page = await open(site.url);
  const outside = [];
  for (const track of TRACKS) {
    const notes = await page.evaluate(
      async ([track, volumes]) => {
        const { record, choose, loudestPitch, loadPiece, barSecondsOf } = await offline();
        const barSeconds = barSecondsOf((await loadPiece(track)).score);
        const played = [];
        const asked = { busy: true, volumes, music: choose(track), override: { track, movement: 'surge' } };
        const buffer = await record(7, asked, (engine, _, now) => {
          if (now % 0.75 !== 0.25 || now > 6.5) return;
          const name = ['rotate', 'hardDrop', 'normal'][played.length % 3];
          // The music starts 50 ms into the recording.
          const [bar, barAtEnd] = [now, now + 0.05].map((time) => Math.floor((time - 0.049) / barSeconds));
          if (bar !== barAtEnd) return;
          engine.play(name, { column: played.length });
          played.push({ name, now, bar });
        });
        return played.map((note) => ({
          ...note,
          pitch: loudestPitch(buffer, note.now + 0.03, note.now + 0.23),
        }));
      },
      [track, EFFECTS_ONLY],
    );
    const { score } = await loadPiece(track);
    const classesAt = (bar) =>
      words(score.chords[words(score.sections.surge.chords)[bar]]).map((name) => midiOf(name) % 12);
    expect(notes.length).toBeGreaterThan(6);
    outside.push(
      ...notes
        .filter(({ bar, pitch }) => !classesAt(bar).includes(pitch % 12))
        .map((note) => ({ track, ...note })),
    );
  }
  expect(outside).toEqual([]);
});

test('the column pans a move, and plain effects keep one pitch in any world and column', async ({ open }) => {
  const page = await open(site.url);
  const [own, ...plain] = await page.evaluate(async (volumes) => {
    const { record, choose, loudestPitch, peakOf } = await offline();
    const sets = [];
    for (const [track, plainEffects] of [
      ['voltage', false],
      ['voltage', true],
      ['corona', true],
    ]) {
      const buffer = await record(
        3,
        { busy: true, volumes, music: choose(track, { plainEffects }) },
        (engine, _, now) => {
          if (now === 1 || now === 2)
            engine.handleEvents([{ type: 'move', piece: { ...CLEAR.piece, x: 7 * (now - 1) } }], {});
        },
      );
      sets.push({
        pitches: [1, 2].map((at) => loudestPitch(buffer, at - 0.05, at + 0.1)),
        sides: [1, 2].map((at) =>
          Math.round(Math.log2(peakOf(buffer, at, at + 0.5, [1]) / peakOf(buffer, at, at + 0.5, [0]))),
        ),
        before: peakOf(buffer, 0, 1),
      });
    }
    return sets;
  }, EFFECTS_ONLY);
  expect(own).toMatchObject({ sides: [-1, 1], before: 0 });
  expect(own.pitches[1]).toBeGreaterThan(own.pitches[0] + 12);
  expect(plain).toEqual(Array(2).fill({ pitches: [88, 88], sides: [-1, 1], before: 0 }));
});

test("the next piece starts on the last one's bar line with no gap, and its ending falls silent", async ({
  open,
}) => {
  const page = await open(site.url);
  const { beats, wait, quietest, after, kept } = await page.evaluate(async () => {
    const { record, choose, loudnessOf, peakOf, loadPiece } = await offline();
    const beats = {};
    const override = { track: 'voltage', movement: 'flowing' };
    const pieces = await Promise.all(['voltage', 'lantern'].map(loadPiece));
    const found = {};
    const asked = { busy: true, music: choose('afterglow'), override, preload: 'lantern' };
    const buffer = await record(16, asked, (engine, _, now) => {
      if (now === 2.5) {
        override.track = 'lantern';
        found.wait = engine.music.secondsToNextBar();
      }
      if (now === 4.25) override.movement = 'ending';
      if (now === 10) found.kept = pieces.map(({ patches }) => engine.samples.hasAll(patches));
      if (now < 10) engine.play('hardDrop', { gain: 0 });
      beats[now] = engine.music.beat();
    });
    return {
      ...found,
      beats,
      quietest: Math.min(...loudnessOf(buffer).momentary.slice(0, 100)),
      after: peakOf(buffer, 15.5),
    };
  });
  // Voltage has two beats a second, and its second bar ends at 4.05 s. Lantern has 1.7.
  expect(wait).toBeCloseTo(1.55, 1);
  expect([beats[1], beats[4], beats[5]]).toEqual(
    [1.9, 7.9, 0.95 * 1.7].map((beat) => expect.closeTo(beat, 1)),
  );
  expect(quietest).toBeGreaterThan(-30);
  expect(after).toBeLessThan(0.01);
  expect(kept).toEqual([false, true]);
});
