import { FormatError } from '../game/index.ts';
import { type OnTrouble, troubleOf } from './trouble.ts';

export interface Format<T> {
  fresh(): T;
  /** Throws a FormatError. */
  read(bytes: Uint8Array): T;
  write(value: T): string;
}

/** One versioned value in localStorage. What it cannot read, it never overwrites. */
export class LocalItem<T> {
  /** Why saving is off: the stored text could not be read, and is still in place. */
  private held: 'newer' | 'full' | null = null;

  /** `storage` is a function because merely naming localStorage throws where it is blocked. */
  constructor(
    readonly key: string,
    private readonly format: Format<T>,
    private readonly onTrouble: OnTrouble,
    private readonly storage: () => Storage = () => localStorage,
  ) {}

  load(): T {
    this.held = null;
    try {
      const text = this.storage().getItem(this.key);
      if (text !== null) return this.readOrSetAside(text);
    } catch (error) {
      this.onTrouble(troubleOf(error));
    }
    return this.format.fresh();
  }

  save(value: T): void {
    try {
      if (this.held) this.onTrouble(this.held);
      else this.storage().setItem(this.key, this.format.write(value));
    } catch (error) {
      this.onTrouble(troubleOf(error));
    }
  }

  private readOrSetAside(text: string): T {
    try {
      return this.format.read(new TextEncoder().encode(text));
    } catch (error) {
      this.held = error instanceof FormatError && error.fault === 'newer' ? 'newer' : 'full';
    }
    if (this.held === 'newer') {
      this.onTrouble('newer');
      return this.format.fresh();
    }
    this.onTrouble('damaged');
    const storage = this.storage();
    let copy = 1;
    while (storage.getItem(`${this.key}.damaged.${copy}`) !== null) copy++;
    storage.setItem(`${this.key}.damaged.${copy}`, text);
    storage.removeItem(this.key);
    this.held = null;
    return this.format.fresh();
  }
}
