import { FormatError } from '../game/index.ts';
import { errorKindOf, type OnStorageError } from './errors.ts';

export interface Format<T> {
  fresh(): T;
  /** Throws a FormatError. */
  read(bytes: Uint8Array): T;
  write(value: T): string;
}

/** Calls `listener` whenever another tab has changed this key of localStorage. Returns what stops that. */
export function watchKey(key: string, listener: () => void): () => void {
  // The key is null when the whole storage was cleared.
  const handleStorage = (event: StorageEvent) => (event.key === key || event.key === null) && listener();
  addEventListener('storage', handleStorage);
  return () => removeEventListener('storage', handleStorage);
}

/** Tells this tab's watchers of a key that it has changed, as the browser tells those of other tabs. */
export function announceKey(key: string): void {
  dispatchEvent(new StorageEvent('storage', { key }));
}

/** One versioned value in localStorage. It never overwrites text that it could not read. */
export class LocalItem<T> {
  /** Why saving is off: the stored text could not be read, and is still in place. */
  private readOnly: 'newer' | 'full' | null = null;

  /** `storage` is a function because merely naming localStorage throws where it is blocked. */
  constructor(
    readonly key: string,
    readonly format: Format<T>,
    private readonly onError: OnStorageError,
    private readonly storage: () => Storage = () => localStorage,
  ) {}

  load(): T {
    this.readOnly = null;
    try {
      const text = this.storage().getItem(this.key);
      if (text !== null) return this.readOrSetAside(text);
    } catch (error) {
      this.onError(errorKindOf(error));
    }
    return this.format.fresh();
  }

  save(value: T): void {
    try {
      if (this.readOnly) this.onError(this.readOnly);
      else this.storage().setItem(this.key, this.format.write(value));
    } catch (error) {
      this.onError(errorKindOf(error));
    }
  }

  private readOrSetAside(text: string): T {
    try {
      return this.format.read(new TextEncoder().encode(text));
    } catch (error) {
      this.readOnly = error instanceof FormatError && error.fault === 'newer' ? 'newer' : 'full';
    }
    if (this.readOnly === 'newer') {
      this.onError('newer');
      return this.format.fresh();
    }
    this.onError('damaged');
    const storage = this.storage();
    let copy = 1;
    while (storage.getItem(`${this.key}.damaged.${copy}`) !== null) copy++;
    storage.setItem(`${this.key}.damaged.${copy}`, text);
    storage.removeItem(this.key);
    this.readOnly = null;
    return this.format.fresh();
  }
}
