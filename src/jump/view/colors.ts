import type { Boost } from '../sim/rules.ts';
import type { Monster, PlatformKind } from '../sim/world.ts';

/** Each thing's particles take its colour. */
export const COLORS = {
  still: 0x35dc62,
  sliding: 0x1f9bff,
  lifting: 0xa845ff,
  vanishing: 0xdcefff,
  exploding: 0xff2f12,
  breaking: 0xc08a58,
  spring: 0xffe14d,
  trampoline: 0x19f0dc,
  propeller: 0x4db8ff,
  rocket: 0xff8a2a,
  lurker: 0xff2e9a,
  flapper: 0xff2e44,
  hero: 0xffc61f,
  shot: 0x5cf2ff,
  steel: 0xb9c4dc,
  ink: 0x0c0a1e,
  white: 0xffffff,
} satisfies Record<PlatformKind | Boost | Monster['kind'], number> & Record<string, number>;
