import { Matrix4, type PerspectiveCamera, Vector4 } from 'three';
import { VISIBLE_ROWS, WIDTH } from '../../game/index.ts';
import type { Rect } from '../look.ts';

/** A well whose centre is this many half screens from the middle, or behind the camera, has nothing in view. */
const OFF_SCREEN = 1.5;
const HIDDEN = 'scale(0)';

/**
 * The CSS transform that lays an element on a well's front as the camera sees it. The element has the page's
 * `rect` for that well, and its transform's origin is its top left corner.
 */
export function anchorTransform(
  wellMatrix: Matrix4,
  rect: Rect,
  camera: PerspectiveCamera,
  page: { width: number; height: number },
): string {
  const centre = new Vector4(WIDTH / 2, VISIBLE_ROWS / 2, 0, 1).applyMatrix4(wellMatrix);
  centre.applyMatrix4(camera.matrixWorldInverse).applyMatrix4(camera.projectionMatrix);
  if (Math.max(Math.abs(centre.x), Math.abs(centre.y)) > centre.w * OFF_SCREEN) return HIDDEN;
  const cellsPerPixel = WIDTH / rect.width;
  const elementToWell = new Matrix4()
    .makeScale(cellsPerPixel, -cellsPerPixel, 1)
    .setPosition(0, VISIBLE_ROWS, 0);
  const clipToElement = new Matrix4()
    .makeScale(page.width / 2, -page.height / 2, 1)
    .setPosition(page.width / 2 - rect.x, page.height / 2 - rect.y, 0);
  const { elements } = clipToElement
    .multiply(camera.projectionMatrix)
    .multiply(camera.matrixWorldInverse)
    .multiply(wellMatrix)
    .multiply(elementToWell);
  // The element is flat, so only the rows and columns of x, y and w matter.
  const [xx, xy, , xw, yx, yy, , yw, , , , , wx, wy, , ww] = elements.map(
    (value) => value / Math.abs(elements[15]),
  );
  return `matrix3d(${[xx, xy, 0, xw, yx, yy, 0, yw, 0, 0, 1, 0, wx, wy, 0, ww].join()})`;
}
