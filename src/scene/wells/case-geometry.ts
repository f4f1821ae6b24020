import { BoxGeometry, BufferAttribute, type BufferGeometry, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { VISIBLE_ROWS, WIDTH } from '../../game/index.ts';

// Lengths are in cells, in a well's own space. The shaders name the numbers in `aPart`.

/** How far a well's foot reaches below its lowest row. */
export const FOOT_HEIGHT = 0.85;
/** The terraces of neighbours in an arena meet when their wells are this far apart. */
export const TERRACE_WIDTH = 14;
const DEPTH = 1.2;
/** Beyond this, a tube's glow is too faint to show. */
const HALO = 1.15;

const [METAL, NEON] = [0, 1];

type Span = [from: number, to: number];
/** A tube stands a little before the well's front, where glows lie, so that the two never flicker. */
const TUBE_DEPTH: Span = [-0.17, 0.02];

function part(geometry: BufferGeometry, kind: number): BufferGeometry {
  const kinds = new Float32Array(geometry.getAttribute('position').count).fill(kind);
  return geometry.deleteAttribute('uv').setAttribute('aPart', new BufferAttribute(kinds, 1));
}

const length = ([from, to]: Span) => Math.abs(to - from);
const middle = ([from, to]: Span) => (from + to) / 2;

function box(kind: number, x: Span, y: Span, z: Span): BufferGeometry {
  return part(
    new BoxGeometry(length(x), length(y), length(z)).translate(middle(x), middle(y), middle(z)),
    kind,
  );
}

function sheet(kind: number, x: Span, y: Span, z: number): BufferGeometry {
  return part(new PlaneGeometry(length(x), length(y)).translate(middle(x), middle(y), z), kind);
}

/** The solid parts: a stepped foot, and on each side a neon tube that is braced to a post behind it. */
export function createFrameGeometry(): BufferGeometry {
  const sides = [-1, 1].flatMap((side) => {
    const out = (from: number, to: number): Span => [
      WIDTH / 2 + side * (WIDTH / 2 + from),
      WIDTH / 2 + side * (WIDTH / 2 + to),
    ];
    const braces = [0.25, 0.5, 0.75, 1].map((share) =>
      box(METAL, out(0.04, 0.2), [VISIBLE_ROWS * share - 0.16, VISIBLE_ROWS * share], [-DEPTH, -0.16]),
    );
    return [
      box(NEON, out(0.03, 0.2), [-0.2, VISIBLE_ROWS], TUBE_DEPTH),
      box(METAL, out(0.03, 0.3), [-0.2, VISIBLE_ROWS + 0.5], [-DEPTH - 0.5, -DEPTH]),
      box(NEON, out(0.01, 0.32), [VISIBLE_ROWS + 0.5, VISIBLE_ROWS + 0.62], [-DEPTH - 0.52, -DEPTH + 0.02]),
      box(NEON, out(0.62, 0.68), [-0.5, -0.44], [-DEPTH - 1.3, 0.5]),
      ...braces,
    ];
  });
  return mergeGeometries([
    ...sides,
    box(NEON, [-0.2, WIDTH + 0.2], [-0.2, -0.03], TUBE_DEPTH),
    box(METAL, [-0.35, WIDTH + 0.35], [-0.46, -0.03], [-DEPTH - 0.7, -0.18]),
    box(METAL, [-0.85, WIDTH + 0.85], [-FOOT_HEIGHT, -0.46], [-DEPTH - 1.5, 0.7]),
  ]);
}

/** A well's share of an arena's tier: a slab with a lit lip, which leaves room for a name on its front. */
export function createTerraceGeometry(): BufferGeometry {
  const across: Span = [(WIDTH - TERRACE_WIDTH) / 2 - 0.1, (WIDTH + TERRACE_WIDTH) / 2 + 0.1];
  const [top, bottom] = [-FOOT_HEIGHT, -FOOT_HEIGHT - 2.6];
  return mergeGeometries([
    box(METAL, across, [bottom, top], [-9, 0.9]),
    box(NEON, across, [bottom - 0.3, bottom], [0.5, 1]),
  ]);
}

/** The clear parts: the back, the two side walls, and strips for the glow around the tubes. */
export function createPaneGeometry(): BufferGeometry {
  const [BACK, WALL, GLOW] = [0, 1, 2];
  const walls = [-0.04, WIDTH + 0.04].map((x) =>
    sheet(WALL, [0, DEPTH], [0, VISIBLE_ROWS], x).rotateY(Math.PI / 2),
  );
  return mergeGeometries([
    sheet(BACK, [-0.05, WIDTH + 0.05], [-0.05, VISIBLE_ROWS + 4], -DEPTH),
    ...walls,
    sheet(GLOW, [-HALO, HALO], [-HALO, VISIBLE_ROWS + HALO], 0),
    sheet(GLOW, [WIDTH - HALO, WIDTH + HALO], [-HALO, VISIBLE_ROWS + HALO], 0),
    sheet(GLOW, [HALO, WIDTH - HALO], [-HALO, HALO], 0),
  ]);
}
