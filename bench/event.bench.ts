// One process runs a single elimination of bots, all from one address, from sign-up to the champion.
// `npm run bench -- event [SECONDS] [PLAYERS]`. The worse seed of a match gives up after about SECONDS.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  createEvent,
  DeskClient,
  EntrantClient,
  EventClient,
  MAX_ENTRANTS,
} from '../src/net/events/index.ts';
import { serveCli } from '../tests/server/cli-process.ts';
import { FRAME, usageOf, visitInTurn } from './load/pacing.ts';
import { Player } from './load/player.ts';
import { quantile, report } from './report.ts';

const [SECONDS = 30, COUNT = MAX_ENTRANTS] = process.argv.slice(2).map(Number);
const PUBLIC_PAGES = 50;

const server = await serveCli();
const tally = {
  since: performance.now(),
  over: false,
  pieces: 0,
  rounds: 0,
  faults: 0,
  delays: [],
  outbox: [],
};
const stops = [];
const seats = [];
/** The players of each room, by side. */
const rooms = new Map();
let refused = 0;
const countRefusal = () => refused++;

/** A request that fails is counted, and tried up to twice more. */
async function insist(entrant, action) {
  for (let tries = 0; tries < 3; tries++) {
    if (await entrant.act(action).catch(() => void countRefusal())) return;
  }
}

/** Follows the event as a player's page does, also during a round. */
async function enter(key, number) {
  const entrant = new EntrantClient(server.url, key, String(number).padStart(32, '0'));
  const seat = { player: null, room: null, givesUpAt: Infinity };
  let confirmed = null;
  seats.push(seat);
  await insist(entrant, { type: 'signUp', name: `Bot ${number}`, level: 5 });
  const handleView = ({ match, self }) => {
    if (match?.status === 'called' && confirmed !== match.id) {
      confirmed = match.id;
      void insist(entrant, { type: 'confirm', match: match.id });
    }
    if (!match?.watchKey || match.watchKey === seat.room) return;
    const side = match.sides.indexOf(self.id);
    const entry = { type: 'join', code: match.watchKey, token: entrant.token, name: self.name };
    const player = new Player(server.url, '', entry, tally);
    const pair = Object.assign(rooms.get(match.watchKey) ?? [], { [side]: player });
    rooms.set(match.watchKey, pair);
    if (pair[1 - side]) [player.opponent, pair[1 - side].opponent] = [pair[1 - side], player];
    // Rounds end a little apart, as real ones do, so that results are stored while others still play.
    const givesUpAt = side === 1 ? SECONDS * 1000 * (0.8 + 0.4 * Math.random()) : Infinity;
    Object.assign(seat, { player, room: match.watchKey, givesUpAt });
  };
  stops.push(entrant.follow(handleView, countRefusal));
}

function visit(seat, now) {
  const { client } = seat.player ?? {};
  if (!client) return;
  if (typeof client.round?.result?.champion !== 'number') {
    seat.player.givesUp = (client.round?.timeAt(now) ?? 0) >= seat.givesUpAt;
    seat.player.update(now);
    // The log names a room a moment before it opens. A page then tries again at its next view.
    if (client.connection.fault === 'noRoom') Object.assign(seat, { player: null, room: null });
  } else {
    seat.player.leave();
    seat.player = null;
  }
}

const timer = visitInTurn(seats, tally.outbox, visit);
try {
  const { key, desk: secret } = await createEvent(server.url, {
    firstTo: 1,
    finalFirstTo: 1,
    startAt: COUNT,
  });
  const desk = new DeskClient(server.url, key, secret);
  const pages = [desk, ...Array.from({ length: PUBLIC_PAGES }, () => new EventClient(server.url, key))];
  const began = await usageOf(server.url);
  await Promise.all(Array.from({ length: COUNT }, (_, n) => enter(key, n + 1)));
  const started = await usageOf(server.url);
  for (const page of pages) stops.push(await sleep(FRAME).then(() => page.follow(() => {}, countRefusal)));

  const samples = [started];
  let firstRound = null;
  while (desk.view?.phase !== 'finished') {
    samples.push(await sleep(1000).then(() => usageOf(server.url)));
    const isFirstRoundOver = desk.view?.matches.every(
      ({ round, group, winner }) => round > 1 || group === 'final' || winner,
    );
    if (isFirstRoundOver) firstRound ??= { delays: [...tally.delays], usage: samples.at(-1) };
  }
  const shareOfCore = (to) => (100_000 * (to.cpu - started.cpu)) / (to.at - started.at);
  const { matches } = desk.view;
  console.log(
    `  ${COUNT} bots, ${PUBLIC_PAGES} public pages and a desk, for ${Math.round((samples.at(-1).at - started.at) / 1000)} s`,
  );
  report('signing all of them up at once', started.at - began.at, 'ms');
  report(
    'matches that were played to their end',
    matches.filter(({ ending }) => ending === 'played').length,
    '',
    { atLeast: COUNT - 1 },
  );
  report("relay delay in the bracket's first round, median", quantile(firstRound.delays, 0.5), 'ms');
  report('  99th percentile', quantile(firstRound.delays, 0.99), 'ms', { atMost: 150 });
  report('relay delay in the whole event, 99th percentile', quantile(tally.delays, 0.99), 'ms', {
    atMost: 150,
  });
  report("CPU in the bracket's first round", shareOfCore(firstRound.usage), '% of a core');
  report('most memory', Math.max(...samples.map(({ memory }) => memory)), 'MB', { atMost: 300 });
  report('takeovers, lost connections and unstored rounds', tally.faults, '', { atMost: 0 });
  report('requests that were refused or failed', refused, '', { atMost: 0 });
} finally {
  tally.over = true;
  clearInterval(timer);
  for (const stop of stops) stop();
  await server.stop();
}
