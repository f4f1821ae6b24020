import * as v from 'valibot';
import type { RefusalBody } from '../api-call.ts';
import { type Fault, faultNamed } from '../messages.ts';
import { type ListProblem, ListProblemSchema } from './list-problems.ts';

/** Why an event refused a request, beside the faults that any route may answer with. */
export const EVENT_FAULTS = [
  'noEvent',
  /** The desk's secret or the player's token is not the right one, or the server takes no new events. */
  'notAllowed',
  'nameTaken',
  /** Sign-up is limited to the desk's list, and the name is not on it. */
  'notListed',
  'checkInClosed',
  'badCode',
  /** It can only be done before the start. */
  'started',
  'tooFew',
  /** It does not fit the event as it now stands, such as a replay of a match that has no players yet. */
  'outOfDate',
] as const;
export type EventFault = Fault | (typeof EVENT_FAULTS)[number];

/** What a request to an event throws. Its message is the server's line of detail, in English. */
export class EventError extends Error {
  constructor(
    readonly fault: EventFault,
    detail = '',
    /** The cause, where a list of names was refused. */
    readonly problem?: ListProblem,
  ) {
    super(detail || fault);
  }

  /** Whether the same request may succeed later. */
  get isTemporary(): boolean {
    return ['unreachable', 'storage', 'busy', 'shutdown', 'tooMany'].includes(this.fault);
  }
}

export function eventErrorOf({ fault, detail, problem }: RefusalBody): EventError {
  const known = EVENT_FAULTS.find((each) => each === fault) ?? faultNamed(fault) ?? 'unreachable';
  return new EventError(known, detail, v.is(ListProblemSchema, problem) ? problem : undefined);
}
