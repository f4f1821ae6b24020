import { signal } from '@preact/signals';
import { NAME_LENGTH } from '../../storage/kiosk-scores.ts';
import type { MenuInput } from './stick.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-'];

/** Three wheels of letters. Up and down turn one, and a button on the last ends the entry. */
export class Initials {
  readonly name;
  /** The wheel being turned, or the number of wheels once the entry has ended. */
  readonly at = signal(0);

  constructor(name = LETTERS[0].repeat(NAME_LENGTH)) {
    this.name = signal(name);
  }

  get done(): boolean {
    return this.at.value === NAME_LENGTH;
  }

  /** The letter that lies `by` turns from the current wheel's. */
  letterAfter(by: number): string {
    const index = LETTERS.indexOf(this.name.value[this.at.value]);
    return LETTERS[(index + by + LETTERS.length) % LETTERS.length];
  }

  steer(input: MenuInput): void {
    if (this.done) return;
    const at = this.at.peek();
    if (input === 'up' || input === 'down')
      this.name.value = [...this.name.peek()].with(at, this.letterAfter(input === 'down' ? 1 : -1)).join('');
    else if (input === 'left' || input === 'back') this.at.value = Math.max(0, at - 1);
    else if (input === 'ok' || at < NAME_LENGTH - 1) this.at.value = at + 1;
  }
}
