import { DataTexture, LinearFilter, Matrix4, RepeatWrapping, type Texture, Vector3 } from 'three';

const NOISE_SIZE = 128;
/** The age of something that has not happened. */
export const LONG_AGO = 1000;

/** The noise is the same on every visit, so that each landscape is the one that it was composed as. */
function createNoise(): DataTexture {
  let state = 7;
  const bytes = Uint8Array.from({ length: NOISE_SIZE * NOISE_SIZE * 4 }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state >>> 24;
  });
  const noise = new DataTexture(bytes, NOISE_SIZE, NOISE_SIZE);
  noise.wrapS = noise.wrapT = RepeatWrapping;
  noise.minFilter = noise.magFilter = LinearFilter;
  noise.needsUpdate = true;
  return noise;
}

const number = (value = 0) => ({ value });
const vector = () => ({ value: new Vector3() });
const texture = (value: Texture | null = null) => ({ value });

/** The uniforms that every shader may read. `materials/common.glsl`, or the one shader that reads it, says what each means. */
export function createUniforms() {
  return {
    uTime: number(20),
    uAccent: vector(),
    uAccent2: vector(),
    uSky: vector(),
    uBeat: number(),
    uEnergy: number(),
    uIntensity: number(),
    uTravel: number(),
    uCombo: number(),
    uDanger: number(),
    uFlash: number(),
    uSteer: number(),
    uStir: number(),
    uLines: number(),
    uQuads: number(),
    uTransformed: number(),
    uSinceDrop: number(LONG_AGO),
    uSinceClear: number(LONG_AGO),
    uSinceQuad: number(LONG_AGO),
    uSincePerfect: number(LONG_AGO),
    uDim: number(),
    uFog: number(),
    uSunDirection: vector(),
    uOverlay: number(),
    uPatterns: number(),
    uWellOpacity: number(),
    uGrid: number(),
    uViewHeight: number(1),
    uNoise: texture(createNoise()),
    uPanorama: texture(),
    uProbe: texture(),
    uMirror: texture(),
    uMirrorMatrix: { value: new Matrix4() },
  };
}

export type SharedUniforms = ReturnType<typeof createUniforms>;
