/** The effects that a player can silence, or replace with a file. */
export const REPLACEABLE = [
  'normal',
  'put',
  'erase',
  'special',
  'b2b',
  'hold',
  'count',
  'start',
  'success',
  'fail',
  'click',
  'hover',
] as const;
export type Replaceable = (typeof REPLACEABLE)[number];

export type EffectName =
  | Replaceable
  | 'rotate'
  | 'spin'
  | 'softDrop'
  | 'hardDrop'
  | 'tSpin'
  | 'combo'
  | 'perfect'
  | 'levelUp'
  | 'attack'
  | 'warning'
  | 'rise'
  | 'knockOut'
  | 'win'
  | 'refuse';

export const TRACKS = ['afterglow', 'undertow', 'voltage', 'lantern'] as const;
export type Track = (typeof TRACKS)[number];

/** Each from 0 to 1. */
export interface Volumes {
  master: number;
  music: number;
  effects: number;
}

export interface MusicChoice {
  track: Track;
  /** Semitones. */
  transpose: number;
  /** A factor on the piece's own tempo. */
  tempo: number;
}

export interface Mood {
  level: number;
  /** From 0 to 1. */
  danger: number;
  scene: 'menu' | 'play' | 'paused';
}

export interface PlayOptions {
  /** Steps up the key's five-note scale, so the effect stays in key. */
  steps?: number;
  semitones?: number;
  /** From -1 (left) to 1 (right). */
  pan?: number;
  gain?: number;
}

export interface EventOptions {
  pan?: number;
  /** An opponent's well: only its big moments, and quietly. */
  distant?: boolean;
}

/** What stands in for a built-in sound. */
export type Replacement = AudioBuffer | 'silence';
