import { Vector2, Vector3, Vector4 } from 'three';

/** What every shader may read. `common.glsl` gives each its name there. */
export class Shared {
  /** The canvas in CSS pixels. */
  readonly view = new Vector2(1, 1);
  /** The backdrop's clock, which runs faster as play heats up. */
  drift = 20;
  readonly accent = new Vector3();
  readonly accent2 = new Vector3();
  readonly sky = new Vector3();
  /** Its colour, and its side from -1 to 1. */
  readonly light = new Vector4();
  /** Energy, beat, danger and surge: each 0 to 1. */
  readonly mood = new Vector4();
  /** The viewer's offset for parallax, and altitude in screens. */
  readonly pan = new Vector3();
  /** How far the backdrop steps back behind a view. */
  dim = 0;
  /** There is no backdrop. */
  overlay = false;
  patterns = false;
  flat = false;
  /** There is no multisampling, so turned cubes soften their own outlines. */
  jagged = true;

  /** One array is one GL call for a shader. Three boxes every number of a uniform that is a vector. */
  readonly uniforms = { uShared: { value: new Float32Array(28) } };

  pack(): void {
    const packed = this.uniforms.uShared.value;
    packed[0] = this.view.x;
    packed[1] = this.view.y;
    packed[2] = this.drift;
    packed[3] = this.dim;
    this.pack3(4, this.accent);
    packed[7] = Number(this.overlay);
    this.pack3(8, this.accent2);
    packed[11] = Number(this.patterns);
    this.pack3(12, this.sky);
    packed[15] = Number(!this.flat);
    this.pack3(16, this.light);
    packed[19] = this.light.w;
    this.pack3(20, this.mood);
    packed[23] = this.mood.w;
    this.pack3(24, this.pan);
    packed[27] = Number(this.jagged);
  }

  /** Not `toArray`, which three also calls with plain arrays, and which then boxes every number. */
  private pack3(at: number, vector: Vector3 | Vector4): void {
    const packed = this.uniforms.uShared.value;
    packed[at] = vector.x;
    packed[at + 1] = vector.y;
    packed[at + 2] = vector.z;
  }
}
