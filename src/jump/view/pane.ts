import { Batch, LAYERS } from '../../scene/batch.ts';
import { mixColors } from '../../scene/color.ts';
import { createMaterial } from '../../scene/material.ts';
import { clamp01 } from '../../scene/motion.ts';
import type { Shared } from '../../scene/shared.ts';
import { FIELD } from '../sim/rules.ts';
import { ZONES, zoneAt } from '../zones.ts';
import type { Brush } from './brush.ts';
import fragment from './pane.frag?raw';
import vertex from './pane.vert?raw';

/** Wide enough to hide all of anything that straddles an edge. */
const FRAME = 70;
/** One zone turns into the next over this many units. */
const BLEND = 900;
const { width, height } = FIELD;
/** The sky, and then the four sides of its frame. */
const BOXES = [
  [0, 0, width, height],
  [-FRAME, -FRAME, 0, height + FRAME],
  [width, -FRAME, width + FRAME, height + FRAME],
  [0, -FRAME, width, 0],
  [0, height, width, height + FRAME],
].flat();

/** The field's sky and rails. */
export class Pane extends Batch {
  private readonly uniforms;

  constructor(shared: Shared) {
    const uniforms = {
      uField: { value: new Float32Array(3) },
      uClimb: { value: new Float32Array(4) },
      uSeam: { value: new Float32Array(2) },
      uSkies: { value: new Float32Array(2) },
    };
    const material = createMaterial(vertex, fragment, { ...shared.uniforms, ...uniforms });
    material.depthTest = material.depthWrite = true;
    super({ material, layer: LAYERS.wells, capacity: BOXES.length / 4, attributes: ['aBox'] });
    this.uniforms = uniforms;
    this.data.set(BOXES);
  }

  /** `rush` runs from 0 to 1 with a boost's speed. */
  add(brush: Brush, hero: { x: number; y: number }, seconds: number, rush: number): void {
    const {
      uField: { value: field },
      uClimb: { value: climb },
      uSeam: { value: seam },
      uSkies: { value: skies },
    } = this.uniforms;
    const { camera } = brush;
    const ahead = camera + height / 2 + BLEND / 2;
    const zone = zoneAt(ahead);
    const share = zone === 0 ? 1 : clamp01((ahead - ZONES[zone].from) / BLEND);
    const from = ZONES[Math.max(0, zone - 1)];
    skies[0] = mixColors(from.low, ZONES[zone].low, share);
    skies[1] = mixColors(from.high, ZONES[zone].high, share);
    field[0] = brush.xOf(0);
    field[1] = brush.yOf(camera);
    field[2] = brush.scale;
    climb[0] = camera;
    climb[1] = zone - 1 + share;
    climb[2] = seconds;
    climb[3] = rush;
    seam[0] = hero.y - camera + 18;
    seam[1] = clamp01(1 - Math.min(hero.x, width - hero.x) / 40);
    this.count = this.capacity;
  }
}
