import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bot, planMove } from '../../src/bot/index.ts';
import {
  championOf,
  countRound,
  createSeries,
  createWell,
  Round,
  RULE_SETS,
  TARGETINGS,
  waitingRows,
  winnerOf,
} from '../../src/game/index.ts';
import { deliver, giveUp, press, QUADS, quad, start } from './rounds.ts';

test('attacks that cross in flight cancel: 4 against 4, then 6 against 4', () => {
  const round = start(2);
  const [a, b] = round.seats;
  quad(a);
  quad(b);
  expect(deliver(round, 200)).toEqual([0, 0]);

  Object.assign(a.game, { combo: 1, streak: 1 });
  Object.assign(b.game, { combo: -1, streak: 0 });
  quad(a, 1000);
  quad(b, 1000);
  expect([b.inbox[0].rows, a.inbox[0].rows]).toEqual([6, 4]);
  expect(deliver(round, 1200)).toEqual([0, 2]);
});

test('an attack that has arrived is not cancelled twice', () => {
  const round = start(2);
  const [a, b] = round.seats;
  quad(a);
  deliver(round, 100);
  press(b, 700, 'slideLeft hard');
  expect(b.game.well.height).toBe(14);
  b.game.well = createWell(QUADS);
  quad(b, 800);
  expect(deliver(round, 900)).toEqual([4, 0]);
});

test('arena attacks everyone who is still in', () => {
  const round = start(4, { rules: 'arena' });
  giveUp(round.seats[3], 0);
  quad(round.seats[0]);
  expect(deliver(round, 10)).toEqual([0, 3, 3, 0]);
});

test('a player targets their attackers, or whoever is nearest to topping out', () => {
  const round = start(20);
  const [a] = round.seats;
  round.seats[7].target = 0;
  a.targeting = 'attackers';
  quad(a);
  expect(a.target).toBe(7);
  round.seats[12].game.well = createWell(Array(15).fill('G.........'));
  a.targeting = 'weakest';
  quad(a);
  expect(a.target).toBe(12);
});

test('random targeting reaches every opponent and never the attacker', () => {
  const targets = Array.from({ length: 60 }, (_, seed) => {
    const [a] = start(4, { seed }).seats;
    quad(a);
    return a.target;
  });
  expect(new Set(targets)).toEqual(new Set([1, 2, 3]));
});

test('the last well wins only once it has outlived the others, and one millisecond is a shared place', () => {
  const round = start(4);
  const [a, b, c, d] = round.seats;
  giveUp(a, 1000);
  giveUp(b, 1000);
  giveUp(c, 3000);
  d.advance(2999);
  expect(round.places()).toBeNull();
  d.advance(3000);
  expect(round.places()).toEqual([3, 3, 2, 1]);
});

test('the last two going out together draw, and a draw counts for nobody', () => {
  const round = start(3);
  for (const [seat, at] of [500, 900, 900].entries()) giveUp(round.seats[seat], at);
  const series = createSeries(3, 2);
  for (const places of [round.places(), [1, 2, 3], [2, 1, 3]]) countRound(series, places);
  expect([round.places(), winnerOf(round.places()), championOf(series)]).toEqual([[3, 1, 1], null, null]);
  countRound(series, [3, 1, 2]);
  expect(championOf(series)).toBe(1);
});

test('a knock-out goes to whoever attacked last', () => {
  const round = start(2);
  quad(round.seats[0]);
  deliver(round, 10);
  giveUp(round.seats[1], 20);
  expect(round.events.at(-1)).toEqual({ type: 'knockOut', seat: 1, by: 0 });
});

test('in a Duel there is no garbage, and who tops out keeps the score and waits', () => {
  const round = start(2, { mode: 'duel' });
  const [a, b] = round.seats;
  quad(a);
  press(a, 10, Array(20).fill('hard').join(' '));
  b.advance(59_999);
  expect([a.game.end !== null, b.inbox, round.places()]).toEqual([true, [], null]);
  b.advance(60_000);
  expect(round.places()).toEqual([1, 2]);
});

test('a round has 2 to 99 players, and Versus needs attack', () => {
  expect(() => start(1)).toThrow('2 to 99');
  expect(() => start(100)).toThrow('2 to 99');
  expect(() => start(2, { rules: 'classic' })).toThrow('classic has none');
});

test('garbage is conserved, and every round ends with one result', () => {
  const player = fc.record({
    level: fc.integer({ min: 1, max: 6 }),
    lag: fc.nat(600),
    targeting: fc.constantFrom(...TARGETINGS),
  });
  const totals = { risen: 0, cancelled: 0, crossed: 0 };
  fc.assert(
    fc.property(
      fc.oneof(fc.tuple(player, player), fc.array(player, { minLength: 3, maxLength: 7 })),
      fc.constantFrom('modern', 'steady', 'arena'),
      fc.nat(),
      (players, rules, seed) => {
        const round = new Round({ mode: 'versus', rules: RULE_SETS[rules], seed }, players.length);
        const bots = round.seats.map(
          (seat, n) =>
            new Bot(seat, {
              level: players[n].level,
              seed: n,
              planner: planMove,
              nodes: 80,
              piecesPerSecond: 3,
            }),
        );
        for (let time = 0; !round.places(); time += 100) {
          expect(time).toBeLessThan(345_000);
          round.seats.forEach((seat, n) => {
            seat.targeting = players[n].targeting;
            bots[n].update(time);
            if (time % (100 + players[n].lag * 4) < 100) while (seat.takeAttack(time));
          });
        }
        const sum = (list, count) => list.reduce((total, item) => total + (count(item) || 0), 0);
        for (const { index, events, inbox, game } of round.seats) {
          const sent = sum(round.events, (event) => event.to === index && event.attack.rows);
          const crossed = sum(events, (event) => event.crossed);
          const cancelled = sum(events, (event) => event.attack - event.sent);
          const risen = sum(events, (event) => event.source === 'attack' && event.rows);
          expect(sent).toBe(
            crossed + cancelled + risen + waitingRows(game) + sum(inbox, (attack) => attack.rows),
          );
          totals.risen += risen;
          totals.cancelled += cancelled;
          totals.crossed += crossed;
        }
        const places = round.places();
        for (const place of places) expect(places.filter((other) => other < place)).toHaveLength(place - 1);
        expect(round.seats.filter((seat) => !seat.game.end).length).toBeLessThanOrEqual(1);
      },
    ),
    { numRuns: 40 },
  );
  expect(Math.min(...Object.values(totals))).toBeGreaterThan(0);
});

test('99 wells that nobody plays, or that only stall, end too', () => {
  const round = new Round({ mode: 'versus', rules: RULE_SETS.steady, seed: 2 }, 99);
  for (let time = 0; !round.places(); time += 400) {
    expect(time).toBeLessThan(345_000);
    for (const seat of round.seats) press(seat, time, seat.index % 2 ? 'cw' : 'left');
  }
  expect(round.places()).toContain(1);
});
