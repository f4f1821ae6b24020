import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FormatError, MOVES } from '../../src/game/index.ts';
import {
  MAX_BATCH_COMMANDS,
  RequestSchema,
  readFromClient,
  readFromServer,
  readRelay,
  tidyText,
  writeBatch,
  writeJsonMessage,
  writeRelay,
} from '../../src/net/index.ts';

const move = fc.record({ type: fc.constantFrom(...MOVES), repeat: fc.boolean() });
const garbage = fc.record({
  type: fc.constant('garbage'),
  rows: fc.nat(1000),
  hole: fc.nat(9),
  from: fc.nat(98),
  seen: fc.nat(5000),
});

const update = fc
  .tuple(
    fc.nat(600_000),
    fc.array(fc.tuple(fc.oneof(move, garbage), fc.nat(3000)), { maxLength: MAX_BATCH_COMMANDS, size: 'max' }),
    fc.nat(500),
  )
  .map(([since, steps, rest]) => {
    let at = since;
    const commands = steps.map(([command, gap]) => {
      at += gap;
      return { ...command, at };
    });
    return { since, until: at + rest, commands };
  });

const batch = fc
  .tuple(update, fc.nat(), fc.nat(), fc.nat(0xffff))
  .map(([{ until, commands }, epoch, number, checksum]) => ({
    type: 'batch',
    epoch,
    number,
    until,
    checksum,
    commands,
  }));

function readOrRefuse(bytes) {
  try {
    return readFromClient(bytes);
  } catch (error) {
    expect(error).toBeInstanceOf(FormatError);
    return null;
  }
}

test('a batch reads back as it was written, up to the largest', () => {
  fc.assert(fc.property(batch, (sent) => void expect(readFromClient(writeBatch(sent))).toEqual(sent)));
});

test('a relay reads back as it was written', () => {
  fc.assert(
    fc.property(fc.array(update, { maxLength: 4 }), (wells) => {
      const sent = wells.map((well, seat) => ({ ...well, seat }));
      expect(readRelay(readFromServer(writeRelay(sent)), (seat) => sent[seat].since)).toEqual(sent);
    }),
  );
});

test('a batch that is cut short or goes on is refused', () => {
  fc.assert(
    fc.property(batch, fc.nat(), (sent, cut) => {
      const bytes = writeBatch(sent);
      expect(readOrRefuse(bytes.subarray(0, cut % bytes.length))).toBeNull();
      expect(readOrRefuse(Uint8Array.of(...bytes, 0))).toBeNull();
    }),
  );
});

test('any bytes give a FormatError, or a batch whose times are in order', () => {
  const damaged = fc.tuple(batch, fc.nat(), fc.nat(255)).map(([sent, index, value]) => {
    const bytes = writeBatch({ ...sent, commands: sent.commands.slice(0, 5) });
    return bytes.with(index % bytes.length, value);
  });
  const noise = fc
    .tuple(fc.constantFrom(1, 2, 123), fc.uint8Array())
    .map(([kind, rest]) => Uint8Array.of(kind, ...rest));
  fc.assert(
    fc.property(fc.oneof(damaged, noise), (bytes) => {
      const read = readOrRefuse(bytes);
      const times = read ? [0, ...read.commands.map(({ at }) => at), read.until] : [];
      expect(times).toEqual(times.toSorted((a, b) => a - b));
    }),
    { numRuns: 1500 },
  );
});

test('any JSON gives a FormatError, or a request with no field but its own', () => {
  const entries = RequestSchema.options.map((option) => option.entries);
  const types = entries.flatMap(({ type }) => type.options ?? type.literal);
  const fields = fc.dictionary(
    fc.constantFrom(...entries.flatMap(Object.keys), '__proto__'),
    fc.oneof(fc.jsonValue(), fc.nat(12)),
  );
  fc.assert(
    fc.property(fc.constantFrom(...types), fields, (type, more) => {
      const read = readOrRefuse(writeJsonMessage({ ...more, type }));
      const own = entries.find((entry) => (entry.type.options ?? [entry.type.literal]).includes(type));
      if (read) expect(Object.keys(own)).toEqual(expect.arrayContaining(Object.keys(read)));
    }),
    { numRuns: 2000 },
  );
});

test.each([
  ['  two\n\twords ', 'two words'],
  ['\u001b[2Jclear', '[2Jclear'],
  ['\u202eevil', 'evil'],
  ['\u200b\u3164', ''],
  ['half\ud83d', 'half'],
  ['\u2800\u2800', ''],
  ['\u0301\u200d\u3164', ''],
  ['\u2800A\u200bd\ufeffa\u3164', 'Ada'],
  ['😀'.repeat(30), '😀'.repeat(24)],
  ['می\u200cخواهم', 'می\u200cخواهم'],
])('the name %j becomes %j', (name, tidy) => {
  expect(tidyText(name, 24)).toBe(tidy);
});
