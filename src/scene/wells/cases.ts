import { type BufferGeometry, FrontSide, Matrix4, NoBlending, type Vector3 } from 'three';
import { shapeOf } from '../../game/index.ts';
import { Batch } from '../batches/batch.ts';
import { rgbOf } from '../color.ts';
import { createUnlitMaterial } from '../materials/unlit-material.ts';
import { ORDER } from '../render/layers.ts';
import type { SharedUniforms } from '../uniforms.ts';
import { createPaneGeometry } from './case-geometry.ts';
import frameFragment from './frame.frag?raw';
import frameVertex from './frame.vert?raw';
import paneFragment from './pane.frag?raw';
import paneVertex from './pane.vert?raw';
import rim from './rim.glsl?raw';
import type { ShownWell } from './shown-well.ts';

const inverse = new Matrix4();

/** Parts of metal and neon, one for each well: its frame, or its terrace. */
export class Frames extends Batch {
  constructor(shared: SharedUniforms, geometry: BufferGeometry) {
    const shaders = { vertex: frameVertex, fragment: rim + frameFragment };
    const material = createUnlitMaterial(shared, {
      ...shaders,
      side: FrontSide,
      depthWrite: true,
      blending: NoBlending,
    });
    const attributes = ['aRim', 'aState'];
    super({ geometry, material, capacity: 128, order: ORDER.frames, attributes });
    this.mesh.castShadow = true;
  }

  add(well: ShownWell, accent: number): void {
    const power = well.rimPower * well.alpha;
    this.push(well.matrix, [...rgbOf(well.rimColor(accent)), power, well.danger, well.pulse, 0, 0]);
  }
}

/** The dark glass behind a well's cubes, with its grid, and the light that its piece and its tubes throw on it. */
export class Panes extends Batch {
  constructor(shared: SharedUniforms) {
    const material = createUnlitMaterial(shared, { vertex: paneVertex, fragment: rim + paneFragment });
    const attributes = ['aRim', 'aEye', 'aLampColor', 'aLamp', 'aGuide'];
    super({ geometry: createPaneGeometry(), material, capacity: 32, order: ORDER.panes, attributes });
  }

  /** `drop` is how many rows the guide runs down from the piece. */
  add(well: ShownWell, accent: number, eye: Vector3, pieceColor: number, drop: number): void {
    const { piece } = well.game;
    let lamp = [0, 0, 0];
    let guide = [0, 0, 0, 0];
    if (piece && !well.lost) {
      const { left, right, bottom, top } = shapeOf(piece);
      const { x, y } = piece;
      lamp = [x + (left + right + 1) / 2, y + (bottom + top + 1) / 2, 1 + well.pieceGlow];
      if (drop > 0) guide = [x + left, x + right + 1, y + bottom - drop, y + bottom + 1];
    }
    const localEye = eye.clone().applyMatrix4(inverse.copy(well.matrix).invert());
    this.push(well.matrix, [
      ...[...rgbOf(well.rimColor(accent)), well.rimPower],
      ...[...localEye, well.alpha],
      ...[...rgbOf(pieceColor), well.danger],
      ...[...lamp, well.pulse],
      ...guide,
    ]);
  }
}
