import { dialServer, Leaderboards, RankedClient } from '../../src/net/index.ts';
import { topOut } from './simulation.ts';

/**
 * A ranked Marathon that tops out at once. It gives the final verdict, or the fault that kept it from starting.
 * If the promise `givingUp` resolves before that, it gives an empty outcome.
 */
export function playRanked(server, name = 'Ada', secret = 'a'.repeat(32), givingUp = null) {
  return new Promise((resolve) => {
    const finish = (outcome) => {
      resolve(outcome);
      clearInterval(timer);
      client.connection.close(null);
    };
    const client = new RankedClient(
      { type: 'ranked', name, secret },
      {
        dial: dialServer(server),
        now: () => performance.now(),
        findRun: (id) => new Leaderboards(server).placing(id),
        onSeed: topOut,
        onVerdict: (_, verdict) => verdict.unconfirmed || finish(verdict),
        onClose: () => finish({ fault: client.connection.fault }),
      },
    );
    const timer = setInterval(() => client.update(), 10);
    givingUp?.then(() => finish({}));
    client.ask('marathon', 0);
  });
}
