// One server referees rooms of two on loopback. Then a bare relay is sent the same frames at the same times.
// Where the server is crowded and gathers its messages, the relay gathers them too.
// `npm run bench -- load [SECONDS] [PLAYERS...]`
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { MAX_FIRST_TO } from '../src/game/index.ts';
import { standardSettings } from '../src/net/index.ts';
import { SERVER_LIMITS } from '../src/server/limits.ts';
import { serveCli } from '../tests/server/cli-process.ts';
import { waitFor } from '../tests/server/watch-room.ts';
import { usageOf, visitInTurn } from './load/pacing.ts';
import { Player } from './load/player.ts';
import { quantile, report } from './report.ts';

const [SECONDS = 60, ...counts] = process.argv.slice(2).map(Number);
const WARM_UP = 30_000;

/** The share of a core that a server uses for SECONDS, and its most memory in samples 5 s apart. */
async function measure(url) {
  const samples = [await usageOf(url)];
  for (let left = SECONDS; left > 0; left -= 5)
    samples.push(await sleep(Math.min(5, left) * 1000).then(() => usageOf(url)));
  const [first, last] = [samples[0], samples.at(-1)];
  const seconds = (last.at - first.at) / 1000;
  return {
    seconds,
    cpu: (100 * (last.cpu - first.cpu)) / seconds,
    memory: Math.max(...samples.map(({ memory }) => memory)),
  };
}

async function referee(count) {
  // Each room has an address of its own, as behind a proxy, or the limit on new rooms would stop at 100.
  const server = await serveCli(['--trust-proxy', 'loopback']);
  const tally = { since: 0, over: false, pieces: 0, rounds: 0, faults: 0, delays: [], outbox: [] };
  const players = [];
  const timer = visitInTurn(players, tally.outbox, (player, now) => player.update(now));
  async function seat(room, side, entry) {
    const seat = 2 * room + side;
    const named = { ...entry, name: `Player ${seat}`, secret: String(seat).padStart(32, '0') };
    const player = new Player(server.url, `10.0.${room >> 8}.${room & 255}`, named, tally);
    players.push(Object.assign(player, { seat }));
    await waitFor(() => player.client.state);
    return player;
  }
  async function openRoom(_, room) {
    await sleep(room * 10);
    const host = await seat(room, 0, {
      type: 'create',
      settings: { ...standardSettings('versus', true), firstTo: MAX_FIRST_TO },
    });
    const guest = await seat(room, 1, { type: 'join', code: host.client.player.code });
    [host.opponent, guest.opponent] = [guest, host];
    host.client.request({ type: 'start' });
  }
  try {
    await Promise.all(Array.from({ length: count / 2 }, openRoom));
    await sleep(WARM_UP);
    tally.since = performance.now();
    const usage = await measure(server.url);
    const endedAt = performance.now();
    tally.since = 0;
    await sleep(2000);
    const lost = players.flatMap(({ onTheWay }) => onTheWay).filter(({ sentAt }) => sentAt < endedAt).length;
    return {
      ...usage,
      ...tally,
      lost,
      traffic: players.toSorted((a, b) => a.seat - b.seat).map(({ traffic }) => traffic),
    };
  } finally {
    tally.over = true;
    clearInterval(timer);
    await server.stop();
  }
}

async function relay(traffic, gathers) {
  const args = ['bench/load/relay.js', gathers ? 'gather' : 'at-once'];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const url = String(await once(server.stdout, 'data')).trim();
  const seats = traffic.map((frames) => ({ frames, next: 0, sentAt: [] }));
  let delays = [];
  for (const [n, seat] of seats.entries()) {
    seat.socket = new WebSocket(`${url}${n}`).on('message', (frame) => {
      for (const sentAt of seats[n ^ 1].sentAt.splice(0, gathers ? frame[0] : 1))
        delays.push(performance.now() - sentAt);
    });
    await once(seat.socket, 'open');
  }
  let since = performance.now();
  const outbox = [];
  const timer = visitInTurn(seats, outbox, (seat, now) => {
    for (; seat.frames[seat.next] <= now - since; seat.next += 2) {
      seat.sentAt.push(performance.now());
      const frame = seat.frames[seat.next + 1];
      outbox.push(() => seat.socket.send(frame));
    }
  });
  try {
    await sleep(WARM_UP);
    for (const seat of seats) seat.next = 0;
    [since, delays] = [performance.now(), []];
    return { ...(await measure(url)), delays };
  } finally {
    clearInterval(timer);
    for (const { socket } of seats) socket.terminate();
    server.kill();
  }
}

for (const count of counts.length > 0 ? counts : [100, 1000]) {
  const ours = await referee(count);
  const gathers = count / 2 > SERVER_LIMITS.crowd;
  const bare = await relay(ours.traffic, gathers);
  const full = count >= 1000;
  console.log(`  ${count} players, for ${SECONDS} s, in which ${ours.rounds} rounds ended`);
  console.log(`  The server and the bare relay both ${gathers ? 'gather for 100 ms' : 'relay at once'}`);
  report('pieces a second of each, with the pauses between rounds', ours.pieces / count / ours.seconds, '', {
    atLeast: 2.3,
  });
  report(
    'messages a second to the server',
    ours.traffic.reduce((sum, { length }) => sum + length / 2, 0) / ours.seconds,
  );
  report('relay delay, median', quantile(ours.delays, 0.5), 'ms');
  report('relay delay, 99th percentile', quantile(ours.delays, 0.99), 'ms', { atMost: 150 });
  report('  of the bare relay', quantile(bare.delays, 0.99), 'ms');
  report('CPU', ours.cpu, '% of a core');
  report('  of the bare relay', bare.cpu, '% of a core');
  report('  times as much', ours.cpu / bare.cpu, '', full ? { atMost: 1.5 } : {});
  report('most memory', ours.memory, 'MB', { atMost: 300 });
  report('  of the bare relay', bare.memory, 'MB');
  report('batches that never reached the opponent', ours.lost, '', { atMost: 0 });
  report('takeovers, lost connections and unstored matches', ours.faults, '', { atMost: 0 });
}
