import { BoxGeometry, type BufferGeometry, Group, Mesh, PlaneGeometry, Vector2 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Rect, Stage } from '../../scene/index.ts';
import { createUnlitMaterial, type UnlitOptions } from '../../scene/materials/unlit-material.ts';
import { LAYER, ORDER } from '../../scene/render/layers.ts';
import { Parts } from '../../scene/worlds/kit/parts.ts';
import { FIELD } from '../sim/rules.ts';

// Lengths are in the game's units, from the field's bottom left corner. Colours are sRGB.

const { width: WIDTH, height: HEIGHT } = FIELD;
const DEPTH = 64;
const RAIL = 3.6;
const BRACKET_SPACING = 100;
/** The mask hides what lies outside the field, within `MASK_REACH` of it and less than `MASK_FORWARD` in front of it. */
export const MASK_FORWARD = 70;
const MASK_REACH = { across: 200, up: 130 };

const SHAFT = /* glsl */ `
uniform float uScroll, uRush, uGrounded;
uniform vec2 uLamp;
const vec2 SIZE = vec2(${WIDTH}., ${HEIGHT}.);
const float DEPTH = ${DEPTH}., SPACING = ${BRACKET_SPACING}.;

vec3 railColor(float y) { return mix(uAccent, uAccent2, ramp(150., 750., y)); }

// Both rails light up beside a hero who is about to pass through them.
float gate(float y) { return ramp(70., 10., min(uLamp.x, SIZE.x - uLamp.x)) * halo(y - uLamp.y, 45.); }`;

const PANE_VERTEX = /* glsl */ `
out vec2 vPoint;
out vec3 vRay;
void main() {
  vec4 world = modelMatrix * vec4(position, 1.);
  vPoint = position.xy;
  vRay = world.xyz - cameraPosition;
  gl_Position = projectionMatrix * viewMatrix * world;
}`;

/** Dark glass. The hero's lamp shows the grid on the shaft's back wall. */
const PANE_FRAGMENT = /* glsl */ `${SHAFT}
in vec2 vPoint;
in vec3 vRay;
const vec3 GLASS = vec3(.03, .035, .085), LAMP_LIGHT = vec3(1., .8, .45);
const float GRID = 25., COVER_ON_GROUND = .78;
// The canvas blends display colours, in which the same cover lets more through.
#ifdef TONE_MAPPING
const float COVER_ALOFT = .66;
#else
const float COVER_ALOFT = .52;
#endif

void main() {
  vec2 back = vPoint + vRay.xy * DEPTH / max(-vRay.z, 1.);
  float beyond = abs(back.x - SIZE.x / 2.) - SIZE.x / 2.;
  vec2 toLine = (.5 - abs(fract((back + vec2(5., uScroll)) / GRID) - .5)) * GRID;
  float grid = ramp(fwidth(back.y) * 1.3, 0., min(toLine.x, toLine.y)) * step(beyond, 0.);
  float lamp = halo(distance(vPoint, uLamp), 60.);
  float nearRail = sq(ramp(34., 0., min(vPoint.x, SIZE.x - vPoint.x)));
  vec3 color = GLASS + LAMP_LIGHT * lamp * (.05 + grid * .13);
  color += railColor(vPoint.y) * (step(0., beyond) * .05 + nearRail * (.1 + gate(vPoint.y) * .5 + uRush * .15));
  gl_FragColor = displayPixel(color, max(mix(COVER_ALOFT, COVER_ON_GROUND, uGrounded), uOverlay));
}`;

/** The red channel of a part's colour is a flag: at 1, the part scrolls down as the hero climbs. */
const RAIL_VERTEX = /* glsl */ `${SHAFT}
in vec4 aFinish;
out vec3 vColor;
out float vPastEnd;
const vec3 METAL = vec3(.13, .14, .2);

void main() {
  vec3 point = position;
  point.y -= uScroll * aFinish.r;
  vPastEnd = abs(point.y - SIZE.y / 2.) - SIZE.y / 2. - 2.5;
  float power = 1. + .2 * uBeat + 1.2 * gate(point.y) + .6 * uRush;
  vec3 metal = METAL * (1. + .6 * normal.y + .3 * normal.z) + railColor(point.y) * .12;
  vec3 neon = (railColor(point.y) + .22 * max(normal.z, 0.)) * power * aFinish.a;
  vColor = aFinish.a > 0. ? neon : metal;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 1.);
}`;

const RAIL_FRAGMENT = /* glsl */ `
in vec3 vColor;
in float vPastEnd;
void main() {
  if (vPastEnd > 0.) discard;
  gl_FragColor = displayPixel(vColor, 1.);
}`;

