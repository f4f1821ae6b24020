import { describe, expect, test } from 'vitest';
import { arrange, patchesOf, placeOf } from '../../src/audio/music/arrange.ts';
import { midiOf, readLine, words } from '../../src/audio/music/notation.ts';
import { SCORES } from '../../src/audio/music/scores/index.ts';

const CALM = { level: 1, danger: 0, scene: 'play' };
const SCALES = {
  afterglow: 'A B C D E F G',
  undertow: 'D E F G A B C',
  voltage: 'E F# G A B C D',
  lantern: 'G A B C D E',
};

test('a line holds notes across bars, and names what it cannot read', () => {
  expect(readLine('C4 . E4 - | - G4')).toEqual([
    [
      { token: 'C4', step: 0, steps: 4 },
      { token: 'E4', step: 8, steps: 16 },
    ],
    [{ token: 'G4', step: 8, steps: 8 }],
  ]);
  expect(['C4', 'F#5', 'Bb2'].map(midiOf)).toEqual([60, 78, 46]);
  expect(() => readLine('C4 D4 E4')).toThrow('"C4 D4 E4"');
  expect(() => midiOf('H2')).toThrow('"H2"');
});

describe.each(Object.entries(SCORES))('%s', (name, score) => {
  const tenMinutes = Array.from({ length: Math.ceil((10 * score.bpm) / 4) }, (_, bar) => placeOf(score, bar));
  const partsAt = (mood) =>
    new Set(arrange(score, tenMinutes[0], { ...CALM, ...mood }).map((played) => played.part));

  test('has a melody for every bar of every section, and whole bars of drums', () => {
    for (const { chords, melodies, groove } of Object.values(score.sections)) {
      for (const melody of melodies) expect(readLine(melody)).toHaveLength(words(chords).length);
      for (const pattern of Object.values(groove)) expect(pattern).toMatch(/^[xo.]{16}$/);
    }
  });

  test('plays only its own instruments, and only in its scale', () => {
    const scale = words(SCALES[name]).map((note) => midiOf(`${note}4`) % 12);
    const played = tenMinutes.flatMap((place) =>
      arrange(score, place, { level: 20, danger: 1, scene: 'play' }),
    );
    expect(played.filter(({ note }) => note && !scale.includes(note.pitch % 12))).toEqual([]);
    expect(played.filter(({ patch }) => !patchesOf(score).includes(patch))).toEqual([]);
  });

  test('is a whole band at level 1, and gains layers with level and danger', () => {
    expect(partsAt({})).toEqual(new Set(['lead', 'pad', 'bass', 'kick', 'snare', 'hat']));
    expect(partsAt({ level: 4 })).toContain('arp');
    expect(partsAt({ level: 10 })).toContain('double');
    expect(partsAt({ danger: 0.8 })).toContain('alarm');
    expect(partsAt({ scene: 'menu' })).not.toContain('kick');
  });

  test('plays no section the same way twice in ten minutes at one level', () => {
    const sections = [];
    for (const place of tenMinutes) {
      if (place.bar === 0) sections.push([score.laps[place.lap % score.laps.length]]);
      sections.at(-1).push(arrange(score, place, CALM));
    }
    expect(new Set(sections.map((section) => JSON.stringify(section))).size).toBe(sections.length);
  });
});
