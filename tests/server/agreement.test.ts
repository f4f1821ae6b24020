import { expect, test } from 'vitest';
import { Bot, planMove } from '../../src/bot/index.ts';
import { RULE_SETS, Run, randomBelow, readReplay, waitingRows } from '../../src/game/index.ts';
import { attackRules, checksums, Simulation } from './simulation.ts';

const ROOMS = 50;
const ROUNDS_EACH = 20;

/** A fast and careless player, so that rounds are short and full of attacks. */
function hastyPlayer(seed) {
  let playing = null;
  return (own, time) => {
    if (playing?.game !== own.game) {
      playing = {
        game: own.game,
        bot: new Bot(own, { level: 1, seed, planner: planMove, piecesPerSecond: 4 }),
      };
    }
    playing.bot.update(time);
  };
}

function causeTrouble(sim, tally) {
  const roll = (bound) => randomBelow(sim.random, bound);
  const user = sim.users[roll(sim.users.length)];
  const trouble = ['stall', 'cut', 'silentCut', 'hide', 'reload'][roll(5)];
  if (trouble === 'stall') user.stalledUntil = sim.now + roll(6000);
  else if (trouble === 'hide') user.hiddenUntil = sim.now + roll(7000);
  else if (trouble !== 'reload') user.cut(roll(2000), { silent: trouble === 'silentCut' });
  else if (user.client.player) user.reload();
  tally[trouble]++;
}

/** Plays a log again by itself, and accounts for every row that the well took in. */
function ledgerOf(seat, log) {
  const run = new Run(seat.game.setup);
  for (const command of log) run.apply(command);
  run.advance(seat.game.time);
  const sum = (type, rows) =>
    run.events.reduce((total, event) => total + (event.type === type ? rows(event) : 0), 0);
  return {
    cancelled: sum('incoming', ({ crossed }) => crossed) + sum('lock', ({ attack, sent }) => attack - sent),
    risen: sum('rise', ({ rows, source }) => (source === 'attack' ? rows : 0)),
    waiting: waitingRows(run.game),
    discarded: seat.inbox.reduce((total, { rows }) => total + rows, 0),
  };
}

/** Notes the rows that the round addresses to each seat. */
function countAnnouncements({ seats }) {
  const rows = seats.map(() => 0);
  for (const { inbox, index } of seats) {
    inbox.push = (attack) => {
      rows[index] += attack.rows;
      return Array.prototype.push.call(inbox, attack);
    };
  }
  return rows;
}

test('1,000 rounds with delay, jitter, stalls and cuts end with every party agreeing', () => {
  const tally = { stall: 0, cut: 0, silentCut: 0, hide: 0, reload: 0, rounds: 0, rows: 0, takeovers: 0 };
  for (let seed = 1; seed <= ROOMS; seed++) {
    const mode = seed === ROOMS ? 'duel' : 'versus';
    const players = seed === 1 ? 9 : [2, 2, 3][seed % 3];
    const rules =
      mode === 'duel' ? RULE_SETS.classic : attackRules(20, RULE_SETS[seed % 7 ? 'modern' : 'arena']);
    const sim = new Simulation({ seed, mode, rules, step: 50 });
    sim.crowded = seed % 4 === 0;
    const network = () => ({ delay: randomBelow(sim.random, 201), jitter: randomBelow(sim.random, 101) });
    for (let n = 0; n < players; n++) sim.join(`P${n}`, { ...network(), drive: hastyPlayer(seed * 100 + n) });
    sim.watch(network());

    for (let round = 0; round < ROUNDS_EACH; round++) {
      // A request can be lost in a cut, and then a player presses the button again.
      while (sim.room.series.phase === 'lobby') {
        for (const { client } of sim.users) if (client.player) client.request({ type: 'ready' });
        sim.pass(500);
      }
      const announced = countAnnouncements(sim);
      while (!sim.referee.result) {
        if (randomBelow(sim.random, 6) === 0) causeTrouble(sim, tally);
        sim.pass(500);
      }
      const result = sim.finish();

      const where = `room ${seed}, round ${round}`;
      expect(sim.room.roster.members, where).toHaveLength(players);
      for (const { client } of sim.users) {
        expect(client.connection.fault, where).toBeNull();
        expect(client.round.result, where).toEqual(result);
        expect(checksums(client.round.wells), where).toEqual(checksums(sim.seats));
      }
      const ledgers = sim.logs.map((log, seat) => ledgerOf(sim.seats[seat], log));
      ledgers.forEach(({ cancelled, risen, waiting, discarded }, seat) => {
        expect(cancelled + risen + waiting + discarded, where).toBe(announced[seat]);
        tally.rows += announced[seat];
      });
      if (round === 0) readReplay(new TextEncoder().encode(sim.room.series.lastPlayed.writeReplay()));
      tally.rounds++;
    }
    // A client that had drifted from the server would have been caught by its checksum.
    const causes = sim.users.flatMap((user) => user.messages('takeover').map(({ cause }) => cause));
    expect(causes.filter((cause) => cause !== 'late')).toEqual([]);
    tally.takeovers += causes.length;
  }
  expect(tally.rounds).toBe(1000);
  for (const kind of ['stall', 'cut', 'silentCut', 'hide', 'reload', 'takeovers', 'rows']) {
    expect(tally[kind], kind).toBeGreaterThan(100);
  }
}, 600_000);
