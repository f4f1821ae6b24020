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

/** The pieces of music, one for each world. Players' settings store these names. */
export const TRACKS = [
  'afterglow',
  'voltage',
  'undertow',
  'polaris',
  'crucible',
  'lantern',
  'petrichor',
  'parallax',
  'hanami',
  'corona',
] as const;
export type Track = (typeof TRACKS)[number];

/** An unknown name gives the first piece. */
export function trackOf(name: string): Track {
  return TRACKS.find((track) => track === name) ?? TRACKS[0];
}

/** The part of a piece that a game mode can ask for. After the `ending` the music stays silent. */
export type Movement = 'calm' | 'flowing' | 'surge' | 'ending';

/** Each volume is from 0 to 1. */
export interface Volumes {
  master: number;
  music: number;
  effects: number;
}

/** What the theme and the player's settings ask for. */
export interface MusicChoice {
  /** The piece, which also brings its set of effects. */
  track: Track;
  /** With the music off, the effects keep to the piece's first chord. */
  isOn: boolean;
  plainEffects: boolean;
}

/** What a game mode asks for in place of the chosen piece. */
export interface MusicOverride {
  /** One of `TRACKS`, as a theme's `music` is. */
  track: string;
  movement: Movement;
}

export interface Mood {
  level: number;
  /** From 0 to 1. */
  danger: number;
  scene: 'menu' | 'play' | 'paused';
}

export interface PlayOptions {
  /** Raises the effect by this many notes of the chord. */
  steps?: number;
  /** The piece's column, from 0 to 9. A world's effects rise with it, and the plain ones do not. */
  column?: number;
  semitones?: number;
  /** From -1 (left) to 1 (right). */
  pan?: number;
  gain?: number;
}

export interface EventOptions {
  pan?: number;
  /** The well is an opponent's, so only its big moments are played, and quietly. */
  distant?: boolean;
}

/** What stands in for a built-in sound. */
export type Replacement = AudioBuffer | 'silence';
