import {
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  FrontSide,
  IcosahedronGeometry,
  LatheGeometry,
  OctahedronGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
} from 'three';
import { TAU } from '../../../scene/motion.ts';
import type { Kit } from '../../../scene/worlds/kit/kit.ts';
import { atBearing } from '../../../scene/worlds/kit/layout.ts';
import { Parts } from '../../../scene/worlds/kit/parts.ts';
import { AIR } from './air.ts';

/** Props come round again after this many of the scenery's units, so that they never run out. */
export const PROP_PERIOD = 240;

/** Each prop turns slowly, or tumbles. It is lit by the zone's sun, and a boost brightens its lamps. */
const VERTEX = /* glsl */ `${AIR}
uniform float uTumble;
in vec4 aSeed, aFinish;
out vec3 vLight;
const float PERIOD = ${PROP_PERIOD}.;
const vec3 KEY = vec3(.72, .5, .48);

void main() {
  vec3 axis = normalize(vec3(0., 1., 0.) + (aSeed.xyz - .5) * uTumble), centre = instanceMatrix[3].xyz;
  float angle = aSeed.x * TAU + uTime * (.04 + .1 * aSeed.y);
  centre.y = mod(centre.y - uClimb, PERIOD) - PERIOD * .4;
  float size = instanceMatrix[0].x * ramp(PERIOD * .5, PERIOD * .42, abs(centre.y - PERIOD * .1));
  vec4 world = modelMatrix * vec4(centre + turned(position, axis, angle) * size, 1.);
  vec3 facing = turned(normal, axis, angle), ray = world.xyz - cameraPosition, direction = normalize(ray);
  vec3 color = uTumble > 0. ? aFinish.rgb : mix(aFinish.rgb, aFinish.gbr, step(.6, aSeed.z));
  vec3 light = color * (uShade * (1.1 - .6 * facing.y) + uSun * max(dot(facing, KEY), 0.) * 1.1 + aFinish.a * (1. + uRush));
  light += uShade * sq(sq(1. - abs(dot(facing, direction)))) * .8;
  vLight = mix(light, airLight(direction), 1. - exp(-length(ray) * .002));
  gl_Position = aSeed.w > uDetail + .3 ? NOWHERE : projectionMatrix * viewMatrix * world;
}`;

const FRAGMENT = /* glsl */ `
uniform float uPresence;
in vec3 vLight;
void main() { gl_FragColor = vec4(graded(vLight), 1.) * uPresence; }`;

interface Swarm {
  count: number;
  size: [number, number];
  distance: [number, number];
  /** At 0 they stay upright. */
  tumble: number;
}

/** Spreads copies on both sides of the field. Those that stray behind it are the far ones. */
function addSwarm(kit: Kit, geometry: BufferGeometry, { count, size, distance, tumble }: Swarm): void {
  const uniforms = { uTumble: { value: tumble } };
  const material = kit.unlit({
    vertex: VERTEX,
    fragment: FRAGMENT,
    uniforms,
    depthWrite: true,
    side: FrontSide,
  });
  kit.instances(geometry, material, {
    count,
    order: -5,
    place(copy, index) {
      const away = distance[0] + (distance[1] - distance[0]) * kit.random() ** 2;
      const bearing = index % 3 === 2 ? kit.random(36, 100) : kit.random(away > 130 ? 4 : 20, 31);
      copy.position.copy(atBearing((index % 2 ? -1 : 1) * bearing, away).setY((index / count) * PROP_PERIOD));
      copy.scale.setScalar(kit.random(...size));
    },
  });
}

export function addBalloons(kit: Kit): void {
  const GORES = 12;
  const outline = [
    [0.16, -1.3],
    [0.42, -0.95],
    [0.8, -0.5],
    [0.98, -0.1],
    [0.98, 0.25],
    [0.8, 0.62],
    [0.45, 0.9],
    [0, 1],
  ];
  const points = outline.map(([radius, y]) => new Vector2(radius, y));
  const parts = new Parts();
  for (let gore = 0; gore < GORES; gore++) {
    const cloth = { color: gore % 2 ? '#fff0d8' : '#ff4a48', glow: 0.16 };
    parts.add(new LatheGeometry(points, 2, (gore * TAU) / GORES, TAU / GORES), cloth);
  }
  parts.box({ x: 0, y: -1.85, z: 0 }, [0.3, 0.22, 0.3], { color: '#8a5a30' });
  parts.box({ x: 0, y: -1.5, z: 0 }, [0.08, 0.18, 0.08], { color: '#ffc060', glow: 3 });
  for (const x of [-0.13, 0.13]) parts.box({ x, y: -1.65, z: 0 }, [0.02, 0.4, 0.02], { color: '#302030' });
  addSwarm(kit, parts.merged(), { count: 26, size: [2.6, 3.8], distance: [58, 230], tumble: 0 });
}

