import pino from 'pino';

/** One JSON object a line, on standard error. Lines that nobody reads are dropped, so that no room waits for them. */
export const log = pino(
  { level: 'warn', timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
  pino.destination({ dest: 2, sync: false, maxLength: 1_000_000 }).on('error', () => {}),
);

/** One line on why something failed. A connection to a name with several addresses fails without a message. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).split('\n')[0];
}
