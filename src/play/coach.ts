import { remoteCalls } from '../bot/calls.ts';
import type { COACH_CALLS } from '../coach/calls.ts';

type Calls = typeof COACH_CALLS;

/** Whatever answers for the coach: the page's worker, or `COACH_CALLS` itself in a test. */
export type Coach = {
  [Name in keyof Calls]: (
    ...values: Parameters<Calls[Name]>
  ) => ReturnType<Calls[Name]> | Promise<Awaited<ReturnType<Calls[Name]>>>;
};

let coach: Coach | undefined;

/** One worker answers the page's calls in their order. It starts when it is first asked. */
export function pageCoach(): Coach {
  coach ??= remoteCalls<Calls>(
    new Worker(new URL('../coach/worker.ts', import.meta.url), { type: 'module' }),
    'coach',
  );
  return coach;
}
