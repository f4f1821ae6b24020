import { type Material, Matrix4, NoBlending, Quaternion, Vector3 } from 'three';
import { rgbOf } from '../color.ts';
import { LitMaterial } from '../materials/lit-material.ts';
import marks from '../materials/marks.glsl?raw';
import { LAYER, ORDER } from '../render/layers.ts';
import type { SharedUniforms } from '../uniforms.ts';
import { Batch } from './batch.ts';
import cubeFragment from './cube.frag?raw';
import cubeVertex from './cube.vert?raw';
import { createCubeGeometry } from './cube-geometry.ts';
import glassFragment from './glass.frag?raw';
import solidFragment from './solid.frag?raw';

const MATERIALS = import.meta.glob<string>('../worlds/*/cubes.glsl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** `stone` is garbage and `slab` a solid row. The others are the marks of the look that needs no colour. */
export const MARKS = {
  plain: 0,
  bar: 1,
  square: 2,
  triangle: 3,
  slash: 4,
  cross: 5,
  dot: 6,
  plus: 7,
  stone: 8,
  slab: 9,
};

export interface Cube {
  /** Its centre, in its parent's space. */
  x: number;
  y: number;
  z: number;
  color: number;
  mark: number;
  /** One number for a cube, or three for a box. The default is 1. */
  size?: number | Vector3;
  rotation?: Quaternion;
  /** Light from within: 0 at rest, 1 nearly white, and below 0 dimmed. */
  glow?: number;
  /** From 0 for its own colour to 1 for grey. */
  grey?: number;
  /** For glass alone: how much of it shows, from 0 to 1. */
  opacity?: number;
}

/** Even solid cubes count as transparent, so that they are drawn in their place in `ORDER`. */
const CUBE_OPTIONS = { vertex: cubeVertex, transparent: true, shadowed: false };
const UNTURNED = new Quaternion();
const matrix = new Matrix4();
const position = new Vector3();
const scale = new Vector3();

/** The material that a theme's `cubes.glsl` describes. */
export function createCubeMaterial(shared: SharedUniforms, theme: string): LitMaterial {
  const own = MATERIALS[`../worlds/${theme}/cubes.glsl`] ?? MATERIALS['../worlds/nebula/cubes.glsl'];
  const fragment = [marks, cubeFragment, own, solidFragment].join('\n');
  return new LitMaterial(shared, { ...CUBE_OPTIONS, fragment, blending: NoBlending });
}

export class Cubes extends Batch {
  static solid(material: Material): Cubes {
    const cubes = new Cubes(material, 4096, ORDER.cubes);
    cubes.mesh.castShadow = true;
    return cubes;
  }

  /** Cubes that have flown behind the wells, whose panes and panels are drawn over them. */
  static far(material: Material): Cubes {
    const cubes = new Cubes(material, 512, ORDER.farCubes);
    cubes.mesh.layers.set(LAYER.faint);
    return cubes;
  }

  /** See-through cubes, for ghosts. */
  static glass(shared: SharedUniforms): Cubes {
    const fragment = [marks, cubeFragment, glassFragment].join('\n');
    const material = new LitMaterial(shared, { ...CUBE_OPTIONS, fragment, depthWrite: false });
    const cubes = new Cubes(material, 512, ORDER.glass);
    cubes.mesh.layers.set(LAYER.faint);
    return cubes;
  }

  private constructor(material: Material, capacity: number, order: number) {
    super({ geometry: createCubeGeometry(), material, capacity, order, attributes: ['aTint', 'aStyle'] });
  }

  add(parent: Matrix4, cube: Cube): void {
    const { color, mark, size = 1, rotation = UNTURNED, glow = 0, grey = 0, opacity = 1 } = cube;
    if (typeof size === 'number') scale.setScalar(size);
    else scale.copy(size);
    matrix.compose(position.copy(cube), rotation, scale).premultiply(parent);
    const [red, green, blue] = rgbOf(color);
    this.push(matrix, [red, green, blue, opacity, mark, glow, grey, 0]);
  }
}
