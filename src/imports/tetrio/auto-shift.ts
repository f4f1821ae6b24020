import { WIDTH } from '../../game/index.ts';
import type { Handling } from './options.ts';

export type Direction = -1 | 1;

interface SideKey {
  down: boolean;
  /** Frames counted towards DAS, and then towards the next repeat. */
  charge: number;
  sinceRepeat: number;
}

/** TETR.IO's DAS and ARR. Of two keys that are down, only the later one charges. */
export class AutoShift {
  direction: Direction = -1;
  private readonly left: SideKey = { down: false, charge: 0, sinceRepeat: 0 };
  private readonly right: SideKey = { down: false, charge: 0, sinceRepeat: 0 };

  constructor(private readonly handling: Handling) {}

  press(direction: Direction, charged: boolean): void {
    const { das, dcd, arr } = this.handling;
    this.direction = direction;
    Object.assign(this.keyOf(direction), { down: true, charge: charged ? das - dcd : 0, sinceRepeat: arr });
  }

  release(direction: Direction): void {
    const opposite = direction === 1 ? -1 : 1;
    const other = this.keyOf(opposite);
    Object.assign(this.keyOf(direction), { down: false, charge: 0 });
    if (other.down) this.direction = opposite;
    if (this.handling.cancel) Object.assign(other, { charge: 0, sinceRepeat: this.handling.arr });
  }

  /** The DAS cut delay, which holds back a piece that is against a wall when it turns or is replaced. */
  cut(): void {
    const { das, dcd, arr } = this.handling;
    if (dcd === 0) return;
    for (const key of [this.left, this.right]) {
      key.charge = Math.min(key.charge, das - dcd);
      key.sinceRepeat = arr;
    }
  }

  /** Lets a part of a frame pass, and returns the columns that the piece is to move in `direction`. */
  advance(frames: number): number {
    const { das, arr } = this.handling;
    const key = this.keyOf(this.direction);
    if (!key.down) return 0;
    const repeating = Math.max(0, frames - Math.max(0, das - key.charge));
    key.charge = Math.min(key.charge + frames, das);
    if (key.charge < das) return 0;
    if (arr === 0) return WIDTH;
    key.sinceRepeat += repeating;
    const repeats = Math.floor(key.sinceRepeat / arr);
    key.sinceRepeat -= repeats * arr;
    return Math.min(repeats, WIDTH);
  }

  private keyOf(direction: Direction): SideKey {
    return direction === 1 ? this.right : this.left;
  }
}
