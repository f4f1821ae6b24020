import { expect, onTestFinished } from 'vitest';
import { dialServer, RoomClient, standardSettings } from '../../src/net/index.ts';

export const until = (condition) => expect.poll(condition, { timeout: 60_000, interval: 20 }).toBeTruthy();

export const creating = (listed = true) => ({
  type: 'create',
  name: 'Host',
  settings: standardSettings('versus', listed),
});
export const joining = (client) => ({ type: 'join', name: 'Guest', code: client.player.code });

/** A real client on a real socket and the real clock, whose well falls with no keys down. */
export async function connect(server, entry) {
  const client = new RoomClient(entry, { dial: dialServer(server), now: () => performance.now() });
  const timer = setInterval(() => {
    client.update();
    const { round } = client;
    if (round?.own && !round.result) round.own.advance(round.timeAt(performance.now()));
    client.sync();
  }, 25);
  onTestFinished(() => {
    clearInterval(timer);
    client.leave();
  });
  await until(() => client.state || client.connection.fault);
  return client;
}
