/** The notes that an effect may sound, as MIDI notes in any octave. */
export type Harmony = readonly number[];

/** The five-note scale of A minor, which the plain effects never leave. */
export const PLAIN_HARMONY: Harmony = [57, 60, 62, 64, 67];

export function contains(harmony: Harmony, pitch: number): boolean {
  return harmony.some((note) => (note - pitch) % 12 === 0);
}

/** Finds the note of the harmony that is nearest to `pitch`, and goes `steps` of its notes up or down. */
export function noteOf(harmony: Harmony, pitch: number, steps = 0): number {
  const start = Math.round(pitch);
  let note = start;
  for (let tries = 1; !contains(harmony, note); tries++) {
    note = start + Math.ceil(tries / 2) * (tries % 2 === 1 ? 1 : -1);
  }
  for (let left = Math.abs(steps); left > 0; left--) {
    do note += Math.sign(steps);
    while (!contains(harmony, note));
  }
  return note;
}
