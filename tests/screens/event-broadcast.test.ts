import { signal } from '@preact/signals';
import { describe, expect, test, vi } from 'vitest';
import { readReplay } from '../../src/game/index.ts';
import { EventError } from '../../src/net/events/index.ts';
import { IDS_PER_ROUND } from '../../src/scene/index.ts';
import { Labels } from '../../src/screens/events/labels.ts';
import { EventSession } from '../../src/screens/watch/event/event-session.ts';
import { matchPoints, playsForTitle, stakesOf } from '../../src/screens/watch/event/interest.ts';
import { BREAK_MS, MatchDirector } from '../../src/screens/watch/event/match-director.ts';
import { bestMoments } from '../../src/screens/watch/event/moments.ts';
import { readEventOptions } from '../../src/screens/watch/event/options.ts';
import { EventSimulation } from '../server/events/simulation.ts';
import { attackRules, prepareAttack, press, topOut } from '../server/simulation.ts';
import { FakeShell } from '../support/fake-shell.ts';

describe('the director of an event', () => {
  const match = (id, interest, moment = 'playing') => ({ id, interest, moment });
  function directing(places) {
    const director = new MatchDirector(places, 20_000);
    return (now, candidates, pinned = []) => {
      director.update(candidates, pinned, now);
      return director.onAir.map(({ id }) => id).join('');
    };
  }

  test('opens on the most gripping match, and leaves a running round only for a far better one', () => {
    const shown = directing(1);
    expect(shown(0, [match('a', 1), match('b', 2)])).toBe('b');
    expect(shown(19_000, [match('a', 9), match('b', 2)])).toBe('b');
    expect(shown(21_000, [match('a', 3), match('b', 2)])).toBe('b');
    expect(shown(22_000, [match('a', 9), match('b', 2, 'ending')])).toBe('b');
    expect(shown(23_000, [match('a', 3), match('b', 2, 'starting')])).toBe('a');
  });

  test('shows the bracket after a match, unless the desk has pinned another', () => {
    const shown = directing(1);
    shown(0, [match('a', 2), match('b', 1)]);
    expect([1000, 999 + BREAK_MS, 1000 + BREAK_MS].map((now) => shown(now, [match('b', 1)]))).toEqual([
      '',
      '',
      'b',
    ]);
    expect(shown(9000, [match('c', 0)], ['c'])).toBe('c');
  });

  test('cuts to a pin at once and stays, and shows two pins side by side', () => {
    const shown = directing(1);
    const all = [match('a', 9), match('b', 1), match('c', 2)];
    expect([shown(0, all), shown(1, all, ['b']), shown(99_000, all, ['b', 'over'])]).toEqual(['a', 'b', 'b']);
    expect([shown(99_001, all, ['b', 'c']), shown(99_002, all, ['c'])]).toEqual(['bc', 'c']);
  });

  test('with two places, replaces one match and leaves the other on its side', () => {
    const shown = directing(2);
    const all = [match('a', 3), match('b', 2), match('c', 1)];
    expect([shown(0, all), shown(1, all, ['c'])]).toEqual(['ab', 'ac']);
  });
});

test('match point needs the lead of two where the event asks for it', () => {
  expect(matchPoints(3, false, [2, 1])).toEqual([true, false]);
  expect(matchPoints(3, false, [2, 2])).toEqual([true, true]);
  expect(matchPoints(3, true, [2, 2])).toEqual([false, false]);
  expect(matchPoints(3, true, [3, 4])).toEqual([false, true]);
});

test('an upset at match point has more at stake, and only the unbeaten finalist plays for the title', async () => {
  const sim = await EventSimulation.start(4, { format: 'double', firstTo: 2 }, { playsRooms: false });
  const labels = new Labels(sim.view);
  const stakes = [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ].map((wins) => stakesOf(sim.match('W1-1'), labels, wins));
  expect(stakes).toEqual([...new Set(stakes)].sort((a, b) => a - b));
  expect([0, 1].map((side) => playsForTitle(sim.match('F1-1'), side, labels))).toEqual([true, false]);
});

test('the best moments are the largest spikes that have a replay, one from each match', () => {
  const round = (rows, replay = { id: 'x', round: 0 }) => ({ spike: { side: 0, rows, at: 0 }, replay });
  const matches = [
    { id: 'a', rounds: [round(9), round(12)] },
    { id: 'b', rounds: [round(20, null), { spike: null, replay: null }] },
    { id: 'c', rounds: [round(4)] },
  ];
  expect(bestMoments(matches).map(({ match, spike }) => `${match.id}${spike.rows}`)).toEqual(['a12', 'c4']);
});

test('a bad option is named, and keeps its default', () => {
  const { errors, ...options } = readEventOptions(new URLSearchParams('matches=3&show=next&hide=chance'));
  expect(options).toMatchObject({ matches: 1, show: 'next', hide: ['chance'] });
  expect(errors.map((error) => error())).toEqual([expect.stringContaining('matches')]);
});

