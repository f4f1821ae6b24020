import { Box3, Matrix4, Vector3 } from 'three';
import { MARKS } from './batches/cubes.ts';
import { SHAPE, WORLD_SPACE } from './batches/shapes.ts';
import type { Shot } from './camera/shots.ts';
import { GOLD, mixColors, WHITE } from './color.ts';
import { launchFirework } from './finale.ts';
import { clamp01, easeInOut } from './motion.ts';
import type { Stage, View } from './stage.ts';

// Only an event's broadcast needs this, so index.ts leaves it out of the first download.

const STEP = { width: 9, depth: 4, z: -2 };
const STEP_COLOR = 0x1b2350;
/** A cube falls from this height, for this many seconds. */
const DROP = { height: 26, seconds: 0.45 };
/** A step and its cup take this long to build. The third comes first. */
const BUILD_SECONDS = 1.6;
const FIREWORK_EVERY_SECONDS = 0.55;

/** By place. A numeral is rows from the top down, and a cup is its radius in each layer from the foot up. */
const PLACES = [
  { x: 0, height: 11, color: GOLD, numeral: '.#. ##. .#. .#. ###', cupCube: 0.72 },
  { x: -10, height: 9, color: 0xcdd8f0, numeral: '### ..# ### #.. ###', cupCube: 0.52 },
  { x: 10, height: 8, color: 0xe08a4c, numeral: '### ..# .## ..# ###', cupCube: 0.46 },
];
const CUP_RADII = [2.3, 1.1, 0.5, 0.5, 1.5, 2.3, 2.9, 3.2, 3.2, 3.2];
const CUP_HANDLE = [
  [4, 9],
  [5, 9],
  [5, 8],
  [5, 7],
  [4, 6],
];
const BOUNDS = new Box3(new Vector3(-16, -1, -4), new Vector3(16, 24.5, 0));

/** Comes down from the side while the steps are built, and then swings slowly before them. */
export const PODIUM_SHOT: Shot = (rest, seconds) => {
  const away = 1 - easeInOut(seconds / 5);
  return {
    ...rest,
    yaw: 0.2 * Math.sin(seconds * 0.2) + 0.5 * away,
    pitch: 0.03 + 0.16 * away,
    size: rest.size * (1 + 0.2 * away),
    distance: rest.distance * 1.6,
  };
};

interface Part {
  x: number;
  y: number;
  z: number;
  color: number;
  glow: number;
  /** When it lands, as a share of the time that its step takes to build. */
  due: number;
}

function stepParts({ height, color, numeral }: (typeof PLACES)[number]): Part[] {
  const rows = numeral.split(' ');
  const parts: Part[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = -(STEP.width - 1) / 2; x < STEP.width / 2; x++) {
      for (let z = 0; z < STEP.depth; z++) {
        const top = y === height - 1;
        if (z > 0 && !top && Math.abs(x) < (STEP.width - 1) / 2) continue;
        const lit = z === 0 && rows[Math.ceil((height + rows.length) / 2) - 2 - y]?.[x + 1] === '#';
        const tint = lit ? mixColors(color, WHITE, 0.25) : top ? color : STEP_COLOR;
        const due = (0.6 * (y + Math.random())) / height;
        parts.push({ x, y: y + 0.5, z: 1.5 - z + (lit ? 0.3 : 0), color: tint, glow: lit ? 0.3 : 0, due });
      }
    }
  }
  return parts;
}

function cupParts(color: number): Part[] {
  const span = [-3, -2, -1, 0, 1, 2, 3];
  const bowl = CUP_RADII.flatMap((radius, y) =>
    span.flatMap((x) =>
      span.flatMap((z) => {
        const inside = radius - Math.hypot(x, z);
        return inside >= 0 && (y === 0 || inside < 1.5) ? [[x, y, z]] : [];
      }),
    ),
  );
  const handles = CUP_HANDLE.flatMap(([x, y]) => [x, -x].map((side) => [side, y, 0]));
  return [...bowl, ...handles].map(([x, y, z]) => {
    const due = 0.6 + (0.4 * (y + Math.random())) / CUP_RADII.length;
    return { x, y: y + 0.5, z, color, glow: 0.08, due };
  });
}

