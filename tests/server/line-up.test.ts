import { describe, expect, test } from 'vitest';
import { readReplay, summarize } from '../../src/game/index.ts';
import { standingsOf } from '../../src/server/room/standings.ts';
import { attackRules, checksums, prepareAttack, press, Simulation, topOut } from './simulation.ts';

const secretOf = (n) => String(n).padStart(32, '0');
const idOf = (user) => user.client.player.id;
const refusals = (user) => user.messages('refusal').map(({ refusal }) => refusal);
const namesInRound = (sim) => sim.referee.header.players.map(({ name }) => name);

function roomOf(names, settings) {
  const sim = new Simulation(settings);
  const users = names.map((name, n) => sim.join(name, { secret: secretOf(n + 1) }));
  const sitOut = (user, sittingOut = true, by = user) =>
    sim.ask(by, 'sitOut', { member: idOf(user), sittingOut });
  const agree = (...players) => {
    for (const user of players) sim.ask(user, 'ready');
  };
  return { sim, users, sitOut, agree };
}

describe('sitting out', () => {
  test('a host who sits out referees a rated match, and is dealt no well', () => {
    const { sim, users, sitOut, agree } = roomOf(['Ref', 'Ada', 'Bo'], { firstTo: 2 });
    const [referee, ada, bo] = users;
    sitOut(referee);
    agree(ada, bo);
    expect(namesInRound(sim)).toEqual(['Ada', 'Bo']);
    expect(referee.client.round).toMatchObject({ own: null, header: { rated: true } });
    sim.ask(referee, 'score', { member: idOf(bo), wins: 1 });
    expect(sim.lose(ada)).toMatchObject({ wins: [0, 2], champion: 1 });
    expect(checksums(referee.client.round.wells)).toEqual(checksums(sim.seats));
    expect(sim.database.matches[0].seats.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
    expect(standingsOf(sim.room.openFeed()).players.map(({ sittingOut }) => sittingOut)).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('one player and a referee cannot start, and a member who sits out holds nobody up', () => {
    const { sim, users, sitOut, agree } = roomOf(['Ada', 'Bo', 'Cy']);
    const [ada, bo, cy] = users;
    sitOut(cy);
    sitOut(bo, true, ada);
    sim.ask(ada, 'start');
    sitOut(ada, true, bo);
    expect([refusals(ada), refusals(bo)]).toEqual([['tooFew'], ['hostOnly']]);
    sitOut(bo, false);
    agree(ada);
    sim.ask(cy, 'decline');
    agree(bo);
    expect(namesInRound(sim)).toEqual(['Ada', 'Bo']);
  });

  test('it counts from the next round, and ends a series that has one player left', () => {
    const { sim, users, sitOut } = roomOf(['Ada', 'Bo', 'Cy'], { firstTo: 5 });
    const [ada, bo, cy] = users;
    sim.ask(ada, 'start');
    sitOut(cy);
    expect(sim.lose(ada, bo).wins).toEqual([0, 0, 1]);
    sim.lose(ada);
    expect(namesInRound(sim)).toEqual(['Ada', 'Bo']);
    sitOut(bo);
    expect(ada.client.state).toMatchObject({ phase: 'lobby', round: null });
    expect(ada.client.chat.at(-1).kind).toBe('endedSeries');
  });

  test('a referee watches bots play one series, which does not start again by itself', () => {
    const { sim, users, sitOut } = roomOf(['Ref']);
    sitOut(users[0]);
    sim.ask(users[0], 'addBots', { level: 1, count: 2 });
    expect(sim.room.series.phase).toBe('lobby');
    sim.ask(users[0], 'start');
    expect(namesInRound(sim)).toEqual(['Bot', 'Bot']);
  });
});

describe('the host', () => {
  test('hands the role to a person, and never to a bot', () => {
    const { sim, users } = roomOf(['Ada', 'Bo', 'Cy']);
    const [ada, bo, cy] = users;
    sim.ask(ada, 'addBots', { level: 1, count: 1 });
    sim.ask(ada, 'handOver', { member: ada.client.state.members[3].id });
    sim.ask(bo, 'handOver', { member: idOf(bo) });
    expect(bo.client.state.host).toBe(idOf(ada));
    sim.ask(ada, 'handOver', { member: idOf(cy) });
    sim.join('Di');
    sim.ask(ada, 'start');
    expect([bo.client.state.host, refusals(ada)]).toEqual([idOf(cy), ['hostOnly']]);
  });

  test('is followed by a member who sits out, before any competitor', () => {
    const { sim, users, sitOut } = roomOf(['Ada', 'Bo', 'Cy']);
    const [ada, bo, cy] = users;
    sitOut(cy);
    expect(bo.client.state.host).toBe(idOf(ada));
    sim.ask(ada, 'leave');
    expect(bo.client.state.host).toBe(idOf(cy));
  });

  test('sets a size, which counts players only', () => {
    const { sim, users, sitOut } = roomOf(['Ref', 'Ada']);
    const [referee] = users;
    sim.ask(referee, 'size', { size: 2 });
    expect([sim.room.listing.freeSeats, sim.join('Bo').fault]).toEqual([0, 'full']);
    sitOut(referee);
    expect(sim.join('Bo').fault).toBeNull();
    sitOut(referee, false);
    sim.ask(referee, 'addBots', { level: 1, count: 1 });
    expect(refusals(referee)).toEqual(['full', 'full']);
  });

  test('locks the room against newcomers, but not against a reload or a spectator', () => {
    const { sim, users } = roomOf(['Ada', 'Bo']);
    const [ada, bo] = users;
    sim.ask(ada, 'lock', { locked: true });
    expect([sim.join('Cy').fault, sim.watch().fault, sim.room.listing.freeSeats]).toEqual([
      'locked',
      null,
      0,
    ]);
    bo.reload();
    sim.pass(200);
    expect(bo.client.self.name).toBe('Bo');
    sim.ask(ada, 'lock', { locked: false });
    expect(sim.join('Cy').fault).toBeNull();
  });

  test('removes somebody for good, whatever name they come back with', () => {
    const { sim, users } = roomOf(['Ada', 'Bo', 'Cy']);
    const [ada, bo, cy] = users;
    const script = sim.join('Script');
    for (const user of [bo, script]) sim.ask(ada, 'remove', { member: idOf(user), forGood: true });
    sim.ask(ada, 'remove', { member: idOf(cy) });
    expect([bo.fault, cy.fault]).toEqual(['banned', 'removed']);
    const entries = [['Not Bo', secretOf(2)], ['Script'], ['Cy', secretOf(3)], ['Bo', secretOf(9)]];
    expect(entries.map(([name, secret]) => sim.join(name, { secret }).fault)).toEqual([
      'banned',
      'banned',
      null,
      null,
    ]);
  });
});

describe('a forfeit', () => {
  test.each(['round', 'intermission'])('in the %s gives the series to the other player, unrated', (phase) => {
    const { sim, users, agree } = roomOf(['Ada', 'Bo'], { firstTo: 3 });
    const [ada, bo] = users;
    agree(ada, bo);
    sim.lose(ada);
    sim.lose(ada);
    if (phase === 'round') sim.untilPlaying();
    sim.ask(ada, 'forfeit', { member: idOf(bo) });
    expect(sim.finish()).toMatchObject({ wins: [1, 2], standings: [1, 2], champion: 0, continues: false });
    const [{ seats, rounds }] = sim.database.matches;
    expect(seats).toMatchObject([
      { place: 1, forfeited: false },
      { place: 2, forfeited: true },
    ]);
    expect(rounds.map(({ rated }) => rated)).toEqual([true, true, false]);
  });

  test('ends that well on its own screen, and in every later round of a larger series', () => {
    const { sim, users } = roomOf(['Ada', 'Bo', 'Cy'], { firstTo: 2 });
    const [ada, bo, cy] = users;
    sim.ask(ada, 'start');
    sim.untilPlaying();
    sim.ask(ada, 'forfeit', { member: idOf(cy) });
    expect([cy.own.game.end, cy.fault]).toEqual(['forfeit', null]);
    sim.lose(bo);
    expect(sim.lose(bo)).toMatchObject({ standings: [1, 2, 3], champion: 0 });
    sim.ask(ada, 'start');
    sim.untilPlaying();
    expect(cy.own.game.end).toBeNull();
  });

  test('is refused outside a series and for the last player left, and an abort takes it back', () => {
    const { sim, users } = roomOf(['Ada', 'Bo'], { firstTo: 2 });
    const [ada, bo] = users;
    sim.ask(ada, 'forfeit', { member: idOf(bo) });
    sim.ask(ada, 'start');
    sim.ask(ada, 'forfeit', { member: idOf(bo) });
    sim.ask(ada, 'forfeit', { member: idOf(ada) });
    expect(refusals(ada)).toEqual(['noSeries', 'noSeries']);
    sim.ask(ada, 'abort');
    sim.ask(ada, 'start');
    expect(sim.lose(ada)).toMatchObject({ wins: [0, 1], continues: true });
  });
});

describe('teams', () => {
  const teamsOf = (user) => user.client.state.members.map(({ team }) => team);

  test('members are dealt out evenly, choose their own team, and cannot all be in one', () => {
    const { sim, users } = roomOf(['Ada', 'Bo', 'Cy']);
    const [ada, bo] = users;
    sim.ask(ada, 'settings', { settings: { ...sim.room.settings, teams: 2 } });
    expect(teamsOf(bo)).toEqual([0, 1, 0]);
    sim.ask(bo, 'team', { member: idOf(bo), team: 0 });
    sim.ask(bo, 'team', { member: idOf(ada), team: 1 });
    sim.ask(ada, 'team', { member: idOf(ada), team: 2 });
    sim.ask(ada, 'start');
    expect([refusals(ada), refusals(bo)]).toEqual([['oneTeam'], ['hostOnly']]);
    sim.ask(ada, 'addBots', { level: 1, count: 2 });
    expect(teamsOf(bo)).toEqual([0, 0, 0, 1, 1]);
    sim.ask(ada, 'settings', { settings: { ...sim.room.settings, mode: 'duel' } });
    expect(teamsOf(bo)).toEqual(Array(5).fill(null));
  });

  test('a team has one score, which a latecomer shares, and the stored replay adds up to it', () => {
    const { sim, users } = roomOf(['Ada', 'Bo', 'Cy'], { teams: 2, firstTo: 3 });
    const [ada, bo, cy] = users;
    sim.ask(ada, 'start');
    expect(sim.lose(ada, bo)).toMatchObject({ places: [1, 2, 1], wins: [1, 0, 1] });
    sim.lose(ada, cy);
    const di = sim.join('Di');
    sim.ask(di, 'team', { member: idOf(di), team: 0 });
    expect([refusals(di), di.client.self.team, di.client.self.wins]).toEqual([['inRound'], 1, 1]);
    sim.ask(bo, 'leave');
    expect(sim.room.series.phase, 'only one of the teams that made the score is left').toBe('lobby');
    const [{ seats, replay }] = sim.database.matches;
    expect(seats).toMatchObject([
      { team: 0, place: 2 },
      { team: 1, place: 1 },
      { team: 0, place: 2 },
    ]);
    expect(summarize(readReplay(Buffer.from(replay)))).toMatchObject({ teams: [0, 1, 0], wins: [1, 1, 1] });
  });

  test('a change of team after an abort starts a new series', () => {
    const { sim, users } = roomOf(['Ada', 'Bo', 'Cy'], { teams: 2, firstTo: 3 });
    const [ada, bo, cy] = users;
    sim.ask(ada, 'start');
    sim.lose(bo);
    sim.ask(ada, 'abort');
    sim.ask(cy, 'team', { member: idOf(cy), team: 1 });
    expect(ada.client.state.members.map(({ wins }) => wins)).toEqual([0, 0, 0]);
    expect(summarize(readReplay(Buffer.from(sim.room.series.lastPlayed.writeReplay()))).teams).toEqual([
      0, 1, 0,
    ]);
  });
});

test('a handicap is the host’s to give, scales attacks on every copy of the well, and is not rated', () => {
  const { sim, users, agree } = roomOf(['Ada', 'Bo']);
  const [ada, bo] = users;
  sim.ask(bo, 'handicap', { member: idOf(bo), handicap: 200 });
  expect(refusals(bo)).toEqual(['hostOnly']);
  agree(bo);
  sim.ask(ada, 'handicap', { member: idOf(bo), handicap: 200 });
  expect(bo.client.self).toMatchObject({ handicap: 200, ready: false });
  agree(ada, bo);
  expect(sim.referee.header.rated).toBe(false);
  sim.lose(ada);

  sim.ask(ada, 'settings', { settings: { ...sim.room.settings, rules: attackRules(3) } });
  agree(ada, bo);
  sim.untilPlaying();
  prepareAttack(bo.own);
  press(bo.own, 'hard');
  sim.pass(300);
  expect(ada.own.game.stats.received).toBe(6);
  topOut(ada.own);
  sim.finish();
  expect(checksums(ada.client.round.wells)).toEqual(checksums(sim.seats));
  expect(bo.messages('takeover')).toEqual([]);
  expect(summarize(readReplay(Buffer.from(sim.database.matches[1].replay))).custom).toEqual([
    'rules',
    'handicaps',
  ]);
});
