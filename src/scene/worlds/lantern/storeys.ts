import { DoubleSide, InstancedBufferAttribute, type IUniform, OctahedronGeometry, type Vector3 } from 'three';
import { ParametricGeometry } from 'three/addons/geometries/ParametricGeometry.js';
import type { Kit } from '../kit/kit.ts';
import { atBearing, lathe } from '../kit/layout.ts';
import { Parts } from '../kit/parts.ts';
import { BRIDGE, BRIDGE_HEIGHT, PAGODA, SECOND_PAGODA, TERRACE_HEIGHT } from './places.ts';

const SIDES = 6;
const SIDE_ANGLE = (Math.PI * 2) / SIDES;
const EAVE_RADIUS = 1.65;
/** The next storey stands this high on one whose wall has a radius of 1. */
const STOREY_HEIGHT = 0.86;

/** `level` counts a pagoda's storeys from 1, and is 0 for a pavilion. */
interface Storey {
  foot: Vector3;
  size: number;
  level: number;
}

/** A quad lifts a pagoda's storeys apart, and turns each against the next. */
const STOREY_SHAPE = /* glsl */ `
in vec4 aFinish;
in float aLevel;
uniform float uOpened;
out vec4 vFinish;
out float vLevel;

void shape(inout vec3 point, inout vec3 direction) {
  float above = max(aLevel - 1., 0.), way = mod(aLevel, 2.) * 2. - 1.;
  point = turned(point, vec3(0., 1., 0.), uQuads * TAU / 3. * way * min(above, 1.));
  point.y += max(uOpened, uTransformed * .6) * above * .36;
  vFinish = aFinish;
  vLevel = aLevel;
}`;

/** The combo gilds the roofs from the ground up, a clear runs up the tower, and danger puts out the windows. */
const STOREY_PAINT = /* glsl */ `
in vec4 vFinish;
in float vLevel;
const float SIDE_ANGLE = TAU / ${SIDES}., EAVE_RADIUS = ${EAVE_RADIUS};
const vec3 GOLD = vec3(1., .46, .08), VERMILION = vec3(.55, .04, .012);

// Stripes that fade to their mean where they are finer than the pixels.
float stripes(float at) { return .5 + .5 * cos(at * TAU) * ramp(.5, .15, fwidth(at)); }

void paint(inout Surface surface) {
  float angle = atan(vLocal.x, vLocal.z + 1e-5) / SIDE_ANGLE, offCentre = (fract(angle) - .5) * SIDE_ANGLE;
  float along = tan(offCentre) / tan(SIDE_ANGLE / 2.), outward = length(vLocal.xz) * cos(offCentre) / cos(SIDE_ANGLE / 2.);
  float gilded = ramp(-1., 0., uCombo * 8. - max(vLevel, 1.)) + halo(vLevel - uSinceClear * 9., 1.) * ramp(1.6, 1., uSinceClear) + uTransformed;
  float ribs = stripes(along * outward * 5.), lattice = max(stripes(along * 6.), stripes(vLocal.y * 10.));
  surface.color = vFinish.rgb * .5;
  surface.glow = vFinish.rgb * vFinish.a * (1. + uBeat * .3);

  // A part is known by its glow: the roof has 0, and the wall has 1.
  bool roof = vFinish.a < .01, wall = abs(vFinish.a - 1.) < .01;
  if (wall) {
    float bay = floor(along * 1.5 + 1.5), pane = ramp(.42, .34, abs(fract(along * 1.5 + .5) - .5)) * ramp(.54, .5, vLocal.y);
    float chance = random(vec2(floor(angle) * 3. + bay, vLevel)).x;
    float lamp = (.5 + chance + gilded) * ramp(0., .15, chance + .15 - uDanger);
    surface.glow = mix(VERMILION * .35, (GOLD + .01) * lamp * (1.5 - lattice), pane);
  } else if (roof) {
    float eave = ramp(EAVE_RADIUS - .09, EAVE_RADIUS - .05, outward), ridge = ramp(.09, .04, (1. - abs(along)) * outward);
    vec3 under = mix(VERMILION, GOLD, .25 * ribs) * ramp(2., .9, outward) * .8;
    vec3 tiles = GOLD * ribs * (.015 + .16 * ramp(1.5, .7, outward) * ramp(.4, .9, outward) + gilded * .55);
    surface.glow = (gl_FrontFacing ? tiles : under) + GOLD * max(eave, ridge * .6) * (1.3 + gilded) * (1. - uDanger * .8);
    surface.gloss = .4;
  }
  surface.fog = .6;
}`;

