export const MAX_IMPORT_BYTES = 20_000_000;
export const MAX_IMPORT_ROUNDS = 200;
/** The time of all wells of all rounds together. */
export const MAX_IMPORT_HOURS = 10;
/** A soft drop factor from this one up means instant. */
export const INSTANT_SOFT_DROP = 41;
