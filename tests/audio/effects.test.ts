import { describe, expect, test } from 'vitest';
import { cuesOf } from '../../src/audio/effects/cues.ts';
import { MAX_EFFECT_PITCH, resolveNotes } from '../../src/audio/effects/notes.ts';
import { PLAIN_EFFECTS } from '../../src/audio/effects/plain.ts';
import { noteOf, PLAIN_HARMONY } from '../../src/audio/harmony.ts';
import { REPLACEABLE, TRACKS } from '../../src/audio/index.ts';
import { midiOf, words } from '../../src/audio/music/notation.ts';
import { loadPiece } from '../../src/audio/pieces.ts';
import { CLEAR } from '../pages/audio/fixtures.ts';

const PIECES = await Promise.all(TRACKS.map(async (track) => [track, await loadPiece(track)]));
const over = (chord) => ({ chordAt: () => chord, grid: () => ({ at: 0, seconds: 0.125 }) });
const pitchesOf = (effect, options, chord) =>
  resolveNotes(effect, options, 0, over(chord)).map(({ pitch }) => pitch);
const C_MAJOR = [60, 64, 67];

test('steps count notes of the chord from the one nearest to a pitch', () => {
  expect([-2, -1, 0, 1, 2, 3].map((steps) => noteOf(C_MAJOR, 65, steps))).toEqual([55, 60, 64, 67, 72, 76]);
});

test('a piece is panned by where its cells are, and evenly to both sides', () => {
  const cueOf = (piece) => cuesOf({ type: 'move', piece: { y: 5, ...piece } })[0];
  expect(cueOf({ type: 'O', x: 4, orientation: 0 })).toMatchObject({ column: 4.5, pan: 0 });
  expect(cueOf({ type: 'I', x: -2, orientation: 1 })).toMatchObject({
    column: 0,
    pan: expect.closeTo(-0.63),
  });
  expect(cueOf({ type: 'I', x: 8, orientation: 3 })).toMatchObject({ column: 9, pan: expect.closeTo(0.63) });
});

test('a plain move has one pitch in every column, and a plain combo climbs A minor until it would be shrill', () => {
  const moves = [0, 4, 9].flatMap((column) => pitchesOf(PLAIN_EFFECTS.normal, { column }, PLAIN_HARMONY));
  expect(moves).toEqual([88, 88, 88]);
  const pitchAt = (combo) => {
    const cue = cuesOf({ ...CLEAR, combo }).find(({ name }) => name === 'combo');
    return pitchesOf(PLAIN_EFFECTS.combo, cue, PLAIN_HARMONY)[0];
  };
  expect([1, 2, 3, 4, 5, 6].map(pitchAt)).toEqual([64, 67, 69, 72, 74, 76]);
  expect(pitchAt(500)).toBe(pitchAt(13));
});

test("a clear's phrase starts at once, goes on in time with the music, and follows a change of chord", () => {
  const { special } = PIECES[0][1].effects;
  const music = { ...over(), chordAt: (time) => (time < 1.5 ? [60] : [62]) };
  const phrase = resolveNotes(special, {}, 1.03, music).slice(-6);
  expect(phrase.map(({ at }) => 1.03 + at)).toEqual(
    [1.03, 1.25, 1.375, 1.5, 1.75, 2].map((at) => expect.closeTo(at)),
  );
  expect(phrase.map(({ pitch }) => pitch % 12)).toEqual([0, 0, 0, 2, 2, 2]);
});

describe.each(PIECES)('%s', (_, { score, effects }) => {
  const chords = Object.values(score.chords).map((chord) => words(chord).map(midiOf));

  test('has its own version of every replaceable effect, and leaves the warnings plain', () => {
    expect(Object.keys(effects)).toEqual(expect.arrayContaining([...REPLACEABLE]));
    expect(Object.keys(PLAIN_EFFECTS).filter((name) => !effects[name])).toEqual([
      'attack',
      'warning',
      'rise',
      'knockOut',
      'refuse',
    ]);
  });

  test('every pitched note of every effect is in the chord and not shrill, in any column and combo', () => {
    const wrong = [];
    for (const [name, effect] of Object.entries(effects)) {
      for (const chord of chords) {
        for (const options of [{}, { column: 2.5 }, { column: 9 }, { steps: 3 }, { steps: 12 }]) {
          const pitches = pitchesOf(effect, options, chord).filter(
            (_, index) => effect.notes[index].step !== undefined,
          );
          const fits = (pitch) => pitch <= MAX_EFFECT_PITCH && chord.some((note) => note % 12 === pitch % 12);
          if (pitches.length === 0 || !pitches.every(fits)) wrong.push({ name, chord, options });
        }
      }
    }
    expect(wrong).toEqual([]);
  });

  test('a move sounds higher with each column to the right', () => {
    for (const chord of chords) {
      const pitches = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((column) =>
        pitchesOf(effects.normal, { column }, chord),
      );
      expect(pitches).toEqual([...new Set(pitches)].sort((a, b) => a - b));
    }
  });
});
