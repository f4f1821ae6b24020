// This is part of the first load. Tone.js, the mixer and the scores sit behind `Sound.load()`.
export { SOUND_FILE_LIMITS, SoundFileError } from './decode.ts';
export type { Effect } from './effects/effect.ts';
export * from './names.ts';
export { Sound, type SoundState } from './sound.ts';
export type { Patch } from './synth/patch.ts';
