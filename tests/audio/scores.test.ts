import { describe, expect, test } from 'vitest';
import themes from '../../assets/themes.json';
import { contains } from '../../src/audio/harmony.ts';
import { TRACKS } from '../../src/audio/index.ts';
import { chordOf, notesOfBar, notesOfLines, stepsPerBar } from '../../src/audio/music/bar.ts';
import { paceOf } from '../../src/audio/music/direction.ts';
import { barsIn, Form, ORDER } from '../../src/audio/music/form.ts';
import { midiOf, readLine, words } from '../../src/audio/music/notation.ts';
import { loadPiece } from '../../src/audio/pieces.ts';

const SCORES = await Promise.all(TRACKS.map(async (track) => [track, (await loadPiece(track)).score]));
const MELODIC_PARTS = ['lead', 'solo', 'counter'];

test('a line keeps its last length, holds notes across bars, and reads drums', () => {
  const plain = { isSoft: false, slides: false };
  expect(readLine('C4:2 . /E4:4 | -:2 r~:6', 8)).toEqual([
    [
      { ...plain, symbol: 'C4', step: 0, steps: 2 },
      { ...plain, symbol: 'E4', step: 4, steps: 6, slides: true },
    ],
    [{ ...plain, symbol: 'r', step: 2, steps: 6, isSoft: true }],
  ]);
  expect(readLine('x.o.', 4)[0]).toMatchObject([
    { step: 0, isSoft: false },
    { step: 2, isSoft: true },
  ]);
  expect(['C4', 'F#5', 'Bb2'].map(midiOf)).toEqual([60, 78, 46]);
});

test.each([
  ['C4:4 D4 E4', '"C4:4 D4 E4" has 12 sixteenths, not 16'],
  ['H2:16', '"H2:16" in "H2:16" is not a note'],
  ['x..k', '"k" in "x..k" is not a note'],
])('the line %s is refused by its cause', (line, message) => {
  expect(() => readLine(line, 16)).toThrow(message);
});

test('each world has a piece of its own, and the released names are among them', () => {
  expect(themes.map((theme) => theme.music)).toEqual(TRACKS);
  expect(TRACKS).toEqual(expect.arrayContaining(['afterglow', 'undertow', 'voltage', 'lantern']));
});

test('the pieces differ in tempo, metre, lead instrument and effects', () => {
  const kinds = (trait) => new Set(SCORES.map(([, score]) => trait(score))).size;
  expect(kinds(({ bpm }) => bpm)).toBe(10);
  expect(kinds(({ beats }) => String(beats))).toBe(8);
  expect(kinds(({ parts }) => parts.lead.patch)).toBe(10);
  expect(kinds(({ effects }) => String(effects.phrase))).toBe(10);
  expect(kinds(({ effects }) => effects.move.patch)).toBe(10);
  expect(kinds(({ effects }) => effects.drop.patch)).toBe(10);
});

