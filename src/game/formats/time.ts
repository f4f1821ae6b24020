export const DAY_MS = 86_400_000;

/** The latest moment that a `Date` can hold, in milliseconds since 1970. */
export const MAX_DATE = 8.64e15;
