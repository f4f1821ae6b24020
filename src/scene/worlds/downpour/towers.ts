import { type Object3D, PlaneGeometry, Vector3 } from 'three';
import type { Kit } from '../kit/kit.ts';
import { atBearing } from '../kit/layout.ts';
import { Parts } from '../kit/parts.ts';
import { RAINBOW, RULED } from '../kit/shaders.ts';

const STREET_Y = -220;
const UP = new Vector3(0, 1, 0);

/** A tower's bearing in degrees, its distance, its width, and the height of its top above the roof. */
type Tower = [bearing: number, distance: number, width: number, top: number];

/** The nearest towers frame the view, and leave a gap for the airship. */
const NEAR_TOWERS: Tower[] = [
  [-33, 150, 27, 105],
  [-21.5, 235, 27, 88],
  [-12, 310, 30, 135],
  [35, 170, 25, 34],
  [20.5, 215, 23, 26],
  [28, 300, 28, 48],
  [10, 340, 32, 150],
  [-50, 165, 30, 60],
  [-68, 175, 32, 110],
  [-92, 170, 30, 70],
  [49, 185, 30, 115],
  [68, 165, 28, 55],
  [90, 175, 32, 100],
];

/** The towers behind the well and its panels carry no sign. */
const SIGNED_TOWERS = NEAR_TOWERS.filter(([bearing]) => Math.abs(bearing) > 25);

const TOWER_SHAPE = /* glsl */ `
in vec4 aSeed, aFinish;
out vec4 vSeed;
out float vTrim;

void shape(inout vec3 point, inout vec3 direction) {
  // Halves keep each seed inside one cell of random numbers, however it is interpolated.
  vSeed = (floor(aSeed * 100.) + .5) / 100.;
  vTrim = aFinish.a;
  if (point.y > 1.001) point.y = 1. + (point.y - 1.) * aSeed.w;
}`;

/**
 * Each beat lights some windows, and cleared lines light more for good. A combo climbs the corners, a quad runs up
 * the floors, danger cuts the power, and a perfect clear makes every wall a screen.
 */
const TOWER_PAINT = /* glsl */ `${RAINBOW}${RULED}
in vec4 vSeed;
in float vTrim;
const vec3 LAMP = vec3(1., .56, .22), TUBE = vec3(.3, .7, 1.);

void paint(inout Surface surface) {
  float wall = ramp(.6, .4, surface.normal.y);
  float across = abs(vLocal.x) > abs(vLocal.z) ? vLocal.z : vLocal.x;
  vec2 panes = vec2(across * (10. + floor(vSeed.x * 5.) * 2.), vWorld.y / 2.3);
  vec4 room = random(floor(panes) + vSeed.xy * 100.), suite = random(floor(panes / vec2(5., 1.)) + vSeed.zw * 100.);
  float glass = (1. - ruled(panes.x, vSeed.y < .4 ? .12 : .42)) * (1. - ruled(panes.y, .52)) * wall;
  float share = .32 + .3 * (1. - exp(-uLines / 30.)) - uDanger * .36;
  float lit = ramp(share + .03, share - .03, suite.x * .7 + room.x * .3) * (.12 + sq(room.y));
  lit += step(.86, room.z) * uBeat * .5 + halo(vWorld.y + 30. - uSinceQuad * 75., 7.) * swell(uSinceQuad, .2, 3.) * 2.;
  vec3 neon = toLinear(vSeed.z < .5 ? uAccent : uAccent2);
  vec3 windows = mix(LAMP, TUBE, step(.55, vSeed.x * .7 + suite.y * .3)) * lit;
  windows = mix(windows, rainbow(vWorld.y * .012 + vWorld.x * .003 - uTime * .2) * (.4 + room.y), uTransformed);

  float corner = ramp(.44, .49, abs(across)) * wall;
  float climbed = ramp(6., 0., vWorld.y + 70. - uCombo * (130. + vSeed.y * 110.));
  surface.color = vec3(.03, .05, .09) * (1. - glass * .6);
  surface.gloss = .5;
  surface.glow = skyLight(reflect(-toEye(), surface.normal)) * (.04 + glass * .22) + windows * glass * 1.1;
  surface.glow += neon * corner * (.03 + climbed * 2.5);
  surface.glow = mix(surface.glow, neon * (1.4 + uBeat) * (1. - uDanger * .7), vTrim * step(.3, vSeed.y) * wall);

  // The streets' glow fills the haze between the towers.
  float fog = max(fogAt(vWorld), .01);
  surface.fog = mix(fog, 1., ramp(5., -170., vWorld.y)) / fog;
}`;

const SIGN_SHAPE = /* glsl */ `
in vec4 aSeed;
out vec4 vSeed;

void shape(inout vec3 point, inout vec3 direction) { vSeed = (floor(aSeed * 100.) + .5) / 100.; }`;

