import { PerspectiveCamera, type Scene } from 'three';
import type { SharedUniforms } from '../uniforms.ts';
import { LAYER } from './layers.ts';
import type { Targets } from './targets.ts';

/** `batches/cube.frag` assumes this angle. */
const FIELD_OF_VIEW = 110;

/** A small, wide picture of the world from the wells' place, which the cubes reflect. */
export class Probe {
  readonly target;
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 1, 4000);

  constructor(
    private readonly targets: Targets,
    shared: SharedUniforms,
  ) {
    this.target = targets.create();
    this.camera.layers.enable(LAYER.floor);
    shared.uProbe.value = this.target.texture;
  }

  draw(scene: Scene, height: number): void {
    this.camera.position.y = height;
    this.targets.draw(this.target, scene, this.camera);
  }
}