export function addIce(kit: Kit): void {
  const parts = new Parts();
  for (const [x, length, lean] of [
    [0, 2.6, 0],
    [0.5, 1.5, -0.5],
    [-0.45, 1.2, 0.6],
  ]) {
    const shard = new OctahedronGeometry(0.45).scale(1, length, 1).rotateZ(lean).translate(x, 0, 0);
    parts.add(shard, { color: '#b8e0ff', glow: 0.2 });
  }
  addSwarm(kit, parts.merged(), { count: 70, size: [0.8, 2], distance: [50, 200], tumble: 1 });
}

export function addSatellites(kit: Kit): void {
  const [hull, foil, cells] = [
    { color: '#d8dcea' },
    { color: '#ffb030', glow: 0.06 },
    { color: '#2858e8', glow: 0.18 },
  ];
  const satellite = new Parts()
    .box({ x: 0, y: -0.6, z: 0 }, [0.9, 1.2, 0.9], foil)
    .box({ x: 0, y: -0.04, z: 0 }, [6.4, 0.08, 0.08], hull)
    .box({ x: 0, y: 1.5, z: 0 }, [0.12, 0.12, 0.12], { color: '#ff4050', glow: 5 })
    .add(new ConeGeometry(0.7, 0.35, 12).rotateX(Math.PI).translate(0, 0.8, 0), hull)
    .add(new CylinderGeometry(0.02, 0.02, 0.7, 4).translate(0, 1.2, 0), hull)
    .add(new CylinderGeometry(0.25, 0.35, 0.6, 8).translate(0, -0.9, 0), hull);
  for (const x of [-2.9, -2.1, -1.3, 1.3, 2.1, 2.9])
    satellite.box({ x, y: -0.55, z: 0 }, [0.72, 1.1, 0.04], cells);
  addSwarm(kit, satellite.merged(), { count: 36, size: [1.2, 1.8], distance: [52, 220], tumble: 2 });

  const station = new Parts()
    .add(new TorusGeometry(1, 0.09, 6, 36).rotateX(TAU / 4), hull)
    .add(new CylinderGeometry(0.08, 0.08, 1.5, 8), hull)
    .add(new SphereGeometry(0.2, 10, 6), foil);
  for (let n = 0; n < 24; n++) {
    const spoke = new Parts().box({ x: 1.08, y: -0.02, z: 0 }, [0.03, 0.04, 0.12], {
      color: '#ffd890',
      glow: 2,
    });
    if (n % 4 === 0) spoke.box({ x: 0.5, y: -0.02, z: 0 }, [1, 0.04, 0.04], hull);
    if (n % 6 === 0) spoke.box({ x: 0.4, y: 0.62, z: 0 }, [0.55, 0.01, 0.2], cells);
    station.place(spoke, new Vector3(), (n * TAU) / 24);
  }
  addSwarm(kit, station.merged(), { count: 3, size: [13, 16], distance: [135, 160], tumble: 1.6 });
}

export function addAsteroids(kit: Kit): void {
  const rock = new IcosahedronGeometry(1, 1);
  const { position } = rock.attributes;
  for (let n = 0; n < position.count; n++) {
    const point = new Vector3().fromBufferAttribute(position, n);
    point.multiplyScalar(1 + 0.22 * Math.sin(point.x * 5 + point.y * 3) * Math.cos(point.z * 4 + 1));
    position.setXYZ(n, point.x * 1.25, point.y * 0.85, point.z);
  }
  rock.computeVertexNormals();
  const parts = new Parts().add(rock, { color: '#8880a0' });
  for (const lean of [-0.5, 0, 0.4]) {
    const crystal = new OctahedronGeometry(0.16)
      .scale(1, 4 - Math.abs(lean) * 3, 1)
      .translate(0, 0.9, lean * 0.3);
    parts.add(crystal.rotateZ(lean), { color: '#40d8ff', glow: 0.7 });
  }
  addSwarm(kit, parts.merged(), { count: 90, size: [0.8, 3], distance: [50, 230], tumble: 6 });
}
