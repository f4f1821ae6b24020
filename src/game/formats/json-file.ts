import * as v from 'valibot';
import { FormatError } from './format-error.ts';
import { decodeUtf8 } from './utf8.ts';

/** JSON starts with an ASCII character, so UTF-16 shows in the first two bytes even without a byte order mark. */
function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const little = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const big = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  if (!little && !big) return decodeUtf8(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length >> 1 }, (_, n) =>
    String.fromCharCode(view.getUint16(2 * n, little)),
  ).join('');
}

export function checkSize(size: number, maxBytes: number): void {
  if (size > maxBytes)
    throw new FormatError('tooLarge', `The file is larger than the limit of ${maxBytes / 1e6} MB`);
}

export function parseJson(source: string): unknown {
  // Trimming takes a byte order mark off too.
  const text = source.trim();
  if (text === '') throw new FormatError('empty', 'The file is empty');
  if (!text.startsWith('{')) throw new FormatError('wrongKind', 'The file is not a JSON object');
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    if (text.split('{').length > text.split('}').length)
      throw new FormatError('truncated', 'The file is cut short');
    throw new FormatError('invalid', `The file is not valid JSON: ${cause}`);
  }
}

/** Reads a JSON file however an editor saved it: UTF-8 or UTF-16, with or without a byte order mark. */
export function parseJsonFile(bytes: Uint8Array, maxBytes: number): unknown {
  checkSize(bytes.length, maxBytes);
  const text = decodeText(bytes);
  if (text.includes('\uFFFD') && text.trim().startsWith('{')) {
    throw new FormatError('invalid', 'The file is neither UTF-8 nor UTF-16. Save it as UTF-8');
  }
  return parseJson(text);
}

/** Like JSON.stringify, for a file that `parseJsonFile` is to read: it escapes the mark of a wrong encoding. */
export function writeJson(data: unknown, indent?: number): string {
  return JSON.stringify(data, null, indent).replaceAll('\uFFFD', '\\ufffd');
}

/** Throws a FormatError that names the first wrong field. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new FormatError('invalid', `${v.getDotPath(issue) ?? 'The data'}: ${issue.message}`);
}

export function checkVersion(what: string, version: number, newest: number): void {
  if (version <= newest) return;
  throw new FormatError(
    'newer',
    `It needs a newer Stackglow: ${what} version ${version}, and this one reads up to ${newest}`,
  );
}

/** Checks the `format` and `version` that every file of ours starts with. */
export function checkHeader(data: unknown, format: string, newest: number): void {
  if (!v.is(v.object({ format: v.literal(format) }), data)) {
    throw new FormatError('wrongKind', `The file is not a ${format} file`);
  }
  const { version } = validate(v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) }), data);
  checkVersion(format, version, newest);
}
