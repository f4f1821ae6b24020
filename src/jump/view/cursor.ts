import { MathUtils } from 'three';
import { SHAPE } from '../../scene/index.ts';
import { clamp01 } from '../../scene/motion.ts';
import { FIELD } from '../sim/rules.ts';
import type { Steering } from '../steering.ts';
import type { Brush } from './brush.ts';
import { COLORS } from './colors.ts';
import { MASK_FORWARD } from './shaft.ts';

/** The sight keeps this far from the field's top and bottom. */
const MARGIN = 12;

/** Draws a sight on a vertical line where the hero is headed, and a small square at the pointer if that is elsewhere. */
export function drawCursor(brush: Brush, { pointer, target }: Steering): void {
  if (!pointer || target === null) return;
  const { over, atmosphere } = brush.stage;
  const top = brush.camera + FIELD.height;
  const sightY = MathUtils.clamp(pointer.y, MARGIN, FIELD.height - MARGIN);
  const apart = clamp01(Math.hypot(pointer.x - target, pointer.y - sightY) / 20);
  // The marks lie in front of the shaft's mask, so that they show outside the field too.
  const mark = (shape: number, x: number, down: number, size: number, color: number, power: number) => {
    const at = brush.towardEye(x, top - down, MASK_FORWARD * 1.5);
    over.add(brush.matrix, { shape, ...at, width: size, height: size, color, power });
  };
  brush.shape(SHAPE.glow, target, top - FIELD.height / 2, 5, FIELD.height, atmosphere.accent, 0.5);
  mark(SHAPE.dashes, target, sightY, 20, atmosphere.accent, 1.3);
  mark(SHAPE.bar, target, sightY, 4, COLORS.white, 1);
  mark(SHAPE.tile, pointer.x, pointer.y, 14, COLORS.white, apart);
}
