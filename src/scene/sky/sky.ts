import {
  Camera,
  CustomBlending,
  Group,
  type IUniform,
  NoBlending,
  RepeatWrapping,
  type Scene,
  type WebGLRenderTarget,
} from 'three';
import { createScreenMesh, type ScreenMesh } from '../materials/unlit-material.ts';
import { LAYER, ORDER } from '../render/layers.ts';
import type { Targets } from '../render/targets.ts';
import type { SharedUniforms } from '../uniforms.ts';
import skyFragment from './sky.frag?raw';
import skyVertex from './sky.vert?raw';
import skyLibrary from './sky-library.glsl?raw';

const SOURCES = import.meta.glob<string>('../worlds/*/sky.glsl', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const PANORAMA = { width: 96, height: 48 };

/** One sky, and whether it also paints the flat scenery that stands in for its world's geometry. */
export interface SkyChoice {
  id: string;
  painted: boolean;
}

function createSkyMesh(shared: SharedUniforms, source: string, uUnwrapped: IUniform): ScreenMesh {
  return createScreenMesh(shared, {
    vertex: skyVertex,
    fragment: [skyLibrary, source, skyFragment].join('\n'),
    uniforms: { uOpacity: { value: 1 }, uPainted: { value: 0 }, uUnwrapped },
    blending: CustomBlending,
  });
}

/** The far sky of every theme. All are linked from the start, so a theme key never waits. */
export class Sky {
  readonly root = new Group();
  /** For each theme, the sky behind the world, and a copy that can fade in over it. */
  private readonly meshes = new Map<string, { behind: ScreenMesh; over: ScreenMesh }>();
  private readonly camera = new Camera();
  private readonly unwrapped = { value: 0 };
  private shown: ScreenMesh | null = null;
  private panorama: { targets: Targets; target: WebGLRenderTarget } | null = null;

  constructor(private readonly shared: SharedUniforms) {
    this.camera.layers.set(LAYER.sky);
    for (const [path, source] of Object.entries(SOURCES)) {
      const behind = createSkyMesh(shared, source, this.unwrapped);
      const over = createSkyMesh(shared, source, this.unwrapped);
      // It comes after the world's solid objects, which spare it most of its pixels, and before its clear ones.
      behind.material.depthTest = true;
      behind.material.blending = NoBlending;
      behind.layers.enable(LAYER.sky);
      behind.renderOrder = ORDER.sky;
      over.renderOrder = ORDER.skyFade;
      this.meshes.set(path.split('/')[2], { behind, over });
      this.root.add(behind, over);
    }
  }

  connect(targets: Targets): void {
    const target = targets.create(
      { depthBuffer: false, wrapS: RepeatWrapping },
      PANORAMA.width,
      PANORAMA.height,
    );
    this.panorama = { targets, target };
    this.shared.uPanorama.value = target.texture;
  }

  /** Shows one sky behind the world, and another over all of it with this opacity. */
  show(behind: SkyChoice, over: SkyChoice, opacity: number): void {
    for (const mesh of this.root.children) mesh.visible = false;
    this.shown = this.reveal('behind', behind, 1);
    if (opacity > 0) this.reveal('over', over, opacity);
  }

  /**
   * Draws the whole sky into the small picture that fog and ambient reflections take their colour from.
   * It is drawn as part of its scene, since three.js would link it again for another number of lights.
   */
  drawPanorama(scene: Scene): void {
    this.unwrapped.value = 1;
    this.panorama?.targets.draw(this.panorama.target, scene, this.camera);
    this.unwrapped.value = 0;
  }

  /** Draws with every sky once, since drivers put off part of their work on a shader until then. */
  warm(scene: Scene): void {
    for (const { behind } of this.meshes.values()) behind.visible = true;
    this.drawPanorama(scene);
    for (const { behind } of this.meshes.values()) behind.visible = behind === this.shown;
  }

  private reveal(place: 'behind' | 'over', { id, painted }: SkyChoice, opacity: number): ScreenMesh {
    const mesh = this.meshes.get(id)?.[place];
    if (!mesh) throw new RangeError(`There is no sky named "${id}"`);
    mesh.visible = true;
    mesh.material.uniforms.uOpacity.value = opacity;
    mesh.material.uniforms.uPainted.value = Number(painted);
    return mesh;
  }
}