/** Puts a broadcast on the simulation's clock. `cuts` lists what has been on air. */
function broadcast(sim, query = '') {
  const shell = Object.assign(new FakeShell(), { clearOverlay: vi.fn(), soundState: signal('locked') });
  shell.stage.rig = { still: true };
  shell.stage.overlay = false;
  shell.time = sim.now;
  const air = { shell, cuts: [], down: false };
  let follower = null;
  const server = {
    url: '',
    dial: sim.dial,
    event: {
      follow(onView, onError) {
        follower = { onView, onError };
        return () => {};
      },
    },
    fetchReplay: async (id) => readReplay(await sim.store.replay(id)),
  };
  const session = shell.open(new EventSession(shell, server, readEventOptions(new URLSearchParams(query))));
  const { tick } = sim;
  sim.tick = async () => {
    await tick.call(sim);
    if (air.down) follower.onError(new EventError('unreachable'));
    else follower.onView(sim.shown);
    shell.wait(sim.now - shell.time, 100);
    const shown = session.matches.onAir.value.map(({ match }) => match.id).join(' ') || session.segment.value;
    if (shown !== air.cuts.at(-1)) air.cuts.push(shown);
  };
  return Object.assign(air, { session, until: (cut) => sim.until(() => air.cuts.at(-1) === cut) });
}

describe('the broadcast of an event', () => {
  test('runs from sign-up through matches, the bracket and a best moment to the podium', async () => {
    const sim = await EventSimulation.open(3, { rules: attackRules(2) });
    const air = broadcast(sim);
    await air.until('signup');
    await sim.rule({ type: 'start' });
    const [winner, loser] = await sim.seat('W1-2');
    prepareAttack(winner.round.own);
    press(winner.round.own, 'hard');
    await sim.pass(500);
    const [{ chance }] = air.session.matches.onAir.value;
    expect(chance.value).toBeGreaterThan(50);
    await sim.lose(loser);
    await air.until('moment');
    const { tapes } = air.session.intermission.moment.value;
    await air.until('bracket');
    expect([chance.value, tapes[0].game.stats.attack]).toEqual([100, 2]);

    await sim.lose((await sim.seat('F1-1'))[0]);
    await air.until('podium');
    expect(air.cuts.join(', ')).toMatch(/signup, bracket, W1-2, bracket, moment, bracket, F1-1, podium$/);
    expect(air.shell.stage.show).toHaveBeenLastCalledWith(air.session.podium.value);

    await sim.rule({ type: 'replay', match: 'F1-1', scope: 'match' });
    await air.until('bracket');
    expect(air.session.podium.value).toBeNull();
  });

  test('gives two matches wells of their own, follows the pin, and keeps to four sockets', async () => {
    const sim = await EventSimulation.start(16);
    const air = broadcast(sim, 'matches=2');
    for (const { id } of sim.matchesThatAre('called')) await sim.seat(id);
    const onAir = () => air.session.matches.onAir.value;
    const firstIds = () => onAir().map(({ room }) => room.presenter.firstId);
    expect(firstIds().toSorted()).toEqual([0, IDS_PER_ROUND]);
    await sim.rule({ type: 'pin', matches: ['W1-8'] });
    await sim.until(() => onAir().some(({ match }) => match.id === 'W1-8'), 1500);
    expect(firstIds().toSorted()).toEqual([0, IDS_PER_ROUND]);
    const watched = [...sim.rooms.values()].filter(({ feed }) => feed.spectators.size > 0);
    expect(watched.length).toBeLessThanOrEqual(4);
  });

  test('leaves a match that a crash has ended, and returns to it in its new room', async () => {
    const sim = await EventSimulation.start(2, { finalFirstTo: 2 });
    const air = broadcast(sim);
    await sim.lose((await sim.seat('F1-1'))[1]);
    await sim.pass(1000);
    air.down = true;
    await sim.crash(3000);
    await air.until('bracket');
    air.down = false;
    await sim.until(() => sim.match('F1-1').watchKey);
    await sim.seat('F1-1');
    await air.until('F1-1');
    expect(air.session.matches.onAir.value[0].room.timeline.round.wins).toEqual([1, 0]);
  });

  test('shows neither a match nor its end before the spectator delay has passed', async () => {
    const sim = await EventSimulation.start(2, { delay: 20 });
    const air = broadcast(sim);
    const [, loser] = await sim.seat('F1-1');
    await sim.pass(4000);
    topOut(loser.round.own);
    await sim.until(() => loser.round.result);
    const endedAt = sim.now;
    expect(air.cuts).not.toContain('F1-1');
    await air.until('F1-1');
    await sim.until(() => air.session.phase.value === 'over');
    expect(sim.now - endedAt).toBeGreaterThan(19_500);
    expect(air.cuts).not.toContain('podium');
    await air.until('podium');
  });

  test('a source of its own opens no room', async () => {
    const sim = await EventSimulation.start(2);
    const air = broadcast(sim, 'show=bracket');
    await sim.lose((await sim.seat('F1-1'))[0]);
    await sim.pass(20_000);
    expect(air.cuts.filter((cut) => cut !== 'waiting')).toEqual(['bracket']);
  });
});
