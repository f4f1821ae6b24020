import * as v from 'valibot';
import type { ApiCall } from '../api-call.ts';
import { EventError, eventFaultNamed } from './faults.ts';
import { ListProblemSchema } from './list-problems.ts';

const TIMEOUT_MS = 15_000;

/** Asks a route below `api/`, and throws an `EventError` if that fails. Unlike `callApi`, it reads a refusal's `problem`. */
export async function ask<T>(
  server: string,
  path: string,
  { headers, body, read = (answer) => answer.json() }: Omit<ApiCall<T>, 'untimed'> = {},
): Promise<T> {
  let refusal: { fault?: unknown; detail?: string; problem?: unknown } | null = null;
  try {
    const answer = await fetch(new URL(`api/${path}`, server), {
      method: body ? 'POST' : 'GET',
      headers: body ? { ...headers, 'Content-Type': 'application/json' } : headers,
      body: body ? JSON.stringify(body) : undefined,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (answer.ok) return await read(answer);
    refusal = await answer.json();
  } catch {}
  const { fault, detail, problem } = refusal ?? {};
  const cause = v.is(ListProblemSchema, problem) ? problem : undefined;
  throw new EventError(eventFaultNamed(fault) ?? 'unreachable', detail, cause);
}
