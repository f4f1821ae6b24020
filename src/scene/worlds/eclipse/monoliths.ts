import { ConeGeometry, CylinderGeometry, OctahedronGeometry } from 'three';
import type { Kit } from '../kit/kit.ts';
import { atBearing } from '../kit/layout.ts';
import { Parts } from '../kit/parts.ts';
import { RULED } from '../kit/shaders.ts';
import { GILD } from './sun.ts';

/** Each obelisk's bearing in degrees, distance, height and lean. An avenue of them runs away on the left. */
const OBELISKS = [
  [-29, 72, 29, 0.03],
  [-22.5, 108, 31, -0.02],
  [-18.5, 150, 33, 0.02],
  [-15.5, 200, 38, 0],
  [-13, 260, 44, 0],
  [30.5, 70, 11, -0.16],
  [42, 92, 30, 0],
  [-43, 105, 24, 0.16],
  [-60, 100, 36, 0],
  [-76, 112, 28, -0.1],
  [57, 108, 34, 0.05],
  [74, 104, 26, -0.14],
  [-100, 100, 34, 0],
  [100, 100, 34, 0],
];

/** Each pyramid's bearing, distance and height. */
const PYRAMIDS = [
  [-25.5, 460, 104],
  [-38, 560, 105],
  [13, 620, 110],
  [52, 480, 120],
  [-72, 470, 115],
  [86, 520, 100],
];

/** An obelisk's golden tip floats. It turns with the piece, and a quad lifts it. A combo parts the shaft from its plinth, and turns it. */
const OBELISK_SHAPE = /* glsl */ `
in vec4 aFinish, aSeed;
out float vTip, vKind;

void shape(inout vec3 point, inout vec3 direction) {
  vTip = step(1., aFinish.a);
  vKind = floor(aSeed.x * 90.) + .5;
  if (aFinish.a == 0.) return;
  point = turned(point, vec3(0., 1., 0.), uCombo * .8);
  point.y += uCombo * (.24 + sin(uTime * .8 + aSeed.w * TAU) * .02);
  if (vTip == 0.) return;
  point = turned(point, vec3(0., 1., 0.), uTime * .2 + uSteer * 1.5 + aSeed.y * TAU);
  point.y += sin(uTime * .7 + aSeed.z * TAU) * .008 + swell(uSinceQuad, .4, 3.) * .1;
}`;

/** A column of signs is cut into each face. A clear sends light up it, and a combo fills it. */
const OBELISK_PAINT = /* glsl */ `${RULED}${GILD}
in float vTip, vKind;
const float SIGNS = 17.;

// The distance to a ring, a diamond, a square or a crescent, which may have a dot or a bar.
float signDistance(vec2 at, vec4 kind) {
  float outline = kind.x < .35 ? length(at) : kind.x < .6 ? (abs(at.x) + abs(at.y)) * .8 : max(abs(at.x), abs(at.y)) * 1.1;
  float stroke = abs(outline - .28) + step(.6, kind.y) * max(at.y, 0.);
  return min(stroke, kind.z < .5 ? length(at) - .03 : length(vec2(max(abs(at.x) - .3, 0.), at.y)));
}

void paint(inout Surface surface) {
  float across = (abs(vLocal.x) > abs(vLocal.z) ? vLocal.z : vLocal.x) * SIGNS, up = vLocal.y * SIGNS;
  float cut = signDistance(vec2(across, fract(up) - .5), random(vec2(vKind, up)));
  float carved = ramp(.05 + fwidth(up), .03, min(cut, abs(abs(across) - .5) + .02)) * step(abs(up - 9.5), 6.5);
  vec4 grain = noise(vec2(across * 2., up * 5.) + vKind);
  surface.color = vec3(.15, .11, .11) * (.7 + grain.x * .6) * (1. - ruled(up / 3., .02) * .6);
  surface.normal = normalize(surface.normal + (grain.yzw - .5) * .14 * (1. - vTip));
  surface.gloss = .3;
  gild(surface, max(vTip, max(carved * .8, step(abs(vLocal.y - .97), .012))));
  float light = ramp(.05, -.05, vLocal.y - uCombo * 1.1) + halo(vLocal.y - uSinceClear * .9, .1) + uTransformed;
  surface.glow += GOLD * (carved * (.05 + light * 2.5) + vTip * (.15 + uBeat * .2 + uCombo));
}`;

const PYRAMID_PAINT = /* glsl */ `${RULED}${GILD}
void paint(inout Surface surface) {
  surface.color = vec3(.2, .11, .08) * (1. - ruled(vLocal.y * 22., .25) * .5);
  surface.fog = .7;
  gild(surface, step(.84, vLocal.y));
  surface.glow += GOLD * step(.84, vLocal.y) * (.6 + uCombo * 2.);
}`;

/** A part's glow says what it is: 0 is the plinth, 0.5 the shaft and 1 the tip. */
function obeliskGeometry() {
  const stone = { color: '#fff' };
  return new Parts()
    .add(new CylinderGeometry(0.062, 0.1, 1, 4).rotateY(Math.PI / 4).translate(0, 0.5, 0), {
      ...stone,
      glow: 0.5,
    })
    .box({ x: 0, y: -0.1, z: 0 }, [0.19, 0.22, 0.19], stone)
    .box({ x: 0, y: -0.1, z: 0 }, [0.25, 0.18, 0.25], stone)
    .add(new OctahedronGeometry(0.058).scale(1, 1.4, 1).translate(0, 1.11, 0), { ...stone, glow: 1 })
    .merged();
}

export function addMonoliths(kit: Kit): void {
  const stone = kit.lit({ vertex: OBELISK_SHAPE, fragment: OBELISK_PAINT, flatShading: true });
  kit.instances(obeliskGeometry(), stone, {
    count: OBELISKS.length,
    shadow: true,
    place(copy, index) {
      const [bearing, distance, height, lean] = OBELISKS[index];
      copy.position.copy(atBearing(bearing, distance).setY(-1));
      copy.rotation.set(0, -0.1, lean);
      copy.scale.setScalar(height);
    },
  });
  const pyramid = new ConeGeometry(1.15, 1, 4).translate(0, 0.5, 0);
  kit.instances(pyramid, kit.lit({ fragment: PYRAMID_PAINT, flatShading: true }), {
    count: PYRAMIDS.length,
    place(copy, index) {
      const [bearing, distance, height] = PYRAMIDS[index];
      copy.position.copy(atBearing(bearing, distance));
      copy.rotation.y = 0.75;
      copy.scale.setScalar(height);
    },
  });
}
