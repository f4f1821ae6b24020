import type { Line } from './score.ts';

/** A note as it is written. A step is a sixteenth note. */
export interface Written {
  /** `x` for a drum's hit. */
  symbol: string;
  /** Steps from the start of its bar. */
  step: number;
  steps: number;
  isSoft: boolean;
  slides: boolean;
}

const NOTE = /^(\/?)([A-G][#b]?\d|[1-8crtfon.-])(~?)(?::(\d+))?$/;

export const words = (text: string) => text.trim().split(/\s+/);

/** `C4` is 60. */
export function midiOf(name: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(name);
  if (!match) throw new Error(`"${name}" is not a note name such as F#4.`);
  const [, letter, accidental, octave] = match;
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return 12 * (Number(octave) + 1) + 'C D EF G A B'.indexOf(letter) + shift;
}

const DRUM_TOKENS: Record<string, string> = { x: 'x', o: 'x~', '.': '.' };

/** Gives the notes that start in each bar. An error names a bar that is not `stepsPerBar` long. */
export function readLine(line: Line, stepsPerBar: number): Written[][] {
  const isDrum = !line.includes(':');
  let held: Written | null = null;
  let steps = 1;
  return line.split('|').map((bar) => {
    const notes: Written[] = [];
    let step = 0;
    for (const token of isDrum ? [...bar.trim()] : words(bar)) {
      const match = isDrum ? /^()(x|\.)(~?)$/.exec(DRUM_TOKENS[token] ?? '') : NOTE.exec(token);
      if (!match) throw new Error(`"${token}" in "${bar.trim()}" is not a note.`);
      const [, slide, symbol, soft, length] = match;
      if (length) steps = Number(length);
      if (symbol === '.') held = null;
      else if (symbol !== '-') {
        held = { symbol, step, steps, isSoft: soft !== '', slides: slide !== '' };
        notes.push(held);
      } else if (held) held.steps += steps;
      step += steps;
    }
    if (step !== stepsPerBar) throw new Error(`"${bar.trim()}" has ${step} sixteenths, not ${stepsPerBar}.`);
    return notes;
  });
}
