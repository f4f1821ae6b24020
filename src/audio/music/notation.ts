import type { Line } from './score.ts';

/** A step is a sixteenth note. */
export const STEPS_PER_BAR = 16;

export interface Written {
  token: string;
  /** From the start of its bar. */
  step: number;
  steps: number;
}

export const words = (text: string) => text.trim().split(/\s+/);

/** `C4` is 60. */
export function midiOf(name: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(name);
  if (!match) throw new Error(`"${name}" is not a note name such as F#4.`);
  const [, letter, accidental, octave] = match;
  return (
    12 * (Number(octave) + 1) +
    'C D EF G A B'.indexOf(letter) +
    (accidental === '#' ? 1 : accidental ? -1 : 0)
  );
}

/** The notes that start in each bar. */
export function readLine(line: Line): Written[][] {
  let held: Written | null = null;
  return line.split('|').map((bar) => {
    const tokens = words(bar);
    const steps = STEPS_PER_BAR / tokens.length;
    if (!Number.isInteger(steps)) throw new Error(`"${bar.trim()}" does not divide a bar into sixteenths.`);
    const notes: Written[] = [];
    for (const [index, token] of tokens.entries()) {
      if (token === '.') held = null;
      else if (token !== '-') {
        held = { token, step: index * steps, steps };
        notes.push(held);
      } else if (held) held.steps += steps;
    }
    return notes;
  });
}
