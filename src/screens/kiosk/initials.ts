import { signal } from '@preact/signals';
import { INITIALS_LENGTH } from '../../net/arcade/scores.ts';
import type { MenuInput } from './stick.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-'];
const FIRST_NAME = LETTERS[0].repeat(INITIALS_LENGTH);

/** A key that is labelled with a character. */
export interface TypedKey {
  character: string;
  /** Whether the key was one of the game's controls. A cabinet's stick and buttons are often wired as letters. */
  bound: boolean;
}

/** Three wheels of letters. Up and down turn one, a keyboard types into them, and a button on the last ends the entry. */
export class Initials {
  readonly name;
  /** The wheel being turned, or the number of wheels once the entry has ended. */
  readonly at = signal(0);
  /** True from the first letter that is no control, which shows that a keyboard is in use. */
  private typing = false;
  /** The latest letter keys, which have steered but may turn out to have been typing, and the wheels as they were before. */
  private maybeTyped: { name: string; at: number; letters: string[] } | null = null;

  constructor(name = FIRST_NAME) {
    this.name = signal(name);
  }

  get done(): boolean {
    return this.at.value === INITIALS_LENGTH;
  }

  /** The letter that lies `by` turns from the current wheel's. */
  letterAfter(by: number): string {
    const index = LETTERS.indexOf(this.name.value[this.at.value]);
    return LETTERS[(index + by + LETTERS.length) % LETTERS.length];
  }

  clear(): void {
    this.name.value = FIRST_NAME;
    this.at.value = 0;
    this.maybeTyped = null;
  }

  steer(input: MenuInput, key?: TypedKey): void {
    if (this.done) return;
    const isLetter = key !== undefined && /^[A-Z]$/.test(key.character);
    if (key && (this.typing ? LETTERS.includes(key.character) : isLetter && !key.bound)) {
      this.type(key.character);
      return;
    }
    if (isLetter) {
      this.maybeTyped ??= { name: this.name.peek(), at: this.at.peek(), letters: [] };
      this.maybeTyped.letters.push(key.character);
    } else {
      this.maybeTyped = null;
    }
    this.turn(input);
  }

  private turn(input: MenuInput): void {
    const at = this.at.peek();
    if (input === 'up' || input === 'down') {
      this.typing = false;
      this.setLetter(this.letterAfter(input === 'down' ? 1 : -1));
    } else if (input === 'left' || input === 'back') {
      this.at.value = Math.max(0, at - 1);
    } else if (input === 'ok' || at < INITIALS_LENGTH - 1) {
      this.at.value = at + 1;
    }
  }

  /** The last wheel waits for Enter, so that a slip can still be mended. */
  private type(character: string): void {
    const { maybeTyped } = this;
    if (maybeTyped) {
      this.name.value = maybeTyped.name;
      this.at.value = maybeTyped.at;
    }
    this.typing = true;
    this.maybeTyped = null;
    for (const letter of [...(maybeTyped?.letters ?? []), character]) {
      this.setLetter(letter);
      this.at.value = Math.min(INITIALS_LENGTH - 1, this.at.peek() + 1);
    }
  }

  private setLetter(letter: string): void {
    this.name.value = [...this.name.peek()].with(this.at.peek(), letter).join('');
  }
}
