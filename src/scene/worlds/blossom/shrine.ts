import { BoxGeometry, CylinderGeometry, IcosahedronGeometry, Vector3 } from 'three';
import type { Kit } from '../kit/kit.ts';
import { atBearing, glslPoint, lathe } from '../kit/layout.ts';
import { Parts } from '../kit/parts.ts';
import { GREAT_TREE } from './wind.ts';

const VERMILION = { color: '#e04812', glow: 0.2 };
const RAILING = { color: '#a02c14', glow: 0.05 };
const BLACK = { color: '#1a1622' };
const STONE = { color: '#6c6c7c' };
const MOSS = { color: '#2c4448' };
const PAPER = { color: '#ffa848', glow: 2.2 };
const GATE = atBearing(24, 98);

/** Each stone lantern's foot and size. */
const LANTERNS: [Vector3, number][] = [
  [new Vector3(-23, 0.4, -6), 1.15],
  [new Vector3(25.5, 0.3, -8), 1.05],
  [new Vector3(-28, 1, -31), 1.3],
  [new Vector3(27.5, 0, -43), 1.2],
  [new Vector3(55, 0, -49), 1.2],
  [new Vector3(-56, 0.3, -12), 1.3],
];

const SHRINE_SHAPE = /* glsl */ `
in vec4 aFinish;
out vec4 vFinish;

void shape(inout vec3 point, inout vec3 direction) { vFinish = aFinish; }`;

/** The lanterns light what is near them, and flare at a move on their side. The combo lights the gates from below. */
const SHRINE_PAINT = /* glsl */ `
in vec4 vFinish;
const vec3 FLAMES[] = vec3[](${LANTERNS.map(([foot, size]) => glslPoint(foot.clone().setY(foot.y + size * 3.1)))});
const vec3 LAMPLIGHT = vec3(1., .42, .12);

void paint(inout Surface surface) {
  vec4 grain = noise(vWorld.xz * vec2(4., 1.3) + vWorld.y * 2.7);
  float painted = step(.01, vFinish.a), lamplight = 0.;
  for (int n = 0; n < ${LANTERNS.length}; n++) {
    vec3 toFlame = FLAMES[n] - vWorld;
    lamplight += halo(length(toFlame), 3.2) * max(dot(surface.normal, normalize(toFlame)) * .7 + .3, 0.);
  }
  float flare = (1. + uStir * max(.3 + sign(vWorld.x) * uSteer, 0.) * 1.5) * (1. - uDanger * .7);
  float uplight = (.25 + 2.6 * halo(vWorld.y, 8. + uCombo * 16.)) * (.15 + .85 * sq(max(dot(surface.normal, vec3(-.6, -.4, .7)), 0.))) * (1. + uCombo * 1.5);
  surface.color = vFinish.rgb * mix(.5 + grain.x * .5, .55, painted);
  surface.normal = normalize(surface.normal + (grain.yzw - .5) * .5 * (1. - painted));
  surface.gloss = painted * .6;
  surface.glow = surface.color * LAMPLIGHT * lamplight * 5. * flare + vFinish.rgb * vFinish.a * (vFinish.a > 1. ? flare : uplight);
}`;

/** A beam whose ends sweep upward. */
function sweptBeam(width: number, height: number, depth: number, y: number) {
  const beam = new BoxGeometry(width, height, depth, 8, 1, 1);
  const { position } = beam.attributes;
  for (let n = 0; n < position.count; n++) {
    const [x, up] = [position.getX(n), position.getY(n)];
    position.setXY(n, x * (1 + up * 0.04), y + up + Math.abs(x / 12) ** 2.5 * 1.3);
  }
  return beam;
}