/** One side of a roof, which sags from its peak and turns up at the corners. */
function roofSide(kit: Kit) {
  const shape = (across: number, outward: number, point: Vector3) => {
    const along = 1 - across * 2;
    const radius = outward ** 0.7 * EAVE_RADIUS;
    const share = radius / EAVE_RADIUS;
    const height = 0.56 + 1.05 * (1 - share) ** 1.8 + 0.26 * Math.abs(along) ** 2.5 * share ** 4;
    point.set(along * radius * Math.sin(SIDE_ANGLE / 2), height, radius * Math.cos(SIDE_ANGLE / 2));
  };
  return new ParametricGeometry(shape, kit.detail < 0.5 ? 4 : 6, kit.segments(5)).rotateY(SIDE_ANGLE / 2);
}

function storeyGeometry(kit: Kit) {
  const parts = new Parts();
  const roof = roofSide(kit);
  const lamp = new OctahedronGeometry(0.085).scale(1, 1.3, 1).translate(0, 0.62, EAVE_RADIUS - 0.06);
  for (let side = 0; side < SIDES; side++) {
    parts.add(roof.rotateY(SIDE_ANGLE), { color: '#26384a' });
    parts.add(lamp.rotateY(SIDE_ANGLE), { color: '#ff5010', glow: 1.8 });
  }
  const band = (radius: number, from: number, to: number, top = radius) =>
    lathe(
      [
        [radius, from],
        [top, to],
      ],
      SIDES,
    );
  return parts
    .add(band(1, -0.15, 0.75), { color: '#601408', glow: 1 })
    .add(band(1.1, -0.1, 0.13, 1.18), { color: '#701808', glow: 0.4 })
    .add(band(0.08, 1.4, 2.25, 0), { color: '#ffb040', glow: 1.5 })
    .merged();
}

function pagoda(place: Vector3, levels: number, baseSize: number): Storey[] {
  let height = TERRACE_HEIGHT;
  return Array.from({ length: levels }, (_, n) => {
    const size = baseSize * 0.925 ** n;
    const foot = place.clone().setY(height);
    height += size * STOREY_HEIGHT;
    return { foot, size, level: n + 1 };
  });
}

/** The pagodas and pavilions are all made of one storey with its roof. */
export function addStoreys(kit: Kit, opened: IUniform<number>): void {
  const village = Array.from({ length: kit.count(13) }, (_, n) => ({
    foot: atBearing((n % 2 ? 1 : -1) * (17 + ((n * 37) % 85)), kit.random(175, 205)).setY(0.4),
    size: kit.random(3.5, 5.5),
    level: 0,
  }));
  const storeys = [
    ...pagoda(PAGODA, 7, 8.4),
    ...pagoda(SECOND_PAGODA, 4, 8),
    { foot: BRIDGE.clone().setY(BRIDGE_HEIGHT + 0.5), size: 3.7, level: 0 },
    { foot: BRIDGE.clone().setY(BRIDGE_HEIGHT + 3.7), size: 2.6, level: 0 },
    ...village,
  ];
  const levels = Float32Array.from(storeys, ({ level }) => level);
  const geometry = storeyGeometry(kit).setAttribute('aLevel', new InstancedBufferAttribute(levels, 1));
  const material = kit.lit({
    vertex: STOREY_SHAPE,
    fragment: STOREY_PAINT,
    uniforms: { uOpened: opened },
    side: DoubleSide,
    flatShading: true,
  });
  kit.instances(geometry, material, {
    count: storeys.length,
    place(copy, index) {
      copy.position.copy(storeys[index].foot);
      copy.scale.setScalar(storeys[index].size);
    },
  });
}
