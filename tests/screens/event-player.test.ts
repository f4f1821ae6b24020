import { beforeEach, expect, test } from 'vitest';
import { Attendance, CALL_EVERY_MS } from '../../src/screens/events/player/attendance.ts';
import { keptPlaces } from '../../src/screens/events/player/kept-places.ts';
import { situationOf } from '../../src/screens/events/player/situation.ts';
import { playerIdOf } from '../../src/server/database/players.ts';
import { entrantWith, entriesOfPlayer } from '../../src/server/events/player-actions.ts';
import { EventSimulation } from '../server/events/simulation.ts';
import { newStorage, stubTabStorage as newTab } from '../support/fake-tab.ts';

const newMachine = () => newTab().stubGlobal('localStorage', newStorage());
beforeEach(() => void newMachine());

/** A player's page on a simulated event. It asks for its view only in `poll`. */
function openPage(sim) {
  const page = { calls: 0, watched: true, poll: () => {} };
  page.attendance = new Attendance({
    key: sim.key,
    isWatched: () => page.watched,
    call: () => page.calls++,
    clientFor(token) {
      const view = () => structuredClone(sim.viewOf(entrantWith(sim.state, playerIdOf(token)).id));
      return {
        follow(onView, onError) {
          page.poll = () => Promise.resolve().then(view).then(onView, onError);
          return () => Object.assign(page, { poll: () => {} });
        },
        async act(action) {
          const before = action.type === 'withdraw' && view();
          await sim.event.change((state, now) => entriesOfPlayer(state, playerIdOf(token), action, now));
          return before || view();
        },
      };
    },
  });
  page.situation = async () => {
    await sim.tick();
    await page.poll();
    const { view, leftRoom, place } = page.attendance;
    return view.value ? situationOf(view.value, leftRoom.value) : place.value;
  };
  return page;
}

/** Ann's page, in an event in which entrant 1 is her opponent. */
async function signedUp(settings) {
  const sim = await EventSimulation.open(1, settings, { playsRooms: false });
  const page = openPage(sim);
  await page.attendance.act({ type: 'signUp', name: 'Ann' });
  return { sim, page, attendance: page.attendance };
}

async function playing() {
  const { sim, page, attendance } = await signedUp();
  await sim.rule({ type: 'start' });
  await sim.act(1, { type: 'confirm', match: 'F1-1' });
  await attendance.act({ type: 'confirm', match: 'F1-1' });
  return { sim, page, attendance };
}

test('a player is led from sign-up to their place, and called until they confirm', async () => {
  const { sim, page, attendance } = await signedUp({ openCheckIn: false });
  expect(await page.situation()).toBe('signedUp');
  await sim.rule({ type: 'settings', settings: { openCheckIn: true } });
  expect(await page.situation()).toBe('checkIn');
  await attendance.act({ type: 'checkIn' });
  await sim.act(1, { type: 'checkIn' });
  await sim.rule({ type: 'start' });
  expect([await page.situation(), await page.situation(), page.calls]).toEqual(['called', 'called', 1]);
  await sim.pass(CALL_EVERY_MS);
  expect([await page.situation(), page.calls]).toEqual(['called', 2]);
  await attendance.act({ type: 'confirm', match: 'F1-1' });
  await sim.pass(CALL_EVERY_MS);
  expect([await page.situation(), page.calls, attendance.room.value]).toEqual(['confirmed', 2, null]);
  await sim.act(1, { type: 'confirm', match: 'F1-1' });
  expect([await page.situation(), attendance.room.value]).toEqual(['entering', sim.match('F1-1').watchKey]);
  await sim.report('F1-1', 1);
  expect(await page.situation()).toBe('champion');
});

test('a page that is out of sight rings, and enters the room only once it is looked at', async () => {
  const { sim, page, attendance } = await playing();
  page.watched = false;
  await page.situation();
  expect([attendance.room.value, page.calls]).toEqual([null, 1]);
  page.watched = true;
  await page.poll();
  expect(attendance.room.value).toBe(sim.match('F1-1').watchKey);
});

test('a page follows its match to a new room, but does not take the seat back from another tab', async () => {
  const { sim, page, attendance } = await playing();
  await page.situation();
  const first = attendance.room.value;
  attendance.handleRoomFault('lost');
  await sim.crash();
  await page.situation();
  expect([first === attendance.room.value, attendance.room.value]).toEqual([
    false,
    sim.match('F1-1').watchKey,
  ]);
  attendance.handleRoomFault('replaced');
  expect([await page.situation(), attendance.room.value]).toEqual(['left', null]);
  attendance.returnToRoom();
  expect(attendance.room.value).toBe(sim.match('F1-1').watchKey);
});

test('a new tab finds the place again, and two players can share a browser', async () => {
  const { sim, attendance } = await signedUp();
  newTab();
  const second = openPage(sim);
  expect([await second.situation(), second.attendance.token]).toEqual(['checkedIn', attendance.token]);
  second.attendance.become(null);
  await second.attendance.act({ type: 'signUp', name: 'Bo' });
  expect(keptPlaces(sim.key).map(({ name }) => name)).toEqual(['Bo', 'Ann']);
  await second.attendance.act({ type: 'withdraw' });
  expect([await second.situation(), keptPlaces(sim.key)]).toEqual([
    'none',
    [{ name: 'Ann', token: attendance.token }],
  ]);
});

test('a reload asks the server for no place before a sign-up, and finds one whose answer was lost', async () => {
  const { sim, attendance } = await signedUp();
  attendance.become(null);
  const reloaded = openPage(sim).attendance;
  expect(reloaded.place.value).toBe('none');
  void reloaded.act({ type: 'signUp', name: 'Bo' });
  const again = openPage(sim);
  expect([await again.situation(), again.attendance.view.value.self.name]).toEqual(['checkedIn', 'Bo']);
});

test('a place that has moved to another machine is gone from the first', async () => {
  const { sim, page, attendance } = await signedUp();
  await attendance.act({ type: 'askForCode' });
  newMachine();
  const other = openPage(sim);
  await other.attendance.act({ type: 'move', code: attendance.view.value.code.code });
  expect([await other.situation(), await page.situation()]).toEqual(['checkedIn', 'lost']);
});
