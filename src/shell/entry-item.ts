import * as v from 'valibot';
import { readTabItem, writeTabItem } from './tab-storage.ts';

/**
 * A value that belongs to one entry of the browser's history. A reload, Back and Forward find it again, and the same
 * address opened anew does not. The tab holds one value under each key.
 */
export class EntryItem<T> {
  constructor(
    private readonly key: string,
    private readonly schema: v.GenericSchema<unknown, T>,
    /** A route's `entry`. */
    private readonly entry: string,
  ) {}

  read(): T | null {
    const Stored = v.pipe(
      v.string(),
      v.parseJson(),
      v.object({ entry: v.literal(this.entry), value: this.schema }),
    );
    const stored = v.safeParse(Stored, readTabItem(this.key));
    return stored.success ? stored.output.value : null;
  }

  /** Null removes the value. */
  write(value: T | null): void {
    writeTabItem(this.key, value === null ? null : JSON.stringify({ entry: this.entry, value }));
  }
}
