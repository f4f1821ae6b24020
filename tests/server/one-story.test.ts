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
  refereed: 0,
  teamRounds: 0,
  handicapped: 0,
  forfeits: 0,
  turnedAway: 0,
};
let people = 0;

const members = (sim) =>
  sim.users.filter(({ client }) => client.self && client.connection.status !== 'closed');
const pick = (sim, n) => members(sim)[n % members(sim).length];
const idOf = (sim, n) => pick(sim, n)?.client.self.id ?? 0;
const asHost = (sim, request) =>
  members(sim)
    .find(({ client }) => client.self.id === sim.room.roster.host?.id)
    ?.client.request(request);

/** Each step takes a random number. None waits for its effect, so steps cross each other on the network. */
const STEPS = {
  join(sim, n) {
    const secret = String(++people).padStart(32, '0');
    if (members(sim).length < 4) sim.join(`P${people}`, { secret, delay: n % 80 });
  },
  /** Somebody who was removed for good tries again. */
  comeBack(sim) {
    const banned = sim.users.find((user) => user.fault === 'banned');
    if (!banned) return;
    expect(sim.join('Back again', { secret: banned.secret }).fault).toBe('banned');
    tally.turnedAway++;
  },
  ban: (sim, n) => asHost(sim, { type: 'remove', member: idOf(sim, n), forGood: true }),
  sitOut: (sim, n) =>
    pick(sim, n)?.client.request({ type: 'sitOut', member: idOf(sim, n), sittingOut: n % 5 < 3 }),
  handOver: (sim, n) => asHost(sim, { type: 'handOver', member: idOf(sim, n) }),
  size: (sim, n) => asHost(sim, { type: 'size', size: 2 + (n % 4) }),
  lock: (sim, n) => asHost(sim, { type: 'lock', locked: n % 3 === 0 }),
  forfeit: (sim, n) => asHost(sim, { type: 'forfeit', member: idOf(sim, n) }),
  team: (sim, n) => asHost(sim, { type: 'team', member: idOf(sim, n >> 2), team: n % 3 }),
  handicap: (sim, n) =>
    asHost(sim, { type: 'handicap', member: idOf(sim, n >> 2), handicap: n & 1 ? 100 : 25 + (n % 176) }),
  leave: (sim, n) => pick(sim, n)?.client.leave(),
  remove: (sim, n) => asHost(sim, { type: 'remove', member: idOf(sim, n) }),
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
  rule: (sim, n) => asHost(sim, { type: 'score', member: idOf(sim, n >> 2), wins: n % 4 }),
  settings(sim, n) {
    const rules = n & 4 ? RULE_SETS.modern : { ...RULE_SETS.modern, previews: 2 };
    asHost(sim, {
      type: 'settings',
      settings: {
        ...standardSettings('versus', (n & 8) === 0),
        rules,
        firstTo: 1 + (n % 3),
        teams: [0, 0, 2, 3][(n >> 4) % 4],
      },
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
const stepNames = [
  ...Object.keys(STEPS),
  ...['join', 'join', 'rule', 'agree', 'comeBack'],
  ...Array(14).fill('play'),
];
const steps = fc.array(
  fc.record({
    name: fc.constantFrom(...stepNames),
    n: fc.nat(9999),
    wait: fc.constantFrom(0, 50, 150, 400, 1500),
  }),
  { minLength: 10, maxLength: 55, size: 'max' },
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
  const { teams, handicaps } = header.setup;
  const winner = winnerOf(result.places, teams);
  const { setup } = JSON.parse(write.replay).rounds.at(-1);
  const forfeited = seats.some((seat) => write.seats[seat].forfeited);
  expect(seats.map((seat) => write.seats[seat].team)).toEqual(teams ?? seats.map(() => null));
  expect(setup.handicaps && seats.map((seat) => setup.handicaps[seat])).toEqual(handicaps);
  expect(header.rated && handicaps !== undefined).toBe(false);
  tally.teamRounds += Number(teams !== undefined && teams.length > 2);
  tally.handicapped += Number(handicaps !== undefined);
  tally.forfeits += Number(forfeited);
  expect(write.rounds.length).toBe(header.number);
  expect(write.rounds.at(-1)).toEqual({
    winner: winner === null ? null : seats[winner],
    rated: header.rated && !forfeited,
  });
  if (result.continues) return;
  if (result.champion !== null) expect(winnerOf(result.standings, teams)).toBe(result.champion);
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
  const { roster } = sim.room;
  for (const { client } of sim.users.filter(({ client }) => client.connection.status === 'open')) {
    const lineUp = ({ id, sittingOut, team, handicap }) => [id, sittingOut, team, handicap];
    expect(client.state.members.map(lineUp)).toEqual(roster.members.map(lineUp));
    expect(client.state).toMatchObject({
      host: roster.host?.id ?? null,
      size: roster.size,
      locked: roster.locked,
    });
  }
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

test('through joins, leaves, teams, rulings, new settings and a crash, everyone is told one story', async () => {
  const property = fc.asyncProperty(
    fc.nat(),
    steps,
    fc.constantFrom(0, 100, 900),
    fc.boolean(),
    fc.constantFrom(0, 0, 2),
    async (seed, script, writeDelay, settles, teams) => {
      // The database outlives each room, so a room that is run again while shrinking needs ids of its own.
      const sim = new Simulation({ seed: (seed ^ (people << 8)) >>> 0, step: 50, firstTo: 3, teams });
      sim.database.delay = writeDelay;
      for (const name of ['join', 'join', 'watch', ...Array(teams).fill('join')]) STEPS[name](sim, seed);
      for (const { name, n, wait } of script) {
        STEPS[name](sim, n);
        sim.pass(wait);
        const { series, roster } = sim.room;
        tally.refereed += Number(
          series.phase === 'round' && roster.host?.sittingOut === true && !series.referee.wellOf(roster.host),
        );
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
