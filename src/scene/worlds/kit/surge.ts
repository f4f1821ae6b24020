import type { IUniform } from 'three';
import { approach } from '../../motion.ts';

/**
 * A uniform that rises toward 1 for `hold` seconds after an event, and sinks again. A shader that
 * moved things by the event's age alone would make them jump when the next event came early.
 */
export class Surge implements IUniform<number> {
  value = 0;
  private goal = 0;

  constructor(
    private readonly age: IUniform<number>,
    private readonly hold: number,
  ) {}

  update(seconds: number): void {
    this.goal = this.age.value < this.hold ? 1 : approach(this.goal, 0, 1 / this.hold, seconds);
    this.value = approach(this.value, this.goal, 3 / this.hold, seconds);
  }
}
