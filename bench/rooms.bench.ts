// Real sockets on loopback: the built server in a process of its own, and every client in this one.
import { setTimeout as sleep } from 'node:timers/promises';
import { deflateRawSync } from 'node:zlib';
import { Bot, planMove } from '../src/bot/index.ts';
import { RULE_SETS, saveSnapshot } from '../src/game/index.ts';
import { dialServer, LARGE_RELAY_EVERY, RoomClient, standardSettings } from '../src/net/index.ts';
import { serveCli } from '../tests/server/cli-process.ts';
import { quantile, report } from './report.ts';

const PACE = 2.5;
const SECONDS = 20;
const FRAME = 1000 / 60;
/** As often as a large room relays. */
const SNAPSHOTS_PER_SECOND = 1000 / LARGE_RELAY_EVERY;
/** The others hear everything and read only what is addressed to them, or this process would be what is measured. */
const OBSERVERS = 2;
const now = () => performance.now();

/** What a message takes on the socket, with Colyseus's header and WebSocket's. */
const framed = (bytes, masked) => bytes + 2 + (bytes + 2 > 125 ? 4 : 2) + (masked ? 4 : 0);

function createPlayer(url, entry, observes) {
  const player = { sent: 0, received: 0 };
  const dial = (asked, listener) => {
    const handleMessage = (bytes) => {
      player.received += framed(bytes.length, false);
      listener.handleMessage(bytes);
    };
    const link = dialServer(url)(asked, { ...listener, handleMessage });
    const send = (bytes) => {
      player.sent += framed(bytes.length, true);
      link.send(bytes);
    };
    return { ...link, send };
  };
  const onChange = (message) => {
    if (message?.type === 'takeover') player.takenOver = true;
  };
  player.client = new RoomClient(entry, { dial, now, onChange, ownWellOnly: !observes });
  return player;
}

function play(player) {
  const { client } = player;
  client.update();
  const { round } = client;
  if (!round || round.timeAt(now()) < 0) return;
  const { own, seat } = round;
  player.bot ??= new Bot(own, { level: 7, nodes: 80, seed: seat, planner: planMove, piecesPerSecond: PACE });
  player.bot.update(round.timeAt(now()));
  client.sync();
  own.events.length = 0;
}

/** From the moment of each move or turn, on its player's clock, to the frame in which an opponent has it. */
function observe({ client: { round } }, players, delays) {
  round?.wells.forEach(({ events }, seat) => {
    const { origin } = players[seat].client.round ?? round;
    for (const { type, at } of events.splice(0)) {
      if (['move', 'rotate', 'hardDrop', 'hold'].includes(type)) delays.push(now() - origin - at);
    }
  });
}

async function measure(url, size) {
  // Garbage flows, but too little to knock anyone out while the room is measured.
  const attack = { ...RULE_SETS.modern.attack, clears: [0, 0, 1], combos: [0], perfect: 0 };
  const settings = { ...standardSettings('versus', false), rules: { ...RULE_SETS.modern, attack } };
  const players = [];
  const delays = [];
  const frames = setInterval(() => {
    for (const player of players) play(player);
    for (const player of players.slice(0, OBSERVERS)) observe(player, players, delays);
  }, FRAME);

  while (players.length < size) {
    const code = players[0]?.client.player.code;
    const entry = code ? { type: 'join', code, name: 'Guest' } : { type: 'create', settings, name: 'Host' };
    const player = createPlayer(url, entry, players.length < OBSERVERS);
    players.push(player);
    while (!player.client.player) {
      if (player.client.connection.fault) throw new Error(`Not seated: ${player.client.connection.fault}`);
      await sleep(5);
    }
  }
  const [{ client }] = players;
  client.request({ type: 'start' });
  await sleep(5000);

  const pieces = () => players.reduce((sum, player) => sum + player.client.round.own.game.pieces, 0);
  const piecesBefore = pieces();
  for (const player of players) player.sent = player.received = 0;
  delays.length = 0;
  await sleep(SECONDS * 1000);
  clearInterval(frames);

  const most = (key) => Math.max(...players.map((player) => player[key])) / SECONDS / 1000;
  const others = client.round.wells.slice(1);
  const snapshots = Buffer.from(others.map(({ game }) => saveSnapshot(game)).join());
  const name = (figure) => `room of ${size}: ${figure}`;
  const large = size === 99;
  report(name('pieces a second for each player'), (pieces() - piecesBefore) / size / SECONDS, '', {
    atLeast: 0.95 * PACE,
  });
  report(name('wells taken over'), players.filter(({ takenOver }) => takenOver).length, '', { atMost: 0 });
  report(name('most sent by a player'), most('sent'), 'kB/s', { atMost: 0.5 });
  report(name('most received by a client'), most('received'), 'kB/s', large ? { atMost: 10 } : {});
  if (large) {
    for (const [kind, bytes] of Object.entries({ JSON: snapshots, deflated: deflateRawSync(snapshots) })) {
      const rate = (bytes.length * SNAPSHOTS_PER_SECOND) / 1000;
      report(name(`${kind} snapshots, sent as often as the relay`), rate, 'kB/s');
      report(name(`${kind} snapshots against the relay`), rate / most('received'), 'times');
    }
  }
  report(name("an opponent's move shows after, median"), quantile(delays, 0.5), 'ms');
  report(name("an opponent's move shows after, 99th percentile"), quantile(delays, 0.99), 'ms', {
    atMost: size > 8 ? 350 : 150,
  });
  for (const player of players) player.client.leave();
}

const server = await serveCli();
try {
  for (const size of [2, 8, 99]) await measure(server.url, size);
} finally {
  await server.stop();
}
