import { DataTexture, LinearFilter, MathUtils } from 'three';
import type { Kit } from '../../../scene/worlds/kit/kit.ts';

export const CLOUD_KINDS = 4;
const WIDTH = 320;
const HEIGHT = 160;
/** The higher this is, the sharper the creases between puffs. */
const CREASE = 0.2;

/** A ball of vapour, in pixels. */
interface Puff {
  x: number;
  y: number;
  z: number;
  radius: number;
}

/** A row of large puffs, with smaller ones that bud from their tops and fronts, and smaller still from those. */
function growPuffs(kit: Kit): Puff[] {
  const bud = (parent: Puff, generations: number): Puff[] => {
    if (generations === 0) return [parent];
    const buds = Array.from({ length: 7 }, () => {
      const [angle, lift] = [kit.random(-0.3, 3.44), kit.random(0, 1.3)];
      const reach = parent.radius * 0.85;
      const x = parent.x + Math.cos(angle) * Math.cos(lift) * reach;
      const y = parent.y + Math.sin(angle) * Math.cos(lift) * reach;
      return { x, y, z: parent.z + Math.sin(lift) * reach, radius: parent.radius * kit.random(0.3, 0.52) };
    });
    return [parent, ...buds.flatMap((puff) => bud(puff, generations - 1))];
  };
  return [-3, -2, -1, 0, 1, 2, 3].flatMap((place) => {
    const radius = (44 - Math.abs(place) * 9) * kit.random(0.7, 1.2);
    return bud({ x: WIDTH / 2 + place * 41, y: 22 + radius * 0.85, z: kit.random(-9, 9), radius }, 2);
  });
}

/** Red and green are the surface's lean to the right and upward, blue its thickness, and alpha its cover. */
function paint(puffs: Puff[], pixels: Uint8ClampedArray): void {
  const sums = Array.from({ length: WIDTH * HEIGHT }, () => ({ weight: 1e-9, right: 0, up: 0, vapour: 0 }));
  for (const { x, y, z, radius } of puffs) {
    for (let row = Math.max(0, Math.ceil(y - radius)); row < Math.min(HEIGHT, y + radius); row++) {
      for (let column = Math.max(0, Math.ceil(x - radius)); column < Math.min(WIDTH, x + radius); column++) {
        const [right, up] = [(column - x) / radius, (row - y) / radius];
        const inside = 1 - right * right - up * up;
        if (inside <= 0) continue;
        const sum = sums[row * WIDTH + column];
        const weight = inside * inside * Math.exp((z + Math.sqrt(inside) * radius) * CREASE);
        sum.weight += weight;
        sum.right += right * weight;
        sum.up += up * weight;
        sum.vapour += inside * inside * radius;
      }
    }
  }
  sums.forEach(({ weight, right, up, vapour }, at) => {
    const base = MathUtils.smoothstep(at / WIDTH, 8, 52);
    const channels = [
      0.5 + right / weight / 2,
      0.5 + up / weight / 2,
      1 - Math.exp(-vapour / 22),
      (1 - Math.exp(-vapour / 2.5)) * base,
    ];
    pixels.set(
      channels.map((value) => value * 255),
      at * 4,
    );
  });
}

/** The shapes of some clouds, one above another. With them a cloud costs one lookup a pixel. */
export function createCloudAtlas(kit: Kit): DataTexture {
  const bytes = WIDTH * HEIGHT * 4;
  const pixels = new Uint8ClampedArray(bytes * CLOUD_KINDS);
  for (let kind = 0; kind < CLOUD_KINDS; kind++) paint(growPuffs(kit), pixels.subarray(kind * bytes));
  const atlas = new DataTexture(new Uint8Array(pixels.buffer), WIDTH, HEIGHT * CLOUD_KINDS);
  atlas.minFilter = atlas.magFilter = LinearFilter;
  atlas.needsUpdate = true;
  return atlas;
}
