import { Batch } from './batch.ts';

/**
 * A batch that is drawn with like a pen: `at(x, y).sized(...).add(...)`. V8 puts each fraction that a call
 * passes on the heap unless it inlines the call, and it always inlines methods as short as these.
 */
export class Pen extends Batch {
  protected x = 0;
  protected y = 0;

  /** The centre of what is added next, in pixels. */
  at(x: number, y: number): this {
    this.x = x;
    this.y = y;
    return this;
  }
}
