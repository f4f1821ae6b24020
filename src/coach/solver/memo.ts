export const UNKNOWN = -1;

const ENTRY = 4;
const FIRST_CAPACITY = 1 << 10;
/** This many entries take 32 MB. A full table is emptied, which slows the search down but changes no answer. */
const MAX_CAPACITY = 1 << 21;

/** A hash table from three integers to a whole number. A Map would need a string for each key. */
export class Memo {
  /** Each entry is its three keys and then its value plus 1, so that 0 marks a free one. */
  private entries = new Int32Array(FIRST_CAPACITY * ENTRY);
  private size = 0;

  get(a: number, b: number, c: number): number {
    return this.entries[this.slotOf(a, b, c) + 3] - 1;
  }

  /** The key must not be in the table yet. */
  add(a: number, b: number, c: number, value: number): void {
    if (++this.size * 2 * ENTRY > this.entries.length) this.makeRoom();
    this.write(a, b, c, value + 1);
  }

  private write(a: number, b: number, c: number, stored: number): void {
    const { entries } = this;
    const slot = this.slotOf(a, b, c);
    entries[slot] = a;
    entries[slot + 1] = b;
    entries[slot + 2] = c;
    entries[slot + 3] = stored;
  }

  private slotOf(a: number, b: number, c: number): number {
    const { entries } = this;
    const last = entries.length - 1;
    const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
    let slot = (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> Math.clz32(last)) & -ENTRY;
    while (entries[slot + 3] !== 0) {
      if (entries[slot] === a && entries[slot + 1] === b && entries[slot + 2] === c) break;
      slot = (slot + ENTRY) & last;
    }
    return slot;
  }

  private makeRoom(): void {
    const old = this.entries;
    if (old.length >= MAX_CAPACITY * ENTRY) {
      old.fill(0);
      this.size = 1;
      return;
    }
    this.entries = new Int32Array(Math.min(old.length * 4, MAX_CAPACITY * ENTRY));
    for (let slot = 0; slot < old.length; slot += ENTRY) {
      if (old[slot + 3] !== 0) this.write(old[slot], old[slot + 1], old[slot + 2], old[slot + 3]);
    }
  }
}