/** A column of made-up letters, whose strokes join the points of a grid. A clear runs down them in white. */
const SIGN_PAINT = /* glsl */ `
in vec4 vSeed;
const float LETTERS = 5.;

void paint(inout Surface surface) {
  vec2 at = vec2(vLocal.x, vLocal.y * (LETTERS + .3));
  float letter = floor(at.y + .5);
  vec2 grid = vec2(at.x, at.y - letter) * 3.6, id = vSeed.xy * 100. + vec2(letter * 5., 0.);
  vec2 node = clamp(floor(grid + .5), -1., 1.), side = step(0., grid) - .5, past = max(abs(grid) - 1., 0.);
  float level = length(vec2(past.x, grid.y - node.y)) + step(.72, random(id + vec2(side.x + .5, node.y)).x) * step(node.y, .5);
  float upright = length(vec2(grid.x - node.x, past.y)) + step(.55, random(id + vec2(node.x, side.y + .5)).y);
  // Each letter hangs from a bar, and has no cross in its middle, so chance cannot draw a hateful symbol.
  upright += step(abs(node.x), .5) * step(0., grid.y);
  float stroke = min(level, upright) / 3.6 + step(LETTERS / 2., abs(at.y));
  float border = abs(roundBox(at, vec2(.46, LETTERS / 2. + .1), .1)), width = .03 + fwidth(at.x) * .4;
  vec3 neon = vSeed.z < .4 ? toLinear(uAccent2) : vSeed.z < .75 ? toLinear(uAccent) : vec3(1., .5, .08);
  neon += halo(letter - 3. + uSinceClear * 5., .7);
  surface.color = vec3(.01);
  surface.fog = .5;
  surface.glow = neon * (.03 + sq(halo(stroke, width * 1.4)) * (2.4 + uBeat) + sq(halo(border, width * .7)) * 1.2);
}`;

function towerGeometry() {
  const parts = new Parts();
  const [wall, trim] = [{ color: '#fff' }, { color: '#fff', glow: 1 }];
  const storey = (y: number, width: number, height: number, finish = wall) =>
    parts.box({ x: 0, y, z: 0 }, [width, height, width], finish);
  storey(0, 1, 0.92);
  storey(0.92, 0.76, 0.055);
  storey(0.975, 0.78, 0.002, trim);
  storey(0.977, 0.48, 0.023);
  storey(1, 0.025, 0.1, trim);
  return parts.merged();
}

function farTower(kit: Kit, index: number): Tower {
  const bearing = kit.random(-1, 1) * (index % 2 ? 180 : 75);
  const distance = kit.random(290, 900);
  const behindAirship = bearing > 14 && bearing < 36;
  const top = distance * (behindAirship ? 0.17 : 0.34) * (kit.random() ** 2.2 - 0.08);
  return [bearing, distance, kit.random(24, 42), top];
}

/** Low towers fill the gaps below the roof. */
function lowTower(kit: Kit): Tower {
  return [kit.random(-130, 130), kit.random(165, 300), kit.random(20, 30), kit.random(-55, 2)];
}

function standAt(copy: Object3D, [bearing, distance]: Tower): void {
  copy.position.copy(atBearing(bearing, distance));
  // Two of its walls face the roof.
  copy.rotation.y = (-bearing * Math.PI) / 180 - Math.sign(bearing) * 0.5;
}

export function addTowers(kit: Kit): void {
  const others = [
    ...Array.from({ length: kit.count(70) }, () => lowTower(kit)),
    ...Array.from({ length: kit.count(300) }, (_, index) => farTower(kit, index)),
  ];
  // Nearer towers come first, so that the walls which they hide are never painted.
  const towers = [...NEAR_TOWERS, ...others.sort(([, one], [, other]) => one - other)];
  kit.instances(towerGeometry(), kit.lit({ vertex: TOWER_SHAPE, fragment: TOWER_PAINT }), {
    count: towers.length,
    place(copy, index) {
      const [, , width, top] = towers[index];
      standAt(copy, towers[index]);
      copy.position.y = STREET_Y;
      copy.scale.set(width, top - STREET_Y, width);
    },
  });
  kit.instances(new PlaneGeometry(), kit.lit({ vertex: SIGN_SHAPE, fragment: SIGN_PAINT }), {
    count: SIGNED_TOWERS.length,
    place(copy, index) {
      const [bearing, , width, top] = SIGNED_TOWERS[index];
      standAt(copy, SIGNED_TOWERS[index]);
      const corner = new Vector3(-Math.sign(bearing) * width * 0.36, top * 0.62 - 16, width * 0.56);
      copy.position.add(corner.applyAxisAngle(UP, copy.rotation.y));
      copy.scale.set(width * 0.21, width * 1.15, 1);
    },
  });
}
