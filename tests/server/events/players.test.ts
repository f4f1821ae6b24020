import { describe, expect, test } from 'vitest';
import { MOVE_CODE_LASTS_MS } from '../../../src/net/events/index.ts';
import { playerIdOf } from '../../../src/server/database/players.ts';
import { EventSimulation, tokenOf } from './simulation.ts';

const refusalOf = (request) =>
  request.then(
    () => null,
    ({ fault }) => fault,
  );
const seedsOf = ({ view }) => view.entrants.filter(({ seed }) => seed).map(({ name }) => name);

describe('signing up', () => {
  test('can be repeated, but a name is taken once, whatever its case or width', async () => {
    const sim = await EventSimulation.open(1);
    await sim.act(1, { type: 'signUp', name: 'Player 1' });
    expect(await refusalOf(sim.act(2, { type: 'signUp', name: 'ｐｌａｙｅｒ1' }))).toBe('nameTaken');
    expect(sim.shown.entrants).toMatchObject([{ id: 1, name: 'Player 1', claimed: true, checkedIn: true }]);
  });

  test("takes a name from the desk's list, also after the start", async () => {
    const sim = await EventSimulation.open(0, { openSignUp: false });
    await sim.rule({ type: 'addNames', text: 'Ann\nBo\nCy' });
    await sim.rule({ type: 'addNames', text: 'ann\nDi' });
    expect(await refusalOf(sim.act(1, { type: 'signUp', name: 'Eve' }))).toBe('notListed');
    await sim.act(1, { type: 'signUp', name: 'ann' });
    await sim.rule({ type: 'checkIn', entrants: [2], checkedIn: true });
    await sim.rule({ type: 'start' });
    await sim.act(2, { type: 'signUp', name: 'Bo' });
    await sim.confirm('F1-1');
    expect(sim.view.entrants.map(({ name, seed }) => `${name} ${seed}`)).toEqual([
      'Ann 1',
      'Bo 2',
      'Cy null',
      'Di null',
    ]);
    expect(sim.match('F1-1').status).toBe('playing');
  });

  test("frees a name from the desk's list again for a player who took the wrong one", async () => {
    const sim = await EventSimulation.open(0, { openSignUp: false });
    await sim.rule({ type: 'addNames', text: 'Ann\nBo' });
    await sim.act(1, { type: 'signUp', name: 'Ann' });
    await sim.act(1, { type: 'withdraw' });
    await sim.act(1, { type: 'signUp', name: 'Bo' });
    expect(sim.view.entrants).toMatchObject([
      { name: 'Ann', claimed: false, checkedIn: false },
      { name: 'Bo', claimed: true, checkedIn: true },
    ]);
  });

  test('does not check in while check-in is closed, and the bracket takes only those who are', async () => {
    const sim = await EventSimulation.open(3, { openCheckIn: false, startAt: 2 });
    expect(await refusalOf(sim.act(1, { type: 'checkIn' }))).toBe('checkInClosed');
    expect(await refusalOf(sim.rule({ type: 'start' }))).toBe('tooFew');
    await sim.rule({ type: 'settings', settings: { openCheckIn: true } });
    for (const entrant of [3, 1]) await sim.act(entrant, { type: 'checkIn' });
    await sim.tick();
    expect(seedsOf(sim)).toEqual(['Player 1', 'Player 3']);
    expect(await refusalOf(sim.act(2, { type: 'checkIn' }))).toBe('started');
    expect(await refusalOf(sim.act(4, { type: 'signUp', name: 'Late' }))).toBe('started');
  });

  test('ends at 256, and a list that would pass that adds nobody', async () => {
    const sim = await EventSimulation.open(1);
    const names = (count) => Array.from({ length: count }, (_, n) => `Guest ${n}`).join('\n');
    expect(await refusalOf(sim.rule({ type: 'addNames', text: names(256) }))).toBe('full');
    await sim.rule({ type: 'addNames', text: names(255) });
    expect(await refusalOf(sim.act(2, { type: 'signUp', name: 'One more' }))).toBe('full');
    expect(sim.view.entrants).toHaveLength(256);
  });

  test('is taken back before the start, and after it a withdrawal forfeits', async () => {
    const sim = await EventSimulation.open(3);
    await sim.act(1, { type: 'withdraw' });
    await sim.rule({ type: 'start' });
    await sim.act(2, { type: 'withdraw' });
    expect(sim.view.matches).toMatchObject([{ sides: [2, 3], winner: 3, ending: 'withdrew' }]);
    expect(sim.view.rulings.at(-1)).toMatchObject({ by: 'player', action: { type: 'withdraw', entrant: 2 } });
  });
});

