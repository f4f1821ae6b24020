import { clamp } from '../clamp.ts';
import type { Mood } from '../names.ts';
import type { Patch } from '../synth/patch.ts';
import { CYMBAL, HAT, KICK, SNARE, TICK } from '../synth/patches.ts';
import { midiOf, readLine, STEPS_PER_BAR, words } from './notation.ts';
import type { Instrument, Line, Score, Section } from './score.ts';

export type Part = 'lead' | 'double' | 'pad' | 'arp' | 'bass' | 'kick' | 'snare' | 'hat' | 'alarm';

export interface Played {
  part: Part;
  patch: Patch;
  gain: number;
  step: number;
  /** A MIDI note in the written key, and its length. A drum has neither. */
  note?: { pitch: number; steps: number };
}

/** Where a bar falls in the endless performance of a score. */
export interface Place {
  section: Section;
  chords: string[];
  /** Within the section. */
  bar: number;
  /** How many times the section was played before. */
  take: number;
  lap: number;
}

/** The intensity at which a layer joins. Level 1 is 1, and a peak or a rest adds or takes 3. */
const JOINS_AT = { drums: 0, arp: 4, busyHats: 7, double: 10 };
const ALARM_DANGER = 0.5;
const BASS_INTERVALS: Record<string, number> = { 1: 0, 5: 7, 8: 12 };
const FILLS = ['............o.xx', '..........o.xoxx', '.............o.x'];

export function patchesOf({ leads, pad, arp, bass }: Score): Patch[] {
  return [...[pad, bass, arp, ...leads].map(({ patch }) => patch), KICK, SNARE, HAT, CYMBAL, TICK];
}

/** The factor on a score's tempo: a fifth faster by level 17, and a tenth in full danger. */
export function paceOf({ level, danger, scene }: Mood): number {
  return scene === 'menu' ? 1 : (1 + 0.0125 * clamp(level - 1, 0, 16)) * (1 + 0.1 * clamp(danger, 0, 1));
}

export function placeOf(score: Score, barsPlayed: number): Place {
  const form = words(score.form).map((name) => score.sections[name]);
  const chords = form.map((section) => words(section.chords));
  const lapBars = chords.reduce((sum, bars) => sum + bars.length, 0);
  const lap = Math.floor(barsPlayed / lapBars);
  let bar = barsPlayed % lapBars;
  let index = 0;
  while (bar >= chords[index].length) bar -= chords[index++].length;
  const section = form[index];
  const countIn = (sections: Section[]) => sections.filter((other) => other === section).length;
  return {
    section,
    chords: chords[index],
    bar,
    lap,
    take: lap * countIn(form) + countIn(form.slice(0, index)),
  };
}

const inTurn = <Item>(items: readonly Item[], turn: number) => items[turn % items.length];

function line(
  part: Part,
  { patch, gain }: Instrument,
  text: Line,
  bar: number,
  pitchOf: (token: string) => number,
): Played[] {
  return inTurn(readLine(text), bar).map(({ token, step, steps }) => ({
    part,
    patch,
    step,
    // Leaning on the beats keeps a line from sounding typed.
    gain: step % 4 === 0 ? gain : gain * 0.82,
    note: { pitch: pitchOf(token), steps },
  }));
}

function hits(part: Part, patch: Patch, gain: number, pattern: string): Played[] {
  return [...pattern].flatMap((mark, step) =>
    mark === '.' ? [] : [{ part, patch, step, gain: mark === 'x' ? gain : gain * 0.45 }],
  );
}

function drums({ drumGain }: Score, { section, chords, bar, take }: Place, intensity: number): Played[] {
  const { kick, snare, hat } = section.groove;
  const hats = hits(
    'hat',
    HAT,
    0.075 * drumGain,
    intensity >= JOINS_AT.busyHats ? hat.replaceAll('.', 'o') : hat,
  );
  if (intensity < JOINS_AT.drums) return hats;
  const fill = bar === chords.length - 1 ? inTurn(FILLS, take) : '';
  const snares = [...snare].map((mark, step) => (mark === '.' ? (fill[step] ?? mark) : mark)).join('');
  return [
    ...hats,
    ...hits('kick', KICK, 0.2 * drumGain, kick),
    ...hits('snare', SNARE, 0.17 * drumGain, snares),
    ...hits('hat', CYMBAL, 0.06 * drumGain, bar === 0 && section.role === 'peak' ? 'x' : ''),
  ];
}

/**
 * The notes of one bar. Melody, lead, arpeggio, fill and key each change on a cycle of their own,
 * so a section seldom comes back as it was.
 */
export function arrange(score: Score, place: Place, mood: Mood): Played[] {
  const { section, bar, take, lap } = place;
  const [root, ...harmony] = words(score.chords[place.chords[bar]]).map(midiOf);
  const isMenu = mood.scene === 'menu';
  const danger = isMenu ? 0 : clamp(mood.danger, 0, 1);
  const lift = section.role === 'peak' ? 3 : section.role === 'rest' ? -3 : 0;
  const intensity = isMenu ? -1 : clamp(mood.level, 1, 20) + lift + danger * 6;
  const melody = inTurn(section.melodies, take);
  const turn = Math.floor(take / section.melodies.length) + (section.role ? 1 : 0);

  const played = [
    ...harmony.flatMap((pitch) => line('pad', score.pad, '1', 0, () => pitch)),
    ...line('lead', inTurn(score.leads, turn), melody, bar, midiOf),
    ...line('bass', score.bass, isMenu ? '1' : section.bass, bar, (token) => root + BASS_INTERVALS[token]),
    ...drums(score, place, intensity),
  ];
  // Without drums, the arpeggio keeps the time.
  if (intensity >= JOINS_AT.arp || intensity < JOINS_AT.drums || lap % 2 === 1) {
    const pitchOf = (token: string) =>
      inTurn(harmony, Number(token) - 1) + (Number(token) > harmony.length ? 12 : 0);
    played.push(...line('arp', score.arp, inTurn(score.arps, take + (lift > 0 ? 1 : 0)), bar, pitchOf));
  }
  if (intensity >= JOINS_AT.double) {
    const { patch, gain } = inTurn(score.leads, turn + 1);
    played.push(...line('double', { patch, gain: gain * 0.5 }, melody, bar, (name) => midiOf(name) - 12));
  }
  if (danger >= ALARM_DANGER) {
    const ticking = '5 1 '.repeat(STEPS_PER_BAR / 2);
    played.push(
      ...line(
        'alarm',
        { patch: TICK, gain: 0.08 * danger },
        ticking,
        0,
        (token) => score.key.tonic + 24 + BASS_INTERVALS[token],
      ),
    );
  }
  return played;
}
