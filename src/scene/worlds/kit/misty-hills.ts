import type { Vector3 } from 'three';
import type { Kit } from './kit.ts';
import { lathe } from './layout.ts';

export interface Hill {
  foot: Vector3;
  radius: number;
  height: number;
}

const HILL_SHAPE = /* glsl */ `
in vec4 aSeed;

void shape(inout vec3 point, inout vec3 direction) {
  vec2 around = point.xz + aSeed.xy * 90.;
  vec4 bulges = noise(around * 2.1 + point.y * 2.7), crags = noise(around * 6. - point.y * 11.);
  point.xz *= .68 + bulges.x * .5 + crags.x * .16;
  point.xz += (noise(vec2(point.y * 2.5, aSeed.z * 90.)).xy - .5) * .3;
  point.y *= .86 + bulges.y * .2 + crags.y * .05;
}`;

/** Woods cling to streaked rock. Mist drifts about the feet, and climbs with danger. */
const HILL_PAINT = /* glsl */ `
const vec3 WOODS = vec3(.02, .06, .06), ROCK = vec3(.17, .16, .2);

void paint(inout Surface surface) {
  float across = vWorld.x + vWorld.z * .6;
  vec4 leaves = noise(vec2(across, vWorld.y * 1.3) * .55), streaks = noise(vec2(across * .2, vWorld.y * .045) + leaves.xy * .35);
  float bare = ramp(.5, .7, streaks.x) * ramp(.5, .25, surface.normal.y);
  surface.color = mix(WOODS * (.5 + leaves.z), ROCK, bare);
  surface.normal = normalize(surface.normal + (leaves.xyw - .5) * .6 + (streaks.yzw - .5) * .8);

  float fog = max(fogAt(vWorld), .01);
  float drift = noise(vec2(across * .014 + uTime * .025, vWorld.y * .07)).x;
  float mist = ramp(fog * (30. + drift * 70.) * (1. + uDanger), 0., vWorld.y) * min(fog * 1.5, .75);
  surface.fog = mix(fog, 1., mist) / fog;
}`;

/** Adds wooded hills. `radiusAt` is their outline, from 1 at a height of 0 to 0 at a height of 1. */
export function addMistyHills(kit: Kit, hills: Hill[], radiusAt: (height: number) => number): void {
  const rows = kit.segments(17);
  const outline = Array.from({ length: rows + 1 }, (_, row): [number, number] => {
    const height = Math.sin(((row / rows) * Math.PI) / 2);
    return [radiusAt(height), height];
  });
  kit.instances(lathe(outline, kit.segments(18)), kit.lit({ vertex: HILL_SHAPE, fragment: HILL_PAINT }), {
    count: hills.length,
    place(copy, index) {
      const { foot, radius, height } = hills[index];
      copy.position.copy(foot).setY(-0.2);
      copy.scale.set(radius, height, radius);
    },
  });
}