describe('seeds', () => {
  const [one, two, three] = [1, 2, 3].map((number) => playerIdOf(tokenOf(100 + number)));
  async function signedUp(seeding, secrets = [101, 102, 103]) {
    const sim = await EventSimulation.open(0, { seeding });
    for (const [n, name] of ['Ann', 'Bo', 'Cy'].entries()) {
      await sim.act(n + 1, { type: 'signUp', name, secret: tokenOf(secrets[n]) });
      sim.now += 10_000;
    }
    return sim;
  }
  async function seedsAtStart(sim) {
    await sim.tick();
    await sim.rule({ type: 'start' });
    return seedsOf(sim);
  }

  test('by rating put the unrated last', async () => {
    const sim = await signedUp('rating');
    sim.store.known.ratings = [
      { player: two, rating: 1400 },
      { player: three, rating: 1620.4 },
    ];
    expect(await seedsAtStart(sim)).toEqual(['Cy', 'Bo', 'Ann']);
    expect(sim.view.entrants.map(({ rating }) => rating)).toEqual([1620, 1400, null]);
  });

  test("by the qualifier take each player's best run since they signed up", async () => {
    const sim = await signedUp('qualifier');
    sim.store.known.sprints = [
      { player: one, date: sim.now, time: 50_000 },
      { player: two, date: sim.now, time: 45_000 },
      { player: two, date: sim.now, time: 70_000 },
      { player: three, date: sim.now - 15_000, time: 20_000 },
    ];
    expect(await seedsAtStart(sim)).toEqual(['Bo', 'Ann', 'Cy']);
    expect(sim.view.entrants.map(({ qualifier }) => qualifier)).toEqual([45_000, 50_000, null]);
  });

  test('by the qualifier tell apart players who share a machine', async () => {
    const sim = await signedUp('qualifier', [101, 101, 101]);
    sim.store.known.sprints = [60_000, 40_000, 50_000].map((time, n) => {
      return { player: one, date: sim.now - 25_000 + n * 10_000, time };
    });
    expect(await seedsAtStart(sim)).toEqual(['Bo', 'Cy', 'Ann']);
  });

  test('by hand start from the order that the desk saw', async () => {
    const sim = await signedUp('rating');
    sim.store.known.ratings = [{ player: three, rating: 1600 }];
    await sim.tick();
    await sim.rule({ type: 'seed', order: [2] });
    expect(await seedsAtStart(sim)).toEqual(['Bo', 'Cy', 'Ann']);
  });

  test('by chance are drawn once, and stay after a restart', async () => {
    const sim = await EventSimulation.start(20, { seeding: 'random' });
    const { seeds } = sim.state.bracket;
    const inOrder = Array.from({ length: 20 }, (_, n) => n + 1);
    await sim.crash();
    expect(sim.state.bracket.seeds).toEqual(seeds);
    expect(seeds).not.toEqual(inOrder);
    expect(seeds.toSorted((a, b) => a - b)).toEqual(inOrder);
  });
});

describe('a call', () => {
  test('forfeits whoever does not confirm in time, and of two the worse seed', async () => {
    const sim = await EventSimulation.start(4, { noShowSeconds: 10 });
    await sim.act(4, { type: 'confirm', match: 'W1-1' });
    expect(await refusalOf(sim.act(2, { type: 'confirm', match: 'W1-1' }))).toBe('outOfDate');
    await sim.pass(9600);
    expect(sim.matchesThatAre('called')).toHaveLength(2);
    await sim.pass(400);
    expect(sim.view.matches).toMatchObject([
      { winner: 4, ending: 'noShow' },
      { winner: 2, ending: 'bothAbsent' },
      { sides: [4, 2], status: 'called' },
    ]);
  });

  test.each([
    ['the server', (sim) => sim.crash(600_000)],
    [
      'the database',
      async (sim) => {
        sim.store.down = true;
        await sim.pass(20_000);
        sim.store.down = false;
      },
    ],
    ['a sleeping laptop', (sim) => Object.assign(sim, { now: sim.now + 600_000 })],
  ])('gives its whole time again after %s was away', async (_, outage) => {
    const sim = await EventSimulation.start(2, { noShowSeconds: 10 });
    await outage(sim);
    await sim.pass(9000);
    expect(sim.match('F1-1').status).toBe('called');
    await sim.pass(1400);
    expect(sim.match('F1-1').ending).toBe('bothAbsent');
  });

  test('waits for a free machine', async () => {
    const sim = await EventSimulation.start(8, { matchesAtOnce: 2 });
    const called = () => sim.matchesThatAre('called').map(({ id }) => id);
    expect(called()).toEqual(['W1-1', 'W1-2']);
    await sim.win('W1-1', 0);
    expect(called()).toEqual(['W1-2', 'W1-3']);
  });

  test('says how the two have done against each other', async () => {
    const sim = await EventSimulation.start(2, { format: 'double' }, { playsRooms: false });
    await sim.win('W1-1', 1);
    expect(sim.match('F1-1')).toMatchObject({ sides: [2, 1], headToHead: [1, 0] });
  });
});

test('in a round robin, a player is told of the match that they have just played, not of a later walkover', async () => {
  const sim = await EventSimulation.start(4, { format: 'round-robin' }, { playsRooms: false });
  const [first, , last] = sim.state.bracket.matchesOf(1);
  await sim.act(last.sides[1], { type: 'withdraw' });
  await sim.win(first.id, 0);
  expect(sim.viewOf(1).last).toMatchObject({ id: first.id, ending: 'played' });
});

test('a code moves a player to another machine once, and only for a while', async () => {
  const sim = await EventSimulation.start(2);
  const [first] = await sim.seat('F1-1');
  await sim.act(1, { type: 'askForCode' });
  const { code } = sim.viewOf(1).code;
  expect(JSON.stringify([sim.shown, sim.viewOf(2)])).not.toContain(code);
  await sim.act(7, { type: 'move', code: ` ${code.slice(0, 3)}-${code.slice(3).toLowerCase()}` });
  expect(await refusalOf(sim.act(8, { type: 'move', code }))).toBe('badCode');
  expect(await refusalOf(sim.act(1, { type: 'askForCode' }))).toBe('notAllowed');

  const moved = await sim.join('F1-1', 7);
  expect([first.connection.fault, moved.round.seat]).toEqual(['replaced', 0]);
  expect((await sim.join('F1-1', 1)).connection.fault).toBe('full');

  await sim.rule({ type: 'issueCode', entrant: 2 });
  const [issued] = sim.view.codes;
  sim.now += MOVE_CODE_LASTS_MS;
  expect(await refusalOf(sim.act(9, { type: 'move', code: issued.code }))).toBe('badCode');
  expect(sim.view.codes).toEqual([]);
});
