import { type Harmony, noteOf } from '../harmony.ts';
import { type BarPlace, barsIn, MOVEMENT_OF } from './form.ts';
import { midiOf, readLine, type Written, words } from './notation.ts';
import type { Line, Lines, Score } from './score.ts';

export interface BarNote {
  part: string;
  /** Sixteenths from the start of the bar, and the length in sixteenths. */
  step: number;
  steps: number;
  /** A factor on the part's gain. */
  velocity: number;
  /** A MIDI note, which a drum does not have. */
  pitch?: number;
  slides?: boolean;
}

const SOFT = 0.5;
/** Notes between the beats are a little weaker, which keeps a line from sounding mechanical. */
const OFF_BEAT = 0.84;

export const stepsPerBar = ({ beats }: Score) => beats.reduce((sum, steps) => sum + steps);
/** The length of a step, which is a sixteenth note, when the tempo is `pace` times the score's. */
export const stepSecondsOf = ({ bpm }: Score, pace = 1) => 15 / (bpm * pace);
const inTurn = <Item>(items: readonly Item[], turn: number) => items[turn % items.length];

function isOnBeat({ beats }: Score, step: number): boolean {
  let left = step;
  for (const steps of beats) if (left > 0) left -= steps;
  return left === 0;
}

/** The bass note and four voices of a bar's chord. After the ending, the last chord holds. */
export function chordOf(score: Score, { section, bar, transpose }: BarPlace): Harmony {
  const names = words(score.sections[section].chords);
  return words(score.chords[names[Math.min(bar, names.length - 1)]]).map((name) => midiOf(name) + transpose);
}

export function homeChordOf(score: Score): Harmony {
  return words(Object.values(score.chords)[0]).map(midiOf);
}

/** The scale's note just below the next bass note, or just above it where the bass comes down. */
function leadingNote(score: Score, place: BarPlace, next: BarPlace): number {
  const scale = words(score.scale).map((name) => midiOf(`${name}4`) + place.transpose);
  const [[from], [to]] = [chordOf(score, place), chordOf(score, next)];
  const sides = from > to ? [1, -1] : [-1, 1];
  const neighbours = sides.map((side) => {
    const nearest = noteOf(scale, to);
    return Math.sign(nearest - to) === side ? nearest : noteOf(scale, to, side);
  });
  return neighbours[0] === from ? neighbours[1] : neighbours[0];
}

function pitchesOf(
  symbol: string,
  chord: Harmony,
  transpose: number,
  leading: number,
): (number | undefined)[] {
  const [bass, ...voices] = chord;
  const voice = Number(symbol) - 1;
  if (voice >= 0) return [inTurn(voices, voice) + (voice >= voices.length ? 12 : 0)];
  switch (symbol) {
    case 'x':
      return [undefined];
    case 'c':
      return voices;
    case 'r':
      return [bass];
    case 't':
      return [noteOf(chord, bass + 4)];
    case 'f':
      return [noteOf(chord, bass + 7)];
    case 'o':
      return [bass + 12];
    case 'n':
      return [leading];
    default:
      return [midiOf(symbol) + transpose];
  }
}

/** Each line of a score is read once, when it is first played. */
const readLines = new WeakMap<Score, Map<Line, Written[][]>>();

function barsOf(score: Score, line: Line): Written[][] {
  const known = readLines.get(score) ?? new Map<Line, Written[][]>();
  const bars = known.get(line) ?? readLine(line, stepsPerBar(score));
  readLines.set(score, known.set(line, bars));
  return bars;
}

/** The notes that some lines have in the bar at `place`. `next` is the bar that is expected to follow. */
export function notesOfLines(score: Score, lines: Lines, place: BarPlace, next: BarPlace): BarNote[] {
  const chord = chordOf(score, place);
  const leading = leadingNote(score, place, next);
  return Object.entries(lines).flatMap(([part, takes]) => {
    const line = typeof takes === 'string' ? takes : inTurn(takes, place.take);
    return inTurn(barsOf(score, line), place.bar).flatMap(({ symbol, step, steps, isSoft, slides }) => {
      const velocity = isSoft ? SOFT : isOnBeat(score, step) ? 1 : OFF_BEAT;
      const pitches = pitchesOf(symbol, chord, place.transpose, leading);
      return pitches.map((pitch) => ({ part, step, steps, velocity, pitch, slides }));
    });
  });
}

/** All the notes of one bar, apart from its fill. */
export function notesOfBar(score: Score, place: BarPlace, next: BarPlace): BarNote[] {
  const { section, bar } = place;
  const lastBar = barsIn(score, section) - 1;
  if (bar > lastBar) return [];
  const notes = notesOfLines(score, score.sections[section].lines, place, next);
  const crashes =
    section === 'ending' ? bar === 0 || bar === lastBar : MOVEMENT_OF[section] === 'surge' && bar % 8 === 0;
  if (crashes) notes.push({ part: 'crash', step: 0, steps: 1, velocity: 1 });
  return notes;
}