function gate(kit: Kit): Parts {
  const parts = new Parts()
    .add(sweptBeam(24.5, 0.7, 2.6, 20.3), BLACK)
    .add(sweptBeam(23, 1.3, 1.6, 19.3), VERMILION)
    .box({ x: 0, y: 15, z: 0 }, [20, 1.1, 0.8], VERMILION)
    .box({ x: 0, y: 16, z: 0.3 }, [1.9, 2.8, 0.6], BLACK)
    .box({ x: 0, y: 16.4, z: 0.6 }, [1.1, 2, 0.2], { color: '#ffb850', glow: 0.9 });
  for (const side of [-1, 1]) {
    const pillar = new CylinderGeometry(0.8, 1.05, 19.4, kit.segments(12), 1, true);
    parts.add(pillar.rotateZ(side * 0.04).translate(side * 7, 9.5, 0), VERMILION);
    parts.add(new CylinderGeometry(1.2, 1.3, 1.8, 8).translate(side * 7.35, 0.7, 0), BLACK);
    for (const y of [2.8, 5.4]) parts.box({ x: side * 7.2, y, z: 0 }, [0.5, 0.7, 9.5], VERMILION);
    for (const z of [-3.6, 3.6]) {
      parts.box({ x: side * 7.2, y: -0.1, z }, [1, 7, 1], VERMILION);
      parts.add(
        new CylinderGeometry(0, 1.3, 0.9, 4).rotateY(Math.PI / 4).translate(side * 7.2, 7.3, z),
        BLACK,
      );
    }
  }
  return parts;
}

function stoneLantern(): Parts {
  const parts = new Parts()
    .add(
      lathe(
        [
          [0.9, -0.5],
          [0.85, 0.35],
          [0.36, 0.55],
          [0.3, 2],
          [0.95, 2.45],
          [0.95, 2.62],
          [0, 2.62],
        ],
        6,
      ),
      STONE,
    )
    .add(
      lathe(
        [
          [0, 3.6],
          [1.45, 3.62],
          [1.5, 3.8],
          [0.6, 4.1],
          [0.14, 4.55],
          [0.3, 4.8],
          [0, 5.2],
        ],
        6,
      ),
      STONE,
    )
    .add(new CylinderGeometry(0.55, 0.55, 1, 6, 1, true).translate(0, 3.1, 0), PAPER);
  for (let n = 0; n < 6; n++) {
    parts.add(
      new CylinderGeometry(0.1, 0.1, 1, 3, 1, true).translate(0, 3.1, 0.58).rotateY((n * Math.PI) / 3),
      BLACK,
    );
  }
  return parts;
}

/** The wells' deck of planks, with a railing behind. */
function deck(): Parts {
  const parts = new Parts();
  for (let n = -6; n <= 6; n++)
    parts.box({ x: n * 1.4, y: -0.2, z: -2.6 }, [1.3, 0.45, 8], { color: '#50505c' });
  for (const x of [-8.6, -3, 3, 8.6]) {
    parts.box({ x, y: 0, z: -6.3 }, [0.4, 2.5, 0.4], RAILING);
    parts.add(
      lathe(
        [
          [0.14, 0],
          [0.3, 0.25],
          [0, 0.7],
        ],
        5,
      ).translate(x, 2.5, -6.3),
      { color: '#d8a040', glow: 0.2 },
    );
  }
  for (const y of [0.9, 1.8]) parts.box({ x: 0, y, z: -6.3 }, [18.4, 0.2, 0.2], RAILING);
  return parts;
}

export function addShrine(kit: Kit): void {
  const parts = deck().place(gate(kit), GATE, -0.15, 1.05).place(gate(kit), atBearing(-61, 170), 0.9);
  const mound = (at: Vector3, radius: number, height: number, finish: typeof STONE) => {
    const shape = new IcosahedronGeometry(1, Math.round(kit.detail) + Number(radius > 8)).rotateX(
      kit.random(0, 3),
    );
    parts.add(shape.scale(radius, height, radius * 0.8).translate(at.x, 0, at.z), finish);
  };
  for (const [foot, size] of LANTERNS) {
    parts.place(stoneLantern(), foot, 0.3, size);
    mound(foot, 3, 0.7, MOSS);
    for (let n = 0; n < 3; n++) {
      const beside = new Vector3().setFromCylindricalCoords(kit.random(2, 4), kit.random(-2, 2), 0).add(foot);
      mound(beside, kit.random(0.6, 1.4), kit.random(0.4, 0.9), STONE);
    }
  }
  mound(GREAT_TREE, 16, 2.2, MOSS);
  mound(new Vector3(52, 0, -20), 10, 1.6, MOSS);
  for (let n = 0; n < 12; n++) {
    const shore = new Vector3(Math.sin(n * 0.4 - 2) * 15, 0, Math.cos(n * 0.4 - 2) * 12).add(GREAT_TREE);
    mound(shore, kit.random(1, 2.6), kit.random(0.7, 1.8), STONE);
  }
  kit.mesh(parts.merged(), kit.lit({ vertex: SHRINE_SHAPE, fragment: SHRINE_PAINT }), { shadow: true });
}
