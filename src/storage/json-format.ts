import * as v from 'valibot';
import { checkHeader, parseJsonFile, validate, writeJson } from '../game/index.ts';
import type { Format } from './local-item.ts';

interface JsonFormat<T> {
  /** The `format` and `version` that the text starts with. */
  name: string;
  version: number;
  maxBytes: number;
  schema: v.GenericSchema<unknown, T>;
  /** The field that holds the value. Without one, the value's own fields follow the version. */
  field?: string;
  fresh(): T;
}

/** How a value is stored as versioned JSON. */
export function jsonFormat<T>({ name, version, maxBytes, schema, field, fresh }: JsonFormat<T>): Format<T> {
  return {
    fresh,
    read(bytes) {
      const data = parseJsonFile(bytes, maxBytes);
      checkHeader(data, name, version);
      return field ? validate(v.object({ [field]: schema }), data)[field] : validate(schema, data);
    },
    write: (value) => writeJson({ format: name, version, ...(field ? { [field]: value } : value) }),
  };
}
