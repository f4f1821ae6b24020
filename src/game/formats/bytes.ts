import { FormatError } from './format-error.ts';
import { decodeUtf8, encodeUtf8 } from './utf8.ts';

const VARINT_BYTES = 7;
const MAX_VARINT = 2 ** (7 * VARINT_BYTES) - 1;

export class ByteWriter {
  private store = new Uint8Array(32);
  private used = 0;

  get length(): number {
    return this.used;
  }

  byte(value: number): this {
    this.makeRoom(1);
    this.store[this.used++] = value;
    return this;
  }

  /** Writes a whole number from 0 up, seven bits to a byte, lowest first. */
  varint(value: number, max = MAX_VARINT): this {
    if (!Number.isSafeInteger(value) || value < 0)
      throw new RangeError(`${value} is not a whole number from 0 up`);
    if (value > max) throw new RangeError(`${value} is larger than its limit of ${max}`);
    let rest = value;
    for (; rest >= 0x80; rest = Math.floor(rest / 0x80)) this.byte(0x80 | (rest % 0x80));
    return this.byte(rest);
  }

  /** Writes bytes with no length before them. */
  bytes(values: Uint8Array): this {
    this.makeRoom(values.length);
    this.store.set(values, this.used);
    this.used += values.length;
    return this;
  }

  text(value: string): this {
    const encoded = encodeUtf8(value);
    return this.varint(encoded.length).bytes(encoded);
  }

  finish(): Uint8Array {
    return this.store.slice(0, this.used);
  }

  private makeRoom(count: number): void {
    if (this.used + count <= this.store.length) return;
    const larger = new Uint8Array(2 * (this.used + count));
    larger.set(this.store);
    this.store = larger;
  }
}

/** Reads what a ByteWriter wrote, and throws nothing but FormatError. */
export class ByteReader {
  constructor(
    private readonly source: Uint8Array,
    private offset = 0,
  ) {}

  get remaining(): number {
    return this.source.length - this.offset;
  }

  byte(): number {
    this.need(1);
    return this.source[this.offset++];
  }

  varint(max = Number.MAX_SAFE_INTEGER): number {
    let value = 0;
    for (let n = 0, scale = 1; n < VARINT_BYTES; n++, scale *= 0x80) {
      const byte = this.byte();
      value += (byte & 0x7f) * scale;
      if (value > max) break;
      if (byte < 0x80) return value;
    }
    throw new FormatError('invalid', `A number is larger than its limit of ${max}`);
  }

  bytes(length: number): Uint8Array {
    this.need(length);
    this.offset += length;
    return this.source.subarray(this.offset - length, this.offset);
  }

  text(maxBytes?: number): string {
    return decodeUtf8(this.bytes(this.varint(maxBytes)));
  }

  /** Another reader at the same place. */
  copy(): ByteReader {
    return new ByteReader(this.source, this.offset);
  }

  private need(length: number): void {
    if (length > this.remaining) throw new FormatError('truncated', 'The data ends too early');
  }
}
