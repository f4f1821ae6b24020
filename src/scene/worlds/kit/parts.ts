import { BoxGeometry, type BufferGeometry, Color, Float32BufferAttribute, type Vector3Like } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** A part's colour, and how brightly it shines by itself. */
export interface Finish {
  color: string;
  glow?: number;
}

/** Gathers parts into one geometry. Shaders get each part's linear colour and its glow as `vec4 aFinish`. */
export class Parts {
  private readonly parts: BufferGeometry[] = [];

  add(geometry: BufferGeometry, { color, glow = 0 }: Finish): this {
    const part = (geometry.index ? geometry.toNonIndexed() : geometry.clone()).deleteAttribute('uv');
    const finish = [...new Color(color).toArray(), glow];
    const values = Array.from({ length: part.attributes.position.count * 4 }, (_, n) => finish[n % 4]);
    this.parts.push(part.setAttribute('aFinish', new Float32BufferAttribute(values, 4)));
    return this;
  }

  /** Adds a box that stands on `foot`. */
  box({ x, y, z }: Vector3Like, [width, height, depth]: [number, number, number], finish: Finish): this {
    return this.add(new BoxGeometry(width, height, depth).translate(x, y + height / 2, z), finish);
  }

  /** Adds another group of parts, turned about the y axis, scaled and then moved to `foot`. */
  place(group: Parts, { x, y, z }: Vector3Like, turn = 0, size = 1): this {
    this.parts.push(group.merged().rotateY(turn).scale(size, size, size).translate(x, y, z));
    return this;
  }

  merged(): BufferGeometry {
    return mergeGeometries(this.parts);
  }
}
