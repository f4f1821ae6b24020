import { expect, onTestFinished, test, vi } from 'vitest';
import { Desk } from '../../src/screens/events/desk/desk.ts';
import { DOUBLE_PRESS_MS } from '../../src/ui/double-click.ts';
import { warn } from '../../src/ui/notices.tsx';
import { EventSimulation } from '../server/events/simulation.ts';

vi.mock('../../src/ui/notices.tsx');

async function openDesk(players) {
  const sim = await EventSimulation.open(players, {}, { playsRooms: false });
  const client = {
    view: sim.view,
    async act(action) {
      await sim.rule(action);
      client.view = sim.view;
      return client.view;
    },
  };
  return { sim, desk: new Desk(client) };
}

test('presses that come faster than their answers each move a player by one seed', async () => {
  const { sim, desk } = await openDesk(4);
  const order = () => sim.view.entrants.map(({ id }) => id);
  await Promise.all([1, 2].map(() => desk.reseed(4, (seed) => seed - 1)));
  expect(order()).toEqual([1, 4, 2, 3]);
  await Promise.all([desk.reseed(1, (seed) => seed - 1), desk.reseed(3, (seed) => seed + 1)]);
  expect(order()).toEqual([1, 4, 2, 3]);
});

test('a double press holds the event once, whether or not the first press has been answered', async () => {
  const { sim, desk } = await openDesk(2);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const press = (type) => desk.press({ type, match: null });
  await desk.act({ type: 'start' });
  await Promise.all([press('hold'), press('hold')]);
  await press('release');
  expect(sim.view.held).toBe(true);
  clock.mockReturnValue(DOUBLE_PRESS_MS);
  await press('release');
  expect(sim.view.rulings.map(({ action }) => action.type)).toEqual(['start', 'hold', 'release']);
  expect(warn).not.toHaveBeenCalled();
});

test('a setting shows at once, and one that is refused is taken back with its cause', async () => {
  const { sim, desk } = await openDesk(2);
  await desk.act({ type: 'start' });
  const changes = [desk.changeSettings({ firstTo: 5 }), desk.changeSettings({ delay: 10 })];
  expect(desk.unsentSettings.value).toEqual({ firstTo: 5, delay: 10 });
  await Promise.all(changes);
  expect(desk.unsentSettings.value).toEqual({});
  expect(sim.view.settings).toMatchObject({ firstTo: 1, delay: 10 });
  expect(warn).toHaveBeenCalledExactlyOnceWith('The event has started already.');
});
