import { BoxGeometry, type BufferGeometry, ConeGeometry, CylinderGeometry, type Object3D } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Kit } from '../kit/kit.ts';
import { BANKS, CABIN, FIRELIGHT, heightAt } from './land.ts';

const TIERS = 8;
const BOUGHS = 5;
/** The x, z and height of the firs that frame the cabin. The rest grow at random. */
const NEAR_FIRS = [
  [-47, -36, 27],
  [-46, -43, 19],
  [-53, -52, 23],
  [-43, -55, 14],
  [-38, -58, 10],
  [-49, -62, 15],
  [-55, -33, 21],
  [-33, -53, 6],
];

/** A fir of height 1: tiers of drooping boughs, each tier a cone with a star's outline. */
function createFir(kit: Kit): BufferGeometry {
  const tiers = Array.from({ length: TIERS }, (_, tier) => {
    const up = tier / TIERS;
    const cone = new ConeGeometry(0.23 * (1 - up) + 0.015, 0.27 - up * 0.1, BOUGHS * 2, 1, true);
    const points = cone.getAttribute('position');
    for (let n = points.count / 2 + 1; n < points.count - 1; n++) {
      const reach = n % 2 ? kit.random(0.85, 1.15) : 0.5;
      points.setXYZ(n, points.getX(n) * reach, points.getY(n) * reach, points.getZ(n) * reach);
    }
    return cone.rotateY(tier * 2.2).translate(0, 0.17 + up * 0.86, 0);
  });
  return mergeGeometries(tiers);
}

/** Firs lean with the piece, shiver at a drop, and thrash in danger's gale. */
const FIR_SHAPE = /* glsl */ `
in vec4 aSeed;

void shape(inout vec3 point, inout vec3 direction) {
  float gust = sin(uTime * 1.3 + aSeed.x * TAU) * (.008 + uDanger * .05) + sin(uSinceDrop * 14.) * swell(uSinceDrop, .1, .9) * .015;
  point = turned(point, vec3(0., 1., 0.), aSeed.y * TAU);
  point.x += sq(point.y) * (gust + uSteer * .04);
}`;

const FIR_PAINT = /* glsl */ `
void paint(inout Surface surface) {
  float clumps = noise(vec2(vWorld.x + vWorld.z, vWorld.y * 1.6) * 1.3).x;
  float snow = ramp(.5, .7, surface.normal.y * .6 + clumps * .5);
  surface.color = mix(vec3(.004, .022, .026), vec3(.4, .52, .66), snow);
}`;

function plantFir(kit: Kit, fir: Object3D, index: number): void {
  const bank = BANKS[1 + (index % (BANKS.length - 1))];
  const [angle, out] = [kit.random(0, Math.PI * 2), Math.sqrt(kit.random()) * bank.radius * 0.8];
  const [x, z, height] = NEAR_FIRS[index] ?? [
    bank.x + Math.sin(angle) * out,
    bank.z + Math.cos(angle) * out,
    kit.random(9, 21),
  ];
  fir.position.set(x, heightAt(x, z) - 0.5, z);
  fir.scale.setScalar(height);
}

const CABIN_PAINT = /* glsl */ `${FIRELIGHT}
const float EAVES = 2.45;

void paint(inout Surface surface) {
  float along = abs(vLocal.z) > 2.45 ? vLocal.x : vLocal.z;
  vec2 pane = abs(vec2(abs(along) - 1., vLocal.y - 1.35));
  float window = step(max(pane.x, pane.y), .5) * step(.05, min(pane.x, pane.y));
  float roof = step(EAVES, vLocal.y) * step(.3, surface.normal.y);
  surface.color = mix(vec3(.16, .04, .025) * (.4 + fract(vLocal.y * 2.5)), vec3(.6, .7, .9), roof);
  surface.glow = FIRELIGHT * (window * 3.5 + halo(length(pane), .6) * .14 * (1. - roof));
}`;

export function addForest(kit: Kit): void {
  kit.instances(createFir(kit), kit.lit({ vertex: FIR_SHAPE, fragment: FIR_PAINT, flatShading: true }), {
    count: kit.count(175),
    shadow: true,
    place: (fir, index) => plantFir(kit, fir, index),
  });

  const walls = new BoxGeometry(4, 4, 5).translate(0, 0.5, 0);
  const roof = new CylinderGeometry(3, 3, 5.8, 3).rotateX(-Math.PI / 2).scale(1, 0.5, 1);
  const cabin = kit.mesh(
    mergeGeometries([walls, roof.translate(0, 3.2, 0)]),
    kit.lit({ fragment: CABIN_PAINT, flatShading: true }),
  );
  cabin.position.set(CABIN.x, heightAt(CABIN.x, CABIN.z) - 0.35, CABIN.z);
  cabin.rotation.y = -0.25;
}
