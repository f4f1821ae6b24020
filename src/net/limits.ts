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
/** A rating is provisional until it has met this many different settled opponents. */
export const SETTLING_OPPONENTS = 3;
/** Anybody can make new players and beat them, so provisional opponents lift no rating above this. */
export const PROVISIONAL_CEILING = 1600;
/** The rounds that win a match of the rated queue. */
export const QUEUE_FIRST_TO = 3;
/** How long a player waits in the queue before a bot is offered. */
export const BOT_OFFER_AFTER_MS = 15_000;
/** How long the queue's room waits for its two players, and how long it then shows them to each other. */
export const ARRIVAL_TIMEOUT_MS = 15_000;
export const INTRODUCTION_MS = 3000;
