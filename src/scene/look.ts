import type { PieceType } from '../game/index.ts';

/** Colours are `#rrggbb`, and amounts run from 0 to 1. */
export interface Look {
  theme: string;
  /** The theme whose material the cubes keep, or `world` for each world's own. */
  material: string;
  /** With `dynamic`, the world sways and pushes in with play. */
  camera: 'fixed' | 'dynamic';
  colors: Record<PieceType, string>;
  /** How much of the world a large well's glass hides. */
  wellOpacity: number;
  /** The brightness of the grid on that glass. */
  grid: number;
  ghostOpacity: number;
  shake: number;
  particles: number;
  /** The calm view: thin cubes, a still world and camera, and no shake. */
  flat: boolean;
  /** A mark on each kind of cube, so that the well reads without colour. */
  patterns: boolean;
  /** A still camera, no shake and no flashes. */
  reducedMotion: boolean;
  /** `theme`, `transparent`, or an exact `#rrggbb` to key out. */
  background: string;
}

export const DEFAULT_LOOK: Look = {
  theme: 'nebula',
  material: 'world',
  camera: 'dynamic',
  colors: {
    I: '#14d2f5',
    O: '#ffc61f',
    T: '#a845ff',
    S: '#35dc62',
    Z: '#ff3358',
    J: '#2f6bff',
    L: '#ff7d1a',
  },
  wellOpacity: 0.95,
  grid: 0.5,
  ghostOpacity: 0.6,
  shake: 0.6,
  particles: 1,
  flat: false,
  patterns: false,
  reducedMotion: false,
  background: 'theme',
};

/** The state of play that the world answers to. */
export interface Mood {
  level: number;
  combo: number;
  /** 0 to 1. */
  danger: number;
  /** From -1 for a calm movement to 1 for a surge. It is 0 in a game that has no movements. */
  intensity: number;
  /** The music's position in beats. */
  beat: number;
}

/** In CSS pixels from the canvas's top left corner. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}
