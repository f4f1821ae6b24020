import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { RULE_SETS, readReplay, summarize, winnerOf } from '../../src/game/index.ts';
import { standardSettings } from '../../src/net/index.ts';
import { readMatches, saveMatch } from '../../src/server/database/matches.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { playerIdOf } from '../../src/server/database/players.ts';
import { readRatings } from '../../src/server/database/ratings.ts';
import { standingsOf } from '../../src/server/room/standings.ts';
import { scratchFolder } from './services.ts';
import { Simulation, topOut } from './simulation.ts';

// A room is driven through random steps until its server crashes. What its clients were told is then
// compared with a real database, which has been given exactly the writes that had finished by the crash.

const opening = openDatabase({ data: scratchFolder() });
afterAll(async () => (await opening).destroy());

const tally = {
  results: 0,
  series: 0,
  rulings: 0,
  rated: 0,
  cutShort: 0,
  mixedLineUps: 0,
  crashesInWrite: 0,
};
let people = 0;

const members = (sim) =>
  sim.users.filter(({ client }) => client.self && client.connection.status !== 'closed');
const pick = (sim, n) => members(sim)[n % members(sim).length];
const asHost = (sim, request) =>
  members(sim)
    .find(({ client }) => client.self.id === sim.room.roster.host?.id)
    ?.client.request(request);

/** Each step takes a random number. None waits for its effect, so steps cross each other on the network. */
const STEPS = {
  join(sim, n) {
    const secret = String(++people).padStart(32, '0');
    if (members(sim).length < 4)
      Object.assign(sim.join(`P${people}`, { secret, delay: n % 80 }), { name: `P${people}` });
  },
  leave: (sim, n) => pick(sim, n)?.client.leave(),
  remove: (sim, n) => asHost(sim, { type: 'remove', member: pick(sim, n)?.client.self.id ?? 0 }),
  cut: (sim, n) => pick(sim, n)?.cut(n % 3000),
  reload: (sim, n) => pick(sim, n)?.reload(),
  watch: (sim) => sim.watch(),
  delay: (sim, n) => asHost(sim, { type: 'delay', seconds: n % 3 }),
  agree(sim) {
    for (const { client } of members(sim)) client.request({ type: 'ready' });
  },
  start: (sim) => asHost(sim, { type: 'start' }),
  abort: (sim) => asHost(sim, { type: 'abort' }),
  restart: (sim) => asHost(sim, { type: 'restart' }),
  rule: (sim, n) =>
    asHost(sim, { type: 'score', member: pick(sim, n >> 2)?.client.self.id ?? 0, wins: n % 4 }),
  settings(sim, n) {
    const rules = n & 4 ? RULE_SETS.modern : { ...RULE_SETS.modern, previews: 2 };
    asHost(sim, {
      type: 'settings',
      settings: { ...standardSettings('versus', (n & 8) === 0), rules, firstTo: 1 + (n % 3) },
    });
  },
  /** Plays a round until all but one have topped out. */
  play(sim, n) {
    if (sim.room.series.phase === 'lobby') STEPS.agree(sim);
    const playing = () =>
      members(sim).filter((user) => user.client.round?.own?.game.piece && !user.client.round.result);
    for (let waited = 0; waited < 8000 && playing().length < 2; waited += 250) sim.pass(250);
    for (const user of playing().toSpliced(n % Math.max(1, playing().length), 1)) topOut(user.own);
  },
};
const stepNames = [...Object.keys(STEPS), ...['join', 'rule', 'agree'], ...Array(9).fill('play')];
const steps = fc.array(
  fc.record({
    name: fc.constantFrom(...stepNames),
    n: fc.nat(9999),
    wait: fc.constantFrom(0, 50, 150, 400, 1500),
  }),
  { minLength: 10, maxLength: 45, size: 'max' },
);

/** Every result that a client was sent, with the header of its round. */
function resultsHeardBy({ heard }) {
  let header = null;
  return heard.flatMap((message) => {
    if (message.type === 'round') header = message.header;
    return message.type === 'result' ? [{ header, result: message.result }] : [];
  });
}

/** The write that stored a round. Rounds are told apart by their seeds. */
function writeOf(sim, { setup }) {
  const lastSeed = ({ replay }) => JSON.parse(replay).rounds.at(-1).setup.seed;
  return sim.database.writes.find((write) => lastSeed(write) === setup.seed);
}

function checkHeardRound(sim, { header, result }, rows) {
  const write = writeOf(sim, header);
  expect(write, 'a round that was heard of is stored').toBeDefined();
  const seats = header.players.map(({ name }) => write.seats.findIndex((seat) => seat.name === name));
  const winner = winnerOf(result.places);
  expect(write.rounds.length).toBe(header.number);
  expect(write.rounds.at(-1)).toEqual({
    winner: winner === null ? null : seats[winner],
    rated: header.rated,
  });
  if (result.continues) return;
  // Nothing changes a match after its last result, so the row that players look up is the result that they saw.
  const stored = seats.map((seat) => rows.get(write.id).seats[seat]);
  expect(stored.map(({ wins }) => wins)).toEqual(result.wins);
  expect(stored.map(({ place }) => place)).toEqual(result.standings);
}

