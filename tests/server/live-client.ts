import { afterAll, expect, onTestFinished } from 'vitest';
import { dialServer, QueueClient, RoomClient, standardSettings } from '../../src/net/index.ts';
import { runCli, serveCli } from './cli-process.ts';
import { removeScratch } from './services.ts';
import { topOut } from './simulation.ts';

// A test's process is killed, so it hears no exit event.
afterAll(removeScratch);

export const until = (condition) => expect.poll(condition, { timeout: 60_000, interval: 20 }).toBeTruthy();

export const creating = (listed = true) => ({
  type: 'create',
  name: 'Host',
  settings: standardSettings('versus', listed),
});
export const joining = (client) => ({ type: 'join', name: 'Guest', code: client.player.code });

/** A real client on a real socket and the real clock, whose well falls with no keys down. */
export async function connect(server, entry) {
  const heard = [];
  const options = { dial: dialServer(server), now: () => performance.now() };
  const client = new RoomClient(entry, { ...options, onChange: (message) => message && heard.push(message) });
  client.heard = (type) => heard.filter((message) => message.type === type);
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

/** A real client in the rated queue. */
export function enqueue(server, name, secret) {
  const client = new QueueClient(
    { type: 'queue', name, secret },
    { dial: dialServer(server), now: () => performance.now() },
  );
  const timer = setInterval(() => client.update(), 25);
  onTestFinished(() => {
    clearInterval(timer);
    client.stop();
  });
  return client;
}

/** Two players in a round that has begun, who may have come by different processes. */
export async function startRound(hostServer, guestServer = hostServer, changes = {}) {
  const settings = { ...creating().settings, ...changes };
  const host = await connect(hostServer, { ...creating(), settings, secret: 'a'.repeat(32) });
  const guest = await connect(guestServer, { ...joining(host), secret: 'b'.repeat(32) });
  for (const client of [host, guest]) client.request({ type: 'ready' });
  await until(() => host.round?.own.game.piece && guest.round?.own.game.piece);
  return { host, guest };
}

/** The guest loses, and each time again if a busy machine has made the server take the well over. */
export async function finishRound({ host, guest }) {
  await until(() => {
    if (!guest.round.result) topOut(guest.round.own);
    return host.round.result;
  });
}

export function stopAfterTest(run) {
  onTestFinished(() => run.stop());
  return run;
}

export const serveForTest = async (...options) => stopAfterTest(await serveCli(...options));

export async function expectOneLine(args, words, variables = {}) {
  const { code, stdout, stderr } = await runCli(args, [], variables).exited;
  expect([code, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringContaining(words)]]);
  return stderr;
}

export async function health(server) {
  const answer = await fetch(`${server}health`);
  return { code: answer.status, ...(await answer.json()) };
}
