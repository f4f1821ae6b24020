// The limits of an event that client and server share.

export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS = 256;
export const MAX_EVENT_NAME_LENGTH = 60;
export const MAX_REASON_LENGTH = 200;
/** The seconds that a called player has to confirm, and a missing one to come back. */
export const NO_SHOW_SECONDS = { min: 5, max: 3600 };
/** How many matches the desk can pin, which is how many a broadcast shows at once. */
export const MAX_PINNED = 2;
export const MAX_LOGO_BYTES = 256_000;
export const LOGO_TYPES = ['image/png', 'image/jpeg', 'image/webp'] as const;
/** The size of a pasted list or a CSV file of names. */
export const MAX_NAME_LIST_BYTES = 256_000;
export const MOVE_CODE_LENGTH = 6;
export const MOVE_CODE_LASTS_MS = 600_000;
/** How often a page asks what has changed. */
export const FOLLOW_EVERY_MS = 700;
