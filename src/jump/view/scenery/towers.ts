import { ConeGeometry, CylinderGeometry, FrontSide, type Vector3Like } from 'three';
import type { Kit } from '../../../scene/worlds/kit/kit.ts';
import { atBearing } from '../../../scene/worlds/kit/layout.ts';
import { Parts } from '../../../scene/worlds/kit/parts.ts';
import { AIR } from './air.ts';

/** Towers reach this far down, into the haze. */
const FOOT = -160;
/** A glow below 0 marks a wall with windows. */
const WALLS = ['#3a3468', '#2a3a66', '#4a3060'].map((color) => ({ color, glow: -1 }));
const NEONS = ['#ff4fa8', '#36e0ff', '#ffb347'].map((color) => ({ color, glow: 2 }));
const ROOF = { color: '#463c6e' };
const BEACON = { color: '#ff3040', glow: 4 };
/** Each is a bearing, a distance and a roof's height. These pass close by, on both sides. */
const NEAR_TOWERS = [
  [-31, 62, 38],
  [33, 66, 30],
  [-21, 105, 66],
  [17, 125, 44],
  [36, 110, 84],
  [-36, 100, 92],
  [-55, 70, 60],
  [58, 74, 52],
];

const VERTEX = /* glsl */ `${AIR}
in vec4 aFinish;
out vec3 vLight, vWall;
out vec4 vHaze;

void main() {
  vec4 world = modelMatrix * vec4(position, 1.);
  vec3 ray = world.xyz - cameraPosition;
  float sunlit = max(dot(normal, normalize(vec3(.85, .35, -.2))), 0.);
  vLight = aFinish.rgb * (.2 + uLevel * .5 + uSun * sunlit * 3.2 + max(aFinish.a, 0.));
  vWall = vec3(position.x + position.z, position.y, aFinish.a < 0. && abs(normal.y) < .5 ? 1. : 0.);
  vHaze = vec4(ray, 1. - exp(-max(length(ray.xz) - 55., 0.) * .0024));
  gl_Position = projectionMatrix * viewMatrix * world;
}`;

/** A boost lights more of the windows. */
const FRAGMENT = /* glsl */ `${AIR}
in vec3 vLight, vWall;
in vec4 vHaze;
const vec2 ROOM = vec2(.9, 1.3);
const vec3 WARM = vec3(1., .5, .16), COOL = vec3(.2, .6, 1.);

void main() {
  vec2 rooms = vWall.xy / ROOM, pane = abs(fract(rooms) - .5);
  float blur = fwidth(rooms.y) + .01;
  vec4 room = random(rooms * vec2(.5, 1.));
  float glass = ramp(blur, -blur, max(pane.x - .33, pane.y - .2)) * vWall.z;
  float lit = step(room.x, .3 + .4 * uRush) * (.12 + .7 * sq(room.z));
  vec3 light = vLight * (1. - .5 * glass) + mix(WARM, COOL, step(.72, room.y)) * glass * lit;
  float haze = mix(vHaze.a, 1., ramp(25., -90., vWall.y));
  gl_FragColor = vec4(graded(mix(light, airLight(normalize(vHaze.xyz)), haze)), 1.) * uPresence;
}`;

/** A shaft with setbacks, each ringed with neon or a cornice, and a spire, a water tank or a mast. */
function addTower(kit: Kit, parts: Parts, { x, y: roof, z }: Vector3Like, width: number): void {
  const pick = <T>(choices: T[]) => choices[Math.floor(kit.random(0, choices.length))];
  const [wall, neon] = [pick(WALLS), pick(NEONS)];
  const setbacks = pick([1, 2, 3]);
  let y = FOOT;
  let side = width;
  for (let left = setbacks - 1; left >= 0; left--) {
    const top = roof - left * width * 0.7;
    parts.box({ x, y, z }, [side, top - y, side], wall);
    parts.box({ x, y: top - 0.9, z }, [side + 0.2, 0.22, side + 0.2], neon);
    parts.box({ x, y: top - 0.3, z }, [side + 0.6, 0.5, side + 0.6], ROOF);
    y = top;
    side *= 0.72;
  }
  if (setbacks === 3)
    parts.add(
      new ConeGeometry(side * 0.7, width, 4).rotateY(Math.PI / 4).translate(x, y + width / 2, z),
      ROOF,
    );
  if (setbacks === 1) {
    parts.add(new CylinderGeometry(1.3, 1.3, 3, 7).translate(x - side / 3, y + 1.5, z + side / 3), ROOF);
    parts.add(new ConeGeometry(1.6, 1.1, 7).translate(x - side / 3, y + 3.5, z + side / 3), ROOF);
  }
  const mast = width * (setbacks === 3 ? 1.4 : 0.7);
  parts.box({ x, y, z }, [0.22, mast, 0.22], ROOF);
  parts.box({ x, y: y + mast, z }, [0.45, 0.45, 0.45], BEACON);
}

/** A city at dusk. Near towers are drawn first, so that the hidden pixels of far ones are never shaded. */
export function addTowers(kit: Kit): void {
  const parts = new Parts();
  for (const [bearing, distance, roof] of NEAR_TOWERS)
    addTower(kit, parts, atBearing(bearing, distance).setY(roof), kit.random(9, 12));
  for (const distance of [170, 250, 380]) {
    for (let bearing = -110; bearing < 110; bearing += kit.random(900, 1900) / distance + 2) {
      // The skyline dips where the sun sets.
      const tallest = Math.abs(bearing - 24) < 7 ? 45 : 100;
      const roof = atBearing(bearing, distance * kit.random(0.85, 1.15)).setY(kit.random(10, tallest));
      addTower(kit, parts, roof, kit.random(10, 15) + distance / 60);
    }
  }
  kit.mesh(
    parts.merged(),
    kit.unlit({ vertex: VERTEX, fragment: FRAGMENT, depthWrite: true, side: FrontSide }),
    { order: -9 },
  );
}