/** Three steps of cubes, each with a cup, which fall into place from the third to the first. */
export class PodiumView implements View {
  /** Told in each frame where on the page the name of a place belongs, once its step stands. */
  onMoved?: (place: number, x: number, y: number) => void;
  private readonly steps;
  private readonly matrix = new Matrix4();
  private age = 0;
  private fireworks = 0;
  private fireworkAt = 0;

  /** `places` are those of 1, 2 and 3 that somebody has taken. */
  constructor(
    private readonly stage: Stage,
    places: readonly number[],
  ) {
    this.steps = places
      .toSorted((a, b) => b - a)
      .map((place, turn) => {
        const look = PLACES[place - 1];
        return {
          ...look,
          place,
          from: turn * BUILD_SECONDS,
          step: stepParts(look),
          cup: cupParts(look.color),
        };
      });
  }

  beforeCamera(): void {
    this.stage.framing.bounds = BOUNDS;
  }

  draw(seconds: number): void {
    const { stage, matrix } = this;
    this.age += seconds;
    stage.atmosphere.dim = 0.15;
    stage.lights.placeSpill({ x: 0, y: 12, z: 4 }, GOLD, 1);
    for (const { place, x, height, color, cupCube, from, step, cup } of this.steps) {
      const built = stage.still ? Number.POSITIVE_INFINITY : this.age - from;
      this.drawParts(step, matrix.makeTranslation(x, 0, STEP.z), built);
      matrix.makeRotationY(stage.still ? 0 : 0.5 * Math.sin(stage.time * 0.6 + place));
      this.drawParts(
        cup,
        matrix.scale(new Vector3().setScalar(cupCube)).setPosition(x, height, STEP.z),
        built,
      );
      if (built < BUILD_SECONDS) continue;
      const cupHeight = CUP_RADII.length * cupCube;
      const behind = { x, y: height + cupHeight * 0.6, z: STEP.z - 3, color };
      const width = cupHeight * (stage.overlay ? 1.6 : 3.4);
      const power = clamp01(built - BUILD_SECONDS) * 0.55;
      const [shape, detail] =
        place === 1 ? [SHAPE.rays, stage.still ? 0 : stage.time * 0.15] : [SHAPE.glow, 0];
      stage.under.add(WORLD_SPACE, { ...behind, shape, detail, width, height: width, power });
      this.report(place, new Vector3(x, height + cupHeight + 0.7, STEP.z));
    }
    this.launchFireworks();
  }

  private drawParts(parts: readonly Part[], parent: Matrix4, built: number): void {
    for (const part of parts) {
      const left = clamp01((part.due * BUILD_SECONDS + DROP.seconds - built) / DROP.seconds);
      if (left === 1) continue;
      const y = part.y + DROP.height * left * (2 - left) * left;
      this.stage.cubes.add(parent, { ...part, y, size: clamp01(4 * (1 - left)), mark: MARKS.plain });
    }
  }

  private report(place: number, point: Vector3): void {
    const { rig, framing } = this.stage;
    const { x, y } = point.project(rig.camera);
    this.onMoved?.(place, ((1 + x) * framing.width) / 2, ((1 - y) * framing.height) / 2);
  }

  private launchFireworks(): void {
    const { stage, steps } = this;
    if (stage.still || stage.overlay) return;
    if (this.age < Math.max(steps.length * BUILD_SECONDS, this.fireworkAt)) return;
    this.fireworkAt = this.age + FIREWORK_EVERY_SECONDS;
    const { accent, accent2 } = stage.atmosphere;
    launchFirework(stage, [GOLD, accent, accent2][this.fireworks++ % 3]);
  }
}
