import { DRIFT, LOW_ANGLE, REST, SWING } from '../../scene/index.ts';
import type { CameraCue } from '../../shell/activity.ts';
import type { Box, Rect } from '../wells/layout.ts';

/** The camera work that spectators get outside an arena. */
export const CUES = {
  /** For a few wells. */
  drift: { shot: DRIFT, seconds: 1.8 },
  /** For a crowd, whose small names are sharpest while the camera rests. */
  rest: { shot: REST, seconds: 1.1 },
  swing: { shot: SWING, seconds: 0.7 },
  replay: { shot: LOW_ANGLE, seconds: 0 },
} satisfies Record<string, CameraCue>;

/** Radians, for the outermost large wells. */
const MAX_TURN = 0.2;

/** Turns the large wells slightly toward each other. One that is alone turns toward the middle of the area. */
export function turnInward(boxes: Box[], area: Rect): Box[] {
  const centreOf = ({ well }: Box) => well.x + well.width / 2;
  const centres = boxes.filter(({ size }) => size === 'full').map(centreOf);
  const [left, right] = [Math.min(...centres), Math.max(...centres)];
  const [middle, reach] =
    right > left ? [(left + right) / 2, (right - left) / 2] : [area.x + area.width / 2, area.width / 4];
  return boxes.map((box) =>
    box.size === 'full' ? { ...box, turn: (MAX_TURN * (middle - centreOf(box))) / reach } : box,
  );
}
