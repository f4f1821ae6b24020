// The limits that client and server share. Times are in milliseconds.

export const DEFAULT_PORT = 45454;
export const MAX_NAME_LENGTH = 24;
export const MAX_CHAT_LENGTH = 200;
/** The size of one message from a client. */
export const MAX_MESSAGE_BYTES = 4096;
/** A batch of this many commands fits one message, whichever commands they are. */
export const MAX_BATCH_COMMANDS = 200;
export const MAX_BOT_LEVEL = 10;
/** The pieces a second that a bot can be asked to play. */
export const MIN_BOT_SPEED = 0.1;
export const MAX_BOT_SPEED = 8;
/** How long a seat waits for a player whose connection is lost. */
export const RECONNECT_TIMEOUT_MS = 30_000;
export const PING_EVERY = 1000;
/** A client redials after this many pings without any message. It counts pings, not time, so that a frozen tab does not. */
export const MAX_SILENT_PINGS = 8;
export const COUNTDOWN = 3000;
/** From a round's result to the countdown of the series' next round. */
export const INTERMISSION = 4000;
/** Rows of one page of a leaderboard. */
export const PAGE_ROWS = 50;
/** In seconds. */
export const MAX_SPECTATOR_DELAY = 300;
/** With more wells than this, batches are gathered and relayed together. */
export const SMALL_ROUND = 8;
export const LARGE_RELAY_EVERY = 100;
