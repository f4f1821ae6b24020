import { type IUniform, MeshDepthMaterial, MeshPhongMaterial, type MeshPhongMaterialParameters } from 'three';
import common from './common.glsl?raw';
import fragmentLibrary from './fragment-library.glsl?raw';
import surface from './surface.glsl?raw';

export type Uniforms = Record<string, IUniform>;

export interface LitOptions extends MeshPhongMaterialParameters {
  /** GLSL with `void shape(inout vec3 point, inout vec3 direction)`, which may move a vertex and its normal. */
  vertex?: string;
  /** GLSL with `void paint(inout Surface surface)`. `surface.glsl` describes a `Surface`. */
  fragment?: string;
  uniforms?: Uniforms;
  /** With false no shadow falls on it, which spares three.js a texture and its uniforms in each frame. */
  shadowed?: boolean;
}

const KEEP_SHAPE = 'void shape(inout vec3 point, inout vec3 direction) {}';
const KEEP_PAINT = 'void paint(inout Surface surface) {}';
const MAIN = 'void main() {';

const CALL_SHAPE = `
vec3 shapedPoint = position, shapedNormal = normal;
shape(shapedPoint, shapedNormal);
vLocal = position;
vec4 placed = vec4(shapedPoint, 1.);
#ifdef USE_INSTANCING
placed = instanceMatrix * placed;
#endif
vWorld = (modelMatrix * placed).xyz;`;

/** It starts from the world's point, which spares three.js one more matrix to send for each mesh. */
const PROJECT = `
vec4 mvPosition = viewMatrix * vec4(vWorld, 1.);
gl_Position = projectionMatrix * mvPosition;`;

const CALL_PAINT = `
vec3 worldNormal = normalize(normal * mat3(viewMatrix));
Surface surface = Surface(diffuseColor.rgb, totalEmissiveRadiance, worldNormal, 0., diffuseColor.a, 1.);
paint(surface);
diffuseColor = vec4(surface.color, surface.alpha);
totalEmissiveRadiance = surface.glow;
normal = mat3(viewMatrix) * normalize(surface.normal);
specularStrength = surface.gloss;`;

const chunk = (name: string) => `#include <${name}>`;

function withShape(source: string, vertex: string): string {
  return source
    .replace(MAIN, `${common}\nout vec3 vLocal, vWorld;\n${vertex}\n${MAIN}${CALL_SHAPE}`)
    .replace(chunk('beginnormal_vertex'), 'vec3 objectNormal = shapedNormal;')
    .replace(chunk('begin_vertex'), 'vec3 transformed = shapedPoint;')
    .replace(chunk('project_vertex'), PROJECT);
}

function withPaint(source: string, fragment: string): string {
  return source
    .replace(MAIN, [common, fragmentLibrary, surface, fragment, MAIN].join('\n'))
    .replace(chunk('emissivemap_fragment'), CALL_PAINT)
    .replace(chunk('lights_phong_fragment'), '$&\nmaterial.specularShininess = shininessOf(surface);')
    .replace(chunk('opaque_fragment'), 'outgoingLight = seenThroughAir(surface, outgoingLight);\n$&');
}

/** three's Phong material, with one function that shapes its vertices and one that paints its surface. */
export class LitMaterial extends MeshPhongMaterial {
  /** Casts the shadow of the shaped vertices. A mesh takes it as its `customDepthMaterial`. */
  readonly depthMaterial = new MeshDepthMaterial();

  constructor(shared: Uniforms, options: LitOptions) {
    const { vertex = KEEP_SHAPE, fragment = KEEP_PAINT, uniforms, shadowed = true, ...parameters } = options;
    const start = shadowed ? '' : '#undef USE_SHADOWMAP\n';
    super({ specular: 0x777777, forceSinglePass: true, ...parameters });
    for (const material of [this, this.depthMaterial]) {
      material.customProgramCacheKey = () => start + vertex + fragment;
      material.onBeforeCompile = (shader) => {
        Object.assign(shader.uniforms, shared, uniforms);
        shader.vertexShader = start + withShape(shader.vertexShader, vertex);
        if (material === this) shader.fragmentShader = start + withPaint(shader.fragmentShader, fragment);
      };
    }
  }

  override dispose(): void {
    this.depthMaterial.dispose();
    super.dispose();
  }
}
