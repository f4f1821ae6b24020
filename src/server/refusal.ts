import type { Fault } from '../net/index.ts';

/** Thrown to turn a client away, or to drop it, with a reason that it is told. */
export class Refusal extends Error {
  constructor(
    readonly fault: Fault,
    detail = '',
  ) {
    super(detail);
  }
}
