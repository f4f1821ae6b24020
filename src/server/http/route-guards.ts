import type * as v from 'valibot';
import { validate } from '../../game/index.ts';
import { MAX_MESSAGE_BYTES } from '../../net/index.ts';
import type { Rate } from '../limits.ts';
import { PerAddress } from '../per-address.ts';
import { Refusal } from '../refusal.ts';
import { type Call, readJsonBody } from './api.ts';

/** Wraps routes that one address may call at this rate, all together. */
export function limitedTo(rate: Rate) {
  const calls = new PerAddress(rate);
  return (route: (call: Call) => Promise<unknown>) => async (call: Call) => {
    if (!calls.take(call.address)) throw new Refusal('tooMany', 'Too many requests');
    return route(call);
  };
}

/** The request's JSON. It throws if that is too large, or does not fit the schema. */
export async function bodyOf<Schema extends v.GenericSchema>(
  schema: Schema,
  { request }: Call,
  maxBytes = MAX_MESSAGE_BYTES,
) {
  return validate(schema, await readJsonBody(request, maxBytes));
}
