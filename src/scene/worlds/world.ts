import type { Color } from 'three';
import type { Moment } from '../moments.ts';
import type { Kit } from './kit/kit.ts';

export interface Lighting {
  /** The ambient light from above, and from below. */
  sky: Color;
  ground: Color;
  /** `direction` points at the sun. Its shadows show on the higher tiers. */
  sun: { color: Color; intensity: number; direction: [number, number, number] };
  /** The fog's density for each world unit. At 0.005, it hides half of what lies 190 units away. */
  fog: number;
}

/** A place around the wells. Most of its answers to play are in its shaders, which read `common.glsl`'s uniforms. */
export interface World {
  /** It is read whenever the world is drawn, so `update` may change it. */
  lighting: Lighting;
  update?(seconds: number): void;
  handleMoment?(moment: Moment): void;
}

/** What a world's `index.ts` exports. `build` adds the world's objects through the kit. */
export interface WorldModule {
  build(kit: Kit): World;
}
