import { setTimeout as sleep } from 'node:timers/promises';
import { Bot, planMove } from '../../src/bot/index.ts';
import { dialServer, RoomClient, standardSettings } from '../../src/net/index.ts';

// Shared by the benchmark and the screenshots, so it imports nothing of vitest.

const now = () => performance.now();

export async function waitFor(condition) {
  for (const end = now() + 120_000; !condition(); await sleep(20)) {
    if (now() > end) throw new Error(`It is still not so that ${condition}`);
  }
}

/** A room on real sockets, whose named players are played by bots in this process. The first is the host. */
export async function playedRoom(url, names, { mode = 'versus', ...settings } = {}, skill = {}) {
  const clients = [];
  const bots = new WeakMap();
  const timer = setInterval(() => {
    for (const client of clients) {
      client.update();
      const { round } = client;
      if (!round?.own || round.result || round.timeAt(now()) < 0) continue;
      const { own, seat } = round;
      if (!bots.has(own))
        bots.set(own, new Bot(own, { level: 6, nodes: 100, seed: seat, planner: planMove, ...skill }));
      bots.get(own).update(round.timeAt(now()));
      client.sync();
      own.events.length = 0;
    }
  }, 30);
  for (const name of names) {
    const entry = clients[0]
      ? { type: 'join', name, code: clients[0].player.code }
      : { type: 'create', name, settings: { ...standardSettings(mode, true), ...settings } };
    const client = new RoomClient(entry, { dial: dialServer(url), now, ownWellOnly: true });
    clients.push(client);
    await waitFor(() => client.state);
  }
  const close = () => {
    clearInterval(timer);
    for (const client of clients) client.leave();
  };
  return { host: clients[0], clients, close };
}
