import { Matrix4, PerspectiveCamera, Plane, type Scene, Vector3, Vector4 } from 'three';
import type { SharedUniforms } from '../uniforms.ts';
import { LAYER } from './layers.ts';
import type { Targets } from './targets.ts';

const FLIP_X = new Matrix4().makeScale(-1, 1, 1);
const FLIP_Y = new Matrix4().makeScale(1, -1, 1);
/** It is a little below the floor, so that ripples find no gap at the foot of what stands there. */
const CLIP_PLANE = new Plane(new Vector3(0, 1, 0), 0.15);

/**
 * Draws the scene as a mirror at y = 0 shows it. three's `Reflector` would do this, but it assumes that
 * the eye is in the middle of the view, and ours is not.
 */
export class Mirror {
  readonly target;
  private readonly camera = new PerspectiveCamera();

  constructor(
    private readonly targets: Targets,
    private readonly shared: SharedUniforms,
  ) {
    this.target = targets.create();
    this.camera.matrixWorldAutoUpdate = false;
    this.camera.layers.enable(LAYER.play);
    shared.uMirror.value = this.target.texture;
  }

  draw(scene: Scene, viewer: PerspectiveCamera, withFaint: boolean): void {
    const { camera } = this;
    if (withFaint) camera.layers.enable(LAYER.faint);
    else camera.layers.disable(LAYER.faint);
    // A second flip, of left and right, keeps the triangles' front sides in front.
    camera.matrixWorld.multiplyMatrices(FLIP_Y, viewer.matrixWorld).multiply(FLIP_X);
    camera.matrixWorldInverse.copy(camera.matrixWorld).invert();
    camera.projectionMatrix.multiplyMatrices(FLIP_X, viewer.projectionMatrix).multiply(FLIP_X);
    this.shared.uMirrorMatrix.value.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.clipAtFloor();
    this.targets.draw(this.target, scene, camera);
  }

  /** Lays the near plane on the floor, by Eric Lengyel's oblique projection, so that nothing under it shows. */
  private clipAtFloor(): void {
    const { projectionMatrix, matrixWorldInverse } = this.camera;
    const { normal, constant } = CLIP_PLANE.clone().applyMatrix4(matrixWorldInverse);
    const plane = new Vector4(normal.x, normal.y, normal.z, constant);
    const farCorner = new Vector4(Math.sign(plane.x), Math.sign(plane.y), 1, 1);
    plane.multiplyScalar(2 / plane.dot(farCorner.applyMatrix4(projectionMatrix.clone().invert())));
    const { elements } = projectionMatrix;
    [elements[2], elements[6], elements[10], elements[14]] = [plane.x, plane.y, plane.z + 1, plane.w];
  }
}
