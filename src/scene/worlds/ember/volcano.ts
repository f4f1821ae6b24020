import { MathUtils, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Kit } from '../kit/kit.ts';
import { createTerrain, ridges } from '../kit/terrain.ts';
import { FIRE, LAVA_LEVEL, VOLCANO } from './fire.ts';

/** A cone with gullies that run down from its crater. */
function createCone(kit: Kit) {
  const cone = new PlaneGeometry(1, 1, kit.segments(110), kit.segments(40)).deleteAttribute('uv');
  const points = cone.getAttribute('position');
  for (let n = 0; n < points.count; n++) {
    const [angle, out] = [points.getX(n) * Math.PI * 2, (points.getY(n) + 0.5) ** 1.5];
    const [x, z] = [Math.sin(angle) * out * VOLCANO.radius, -Math.cos(angle) * out * VOLCANO.radius];
    const beyondRim = (out * VOLCANO.radius - VOLCANO.crater) / (VOLCANO.radius - VOLCANO.crater);
    const slope = beyondRim < 0 ? 1 + beyondRim * 2 : (1 - beyondRim) ** 2.3;
    const gullies = ridges(Math.sin(angle) * 2.6 + x / 90, Math.cos(angle) * 2.6 + z / 90) - 0.5;
    const height = VOLCANO.height * slope + gullies * (9 + 26 * Math.sin(out * Math.PI)) * (1 - out);
    points.setXYZ(n, VOLCANO.x + x, height + LAVA_LEVEL - 1, VOLCANO.z + z);
  }
  cone.computeVertexNormals();
  return cone;
}

function cragHeightAt(x: number, z: number): number {
  const out = Math.hypot(x, z);
  const band = MathUtils.smoothstep(out, 330, 600) * MathUtils.smoothstep(850 - out, 0, 150);
  return band * 85 * ridges(x / 210, z / 210) + LAVA_LEVEL - 2;
}

/** Rivers run down from the crater. They reach farther with the game's lines, and a quad or danger floods them. */
const PAINT = /* glsl */ `${FIRE}
void paint(inout Surface surface) {
  vec2 fromVent = vWorld.xz - VENT.xz;
  float away = length(fromVent) + 1e-3;
  vec4 grain = noise(vWorld.xz * .13 + vWorld.y * .1);
  vec4 course = noise(fromVent / away * 4.2 + fromVent * .014 + grain.xy * .22 + 40.);
  float flood = ramp(0., 40., uSinceQuad * 70. - away) * eruption() + uDanger * 1.3;
  float reach = ramp(170. + 110. * (1. - exp(-uLines / 40.)), 20., away);
  float river = halo(course.x - .5, .026 + flood * .05) * ramp(.15, .5, course.y + reach * .3) * sqrt(reach);
  float pulse = .8 + .2 * sin(away * .2 - uTime * 1.5 + course.z * 9.);
  surface.normal = normalize(surface.normal + (grain.xzw - .5) * .6);
  surface.color = vec3(.03, .026, .06);
  surface.fog = mix(.06, .6, ramp(220., 400., away));
  surface.glow = fire(river * pulse * 1.1 + ramp(26., 12., away) * grain.z * .7);
  surface.glow += fire(.45) * (halo(vWorld.y, 5.) * .2 + halo(course.x - .5, .06) * reach * .08 + ramp(.45, .95, surface.normal.y) * halo(away, 45.) * .5);
}`;

export function addVolcano(kit: Kit): void {
  const crags = createTerrain({
    from: 330,
    to: 850,
    rings: kit.segments(32),
    spokes: kit.segments(170),
    heightAt: cragHeightAt,
  });
  kit.mesh(mergeGeometries([createCone(kit), crags]), kit.lit({ fragment: PAINT, flatShading: true }));
}