/** A stored score is what its replay's rounds and its rulings add up to. */
function checkStoredMatch({ rounds, replay }, { seats, rulings }) {
  const played = summarize(readReplay(Buffer.from(replay)));
  const ruled = (seat) =>
    rulings.reduce((sum, ruling) => sum + (ruling.seat === seat ? ruling.to - ruling.from : 0), 0);
  expect(played.rounds).toHaveLength(rounds.length);
  expect(seats.map(({ wins }, seat) => wins - ruled(seat))).toEqual(played.wins);
  tally.series += Number(rounds.length > 1);
  tally.rulings += rulings.length;
  tally.mixedLineUps += Number(played.rounds.flat().some(({ end, time }) => end === 'forfeit' && time === 0));
}

/** With no message on its way, every screen and the standings show one round with one score. */
function checkScreens(sim) {
  const { referee } = sim.room.series;
  const showing = sim.users.filter(({ client }) => client.connection.status === 'open' && client.round);
  const standings = standingsOf(sim.room.feed);
  expect(standings.round).toBe(referee?.header.number ?? null);
  for (const { client } of showing) {
    expect(client.round.header).toEqual(referee?.header);
    expect(client.round.wins).toEqual(
      standings.players.slice(0, referee.members.length).map(({ wins }) => wins),
    );
    expect(client.round.result?.places).toEqual(referee.result?.places);
  }
  if (!referee || referee.header.number === 1) return;
  const match = sim.database.matches.at(-1);
  const winsOf = ({ name }) => match.seats.find((seat) => seat.name === name)?.wins;
  for (const [seat, player] of referee.header.players.entries()) {
    if (winsOf(player) !== undefined) expect(standings.players[seat].wins).toBe(winsOf(player));
  }
}

async function checkDatabase(sim) {
  const db = await opening;
  for (const write of sim.database.writes) await db.transaction().execute((db) => saveMatch(db, write));
  const rows = new Map();
  for (const match of sim.database.matches) {
    const page = await readMatches(db, 1, match.seats[0].player);
    rows.set(
      match.id,
      page.rows.find(({ id }) => id === match.id),
    );
    checkStoredMatch(match, rows.get(match.id));
  }
  const heard = sim.users.flatMap(resultsHeardBy);
  for (const round of heard) checkHeardRound(sim, round, rows);
  tally.results += new Set(heard.map(({ header }) => header.id)).size;

  for (const { secret } of sim.users.filter((user) => user.secret)) {
    const own = sim.database.matches.filter(({ seats }) =>
      seats.slice(0, 2).some(({ player }) => player === playerIdOf(secret)),
    );
    const rated = own.flatMap(({ rounds }) => rounds).filter((round) => round.rated).length;
    expect((await readRatings(db, 1, playerIdOf(secret))).own?.rounds ?? 0).toBe(rated);
    tally.rated += rated;
  }
}

test('through joins, leaves, aborts, rulings, new settings and a crash, everyone is told one story', async () => {
  const property = fc.asyncProperty(
    fc.nat(),
    steps,
    fc.constantFrom(0, 100, 900),
    fc.boolean(),
    async (seed, script, writeDelay, settles) => {
      // The database outlives each room, so a room that is run again while shrinking needs ids of its own.
      const sim = new Simulation({ seed: (seed ^ (people << 8)) >>> 0, step: 50, firstTo: 3 });
      sim.database.delay = writeDelay;
      for (const name of ['join', 'join', 'watch']) STEPS[name](sim, seed);
      for (const { name, n, wait } of script) {
        STEPS[name](sim, n);
        sim.pass(wait);
      }
      if (settles) {
        STEPS.delay(sim, 0);
        sim.pass(6000);
        const { series, feed } = sim.room;
        const tooFresh = () => sim.room.series.isHoldingResult || series.recorder.busy;
        sim.until(() => !tooFresh());
        // The room's clock stops here, so that no round starts while the last messages arrive.
        feed.setDelay(0);
        sim.room.tick = () => false;
        sim.pass(200);
        checkScreens(sim);
      }
      tally.crashesInWrite += Number(sim.room.series.recorder.busy);
      tally.cutShort += Number(
        sim.users.some((user) => user.messages('chat').some(({ line }) => line.kind === 'endedSeries')),
      );
      await checkDatabase(sim);
    },
  );
  await fc.assert(property, { numRuns: 60 });
  for (const [kind, count] of Object.entries(tally)) expect(count, kind).toBeGreaterThan(0);
}, 120_000);