/** Each point moves toward the eye, so the mask's hole is exactly the field from wherever it is seen. */
const MASK_VERTEX = /* glsl */ `
void main() {
  vec3 view = (modelViewMatrix * vec4(position, 1.)).xyz;
  view -= normalize(view) * ${MASK_FORWARD}. * length(modelMatrix[0]);
  gl_Position = projectionMatrix * vec4(view, 1.);
}`;

function rect(left: number, bottom: number, width: number, height: number): BufferGeometry {
  return new PlaneGeometry(width, height).translate(left + width / 2, bottom + height / 2, 0);
}

function createRails(): BufferGeometry {
  const parts = new Parts();
  const fixed = (glow: number) => ({ color: 'black', glow });
  const passing = (glow: number) => ({ color: 'red', glow });
  for (const side of [-1, 1]) {
    const at = (out: number) => WIDTH / 2 + side * (WIDTH / 2 + out);
    parts.add(new BoxGeometry(RAIL, HEIGHT, RAIL, 1, 24).translate(at(RAIL / 2), HEIGHT / 2, 0), fixed(0.95));
    parts.box({ x: at(1), y: 0, z: -DEPTH }, [2, HEIGHT, 2], fixed(0.35));
    for (let y = 0; y < HEIGHT + BRACKET_SPACING; y += BRACKET_SPACING) {
      parts.box({ x: at(5), y: y - 2, z: -DEPTH / 2 }, [8, 4, DEPTH], passing(0));
      parts.box({ x: at(6), y: y - 9, z: 0 }, [12, 18, 9], passing(0));
      parts.box({ x: at(6), y: y - 5, z: 4 }, [5, 10, 2], passing(1.2));
    }
  }
  for (const y of [-2, HEIGHT]) parts.box({ x: WIDTH / 2, y, z: 0 }, [WIDTH + RAIL * 2, 2, 2], fixed(0.55));
  return parts.merged();
}

function createMask(): BufferGeometry {
  const { across, up } = MASK_REACH;
  return mergeGeometries([
    rect(-across, -up, across, HEIGHT + up * 2),
    rect(WIDTH, -up, across, HEIGHT + up * 2),
    rect(0, -up, WIDTH, up),
    rect(0, HEIGHT, WIDTH, up),
  ]);
}

interface ShaftState {
  /** The height of the field's bottom edge, and the place of the hero's lamp in the run. */
  camera: number;
  lamp: { x: number; y: number };
  rush: number;
  /** It is 1 in front of a theme's world, which may be brighter than Jump's own scenery. */
  grounded: number;
}

/** The field as an object: a pane, rails, and an unseen mask in the depth buffer that cuts figures off at its edges. */
export class Shaft {
  private readonly root = new Group();
  private readonly uniforms = {
    uScroll: { value: 0 },
    uRush: { value: 0 },
    uGrounded: { value: 1 },
    uLamp: { value: new Vector2() },
  };

  constructor(private readonly stage: Stage) {
    this.add(rect(0, 0, WIDTH, HEIGHT), { vertex: PANE_VERTEX, fragment: PANE_FRAGMENT, depthTest: false });
    this.add(createRails(), { vertex: RAIL_VERTEX, fragment: RAIL_FRAGMENT, depthWrite: true });
    const fragment = 'void main() { gl_FragColor = vec4(0.); }';
    this.add(createMask(), { vertex: MASK_VERTEX, fragment, depthWrite: true, colorWrite: false });
    this.hide();
    stage.adoptObject(this.root, 'play');
  }

  show(field: Rect, { camera, lamp, rush, grounded }: ShaftState): void {
    const { root, uniforms } = this;
    const { framing } = this.stage;
    root.visible = true;
    root.position.set(framing.xOf(field.x), framing.yOf(field.y + field.height), 0);
    root.scale.setScalar(field.width / WIDTH / framing.pixelsPerUnit);
    uniforms.uScroll.value = camera - Math.floor(camera / BRACKET_SPACING) * BRACKET_SPACING;
    uniforms.uLamp.value.set(lamp.x, lamp.y - camera);
    uniforms.uRush.value = rush;
    uniforms.uGrounded.value = grounded;
  }

  hide(): void {
    this.root.visible = false;
  }

  /** Parts are drawn in the order that they are added, and all of them before the figures. */
  private add(geometry: BufferGeometry, options: UnlitOptions): void {
    const mesh = new Mesh(
      geometry,
      createUnlitMaterial(this.stage.shared, { ...options, uniforms: this.uniforms }),
    );
    mesh.renderOrder = ORDER.panes + this.root.children.length / 10;
    mesh.layers.set(LAYER.play);
    mesh.frustumCulled = false;
    this.root.add(mesh);
  }
}
