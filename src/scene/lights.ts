import { Color, DirectionalLight, Group, HemisphereLight, PointLight, type Vector3Like } from 'three';
import type { Pose } from './camera/pose.ts';
import type { Tier } from './quality.ts';
import type { Theme } from './themes.ts';
import type { SharedUniforms } from './uniforms.ts';
import type { Lighting } from './worlds/world.ts';

/** The key light reaches only this far, so it lights the wells and leaves the world to its sun. */
const KEY_REACH = 78;
const KEY_INTENSITY = 2.3;
/** The sun's shadows cover a square of twice this many units, centred behind the wells. */
const SHADOW_REACH = 110;
const SHADOW_CENTRE_Z = -40;

/** The lights of a theme whose world is not there. */
const PLAIN: Lighting = {
  sky: new Color('#8890b0'),
  ground: new Color('#202030'),
  sun: { color: new Color('#ffffff'), intensity: 0.6, direction: [0.5, 0.6, -0.6] },
  fog: 0,
};

/** The scene's lights. Their number changes only with the tier, because that relinks every shader. */
export class Lights {
  /** Where the world and the wells are drawn apart, each is lit only by its own group. */
  readonly ofWorld = new Group();
  readonly ofWells = new Group();
  /** The falling piece's light, on its neighbours. */
  private readonly lamp = new PointLight(0, 0, 9, 1);
  /** The well's light, on the world. */
  private readonly spill = new PointLight(0, 0, 90, 1);
  private readonly key = new PointLight(0, KEY_INTENSITY, KEY_REACH, 0);
  private readonly sun = new DirectionalLight();
  private readonly ambient = new HemisphereLight();
  private keySide = 0;

  constructor(private readonly shared: SharedUniforms) {
    const { sun } = this;
    sun.castShadow = true;
    sun.target.position.z = SHADOW_CENTRE_Z;
    sun.shadow.normalBias = 0.4;
    sun.shadow.bias = -0.0005;
    sun.shadow.radius = 2;
    Object.assign(sun.shadow.camera, {
      left: -SHADOW_REACH,
      right: SHADOW_REACH,
      top: SHADOW_REACH,
      bottom: -SHADOW_REACH,
      far: SHADOW_REACH * 5,
    });
    this.ofWorld.add(this.ambient, sun, sun.target, this.spill);
    this.ofWells.add(this.key, this.lamp);
    for (const light of [...this.ofWorld.children, ...this.ofWells.children]) light.layers.enableAll();
  }

  setTheme({ light }: Theme): void {
    this.key.color = new Color(light.color);
    this.keySide = light.side;
  }

  setTier({ shadowSize, worldPicture }: Tier): void {
    this.sun.shadow.mapSize.setScalar(Math.max(1, shadowSize));
    this.lamp.visible = !worldPicture;
    // Without the world's lights, the key has to make up for them.
    this.key.intensity = KEY_INTENSITY * (worldPicture ? 1.2 : 1);
  }

  /** Puts out the lights that a view has to place in each frame. */
  begin(): void {
    this.lamp.intensity = this.spill.intensity = 0;
  }

  placeLamp(position: Vector3Like, color: number, power: number): void {
    this.lamp.position.copy(position);
    this.lamp.color.setHex(color);
    this.lamp.intensity = power * 3;
  }

  placeSpill(position: Vector3Like, color: number, power: number): void {
    this.spill.position.copy(position);
    this.spill.color.setHex(color);
    this.spill.intensity = power * 26;
  }

  followWorld({ sky, ground, sun, fog }: Lighting = PLAIN): void {
    const { shared, ambient } = this;
    const direction = shared.uSunDirection.value.fromArray(sun.direction).normalize();
    ambient.color.copy(sky);
    ambient.groundColor.copy(ground);
    this.sun.color.copy(sun.color);
    this.sun.intensity = sun.intensity;
    this.sun.position.copy(this.sun.target.position).addScaledVector(direction, SHADOW_REACH * 2.5);
    shared.uFog.value = fog;
  }

  /** Keeps the key light before whatever the camera looks at. */
  followCamera(pose: Pose): void {
    this.key.position.set(this.keySide * 26, 17, 27).add(pose);
  }
}