describe.each(SCORES)('%s', (_, score) => {
  const barsOf = (section, take = 0) =>
    Array.from({ length: barsIn(score, section) }, (_, bar) => {
      const place = { section, bar, take, transpose: 0 };
      const notes = notesOfBar(score, place, { ...place, bar: bar + 1 });
      return { name: `${section} ${bar + 1}`, chord: chordOf(score, place), notes, place };
    });
  const bars = Object.keys(score.sections).flatMap((section) => [
    ...barsOf(section, 0),
    ...barsOf(section, 1),
  ]);
  const stepSeconds = 15 / score.bpm;
  const notesWhere = (isWrong) =>
    bars.flatMap(({ name, chord, notes }) =>
      notes
        .filter((note) => note.pitch && isWrong(note, chord))
        .map(({ part, step }) => `${name}, ${part} at ${step}`),
    );

  test('every line fits its section, and every part is played', () => {
    const played = new Set(['crash', ...Object.keys(score.fill)]);
    for (const [section, { lines }] of Object.entries(score.sections)) {
      for (const [part, takes] of Object.entries(lines)) {
        played.add(part);
        for (const line of [takes].flat()) {
          const extra = barsIn(score, section) % readLine(line, stepsPerBar(score)).length;
          expect(extra, `${section} ${part}`).toBe(0);
        }
      }
    }
    expect(played).toEqual(new Set(Object.keys(score.parts)));
    expect(notesOfLines(score, score.fill, bars[0].place, bars[1].place)).not.toEqual([]);
  });

  test('no note is far from the pitch at which its instrument is rendered, or outlasts its sample', () => {
    expect(notesWhere(({ part, pitch }) => Math.abs(pitch - score.parts[part].patch.root) > 19)).toEqual([]);
    const isCutShort = ({ part, pitch, steps }) => {
      const { root, seconds, layers } = score.parts[part].patch;
      return layers[0].sustain > 0.3 && steps * stepSeconds > seconds / 2 ** ((pitch - root) / 12);
    };
    expect(notesWhere(isCutShort)).toEqual([]);
  });

  test('no melody rests a semitone above a note of the chord', () => {
    const clashes = ({ part, pitch, steps }, chord) =>
      MELODIC_PARTS.includes(part) && steps > 4 && !contains(chord, pitch) && contains(chord, pitch - 1);
    expect(notesWhere(clashes)).toEqual([]);
  });

  test('the voices of the chords move by a fourth at most, and the bass moves within the bar', () => {
    const chords = [...ORDER, 'ending'].flatMap((section) => barsOf(section));
    const leaps = chords
      .slice(1)
      .filter(({ chord }, index) =>
        chord.some((pitch, voice) => voice > 0 && Math.abs(pitch - chords[index].chord[voice]) > 5),
      );
    expect(leaps.map(({ name }) => name)).toEqual([]);
    for (const section of ['theme', 'contrast', 'surge', 'climax']) {
      const counts = barsOf(section).map(
        ({ notes }) => new Set(notes.filter(({ part }) => part === 'bass').map(({ pitch }) => pitch)).size,
      );
      expect(Math.max(...counts), section).toBeGreaterThanOrEqual(3);
    }
  });

  test('the theme is heard in the intro, and returns in the climax and the ending', () => {
    const melodyOf = ({ notes }, name) =>
      JSON.stringify(notes.filter(({ part }) => part === name).map(({ pitch, step }) => [pitch, step]));
    const theme = melodyOf(barsOf('theme')[0], 'lead');
    const quotes = (section) =>
      barsOf(section).some((bar) => MELODIC_PARTS.some((part) => melodyOf(bar, part) === theme));
    expect(Object.keys(score.sections).filter(quotes)).toEqual(['intro', 'theme', 'climax', 'ending']);
  });

  test('a surge is busier than the theme, and the theme than a calm section', () => {
    const [interlude, theme, surge] = ['interlude', 'theme', 'surge'].map(
      (section) => barsOf(section).flatMap(({ notes }) => notes).length / barsIn(score, section),
    );
    expect(theme).toBeGreaterThan(1.5 * interlude);
    expect(surge).toBeGreaterThan(1.2 * theme);
  });

  test('the ending closes on the home note, and nothing follows it', () => {
    const { chord, place } = barsOf('ending').at(-1);
    expect(chord[0] % 12).toBe(midiOf(`${words(score.scale)[0]}4`) % 12);
    const after = { ...place, bar: place.bar + 1 };
    expect(notesOfBar(score, after, after)).toEqual([]);
  });

  test('no section is played the same way twice in ten minutes', () => {
    const form = new Form(score);
    const sections = [];
    for (let seconds = 0; seconds < 600; seconds += stepsPerBar(score) * stepSeconds) {
      const place = form.next('any');
      if (place.bar === 0) sections.push([]);
      sections.at(-1).push(notesOfBar(score, place, place));
    }
    expect(new Set(sections.map((section) => JSON.stringify(section))).size).toBe(sections.length);
  });

  test('the beat, which the scene flashes to, stays under three a second at the highest pace', () => {
    const pace = paceOf({ level: 99, danger: 1, scene: 'play' });
    expect((Math.min(...score.beats) * stepSeconds) / pace).toBeGreaterThan(1 / 3);
  });
});
