import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { readReplay } from '../../src/game/index.ts';
import { Session } from '../../src/play/session.ts';
import { BookmarkStore } from '../../src/screens/replay/bookmark.ts';
import { ReplaySession } from '../../src/screens/replay/replay-session.ts';
import { SoloSession } from '../../src/screens/solo/solo-session.ts';
import { FakeShell } from '../support/fake-shell.ts';
import { stubTabStorage } from '../support/fake-tab.ts';

function openSprint(shell = new FakeShell()) {
  const session = shell.open(new SoloSession(shell, 'sprint', { seed: 7 }));
  const { countdown } = shell.preferences.current.value.rules;
  return { shell, session, countdown, game: () => session.presenter.seats[0].source.game };
}

async function playSprint() {
  const sprint = openSprint();
  await sprint.shell.compile();
  sprint.shell.wait(sprint.countdown);
  return sprint;
}

describe('a game at this screen', () => {
  test('counts down only once the shaders are compiled', async () => {
    const { shell, session, countdown, game } = openSprint();
    shell.wait(60_000, 1000);
    expect([session.phase.value, shell.sounds]).toEqual(['countdown', []]);
    await shell.compile();
    shell.wait(countdown + 500);
    expect([session.phase.value, game().time, shell.sounds.at(-1)]).toEqual(['playing', 500, 'start']);
  });

  test('stands still in a pause, and in a hidden tab from the start', async () => {
    const shell = new FakeShell();
    shell.hidden = true;
    const { session, countdown, game } = openSprint(shell);
    await shell.compile();
    shell.wait(5000);
    expect(session.phase.value).toBe('paused');
    shell.tap('KeyP');
    expect(session.phase.value).toBe('countdown');
    shell.wait(countdown + 200);
    session.interrupt();
    shell.wait(5000);
    session.resume();
    shell.wait(100);
    expect(game().time).toBe(300);
  });

  test('is the same at any frame rate, because a press plays up to its own time', async () => {
    const logs = [];
    for (const frameMs of [4, 33, 250]) {
      const { shell, session } = await playSprint();
      for (const key of ['ArrowLeft', 'Space', 'ArrowRight', 'Space']) {
        for (const down of [true, false]) {
          shell.wait(250, frameMs);
          shell.time += 3;
          shell.key(key, down);
        }
      }
      session.stop();
      logs.push(readReplay(new TextEncoder().encode(shell.stored[0].replay)).rounds[0].wells[0].log);
    }
    expect(logs[0].length).toBeGreaterThan(4);
    expect(logs).toEqual([logs[0], logs[0], logs[0]]);
  });

  test('Escape on the pause sheet resumes, and in play leaves', async () => {
    const { shell, session } = await playSprint();
    shell.tap('KeyP');
    shell.tap('Escape');
    expect(session.phase.value).toBe('playing');
    expect(shell.go).not.toHaveBeenCalled();
    shell.tap('Escape');
    expect(shell.go).toHaveBeenCalledWith('');
  });

  test('a hard drop in a pause is left to the menus', async () => {
    const { shell, game } = await playSprint();
    shell.tap('KeyP');
    expect([shell.tap('Space'), game().pieces]).toEqual([false, 0]);
  });

  test('restarts at one press, and stores the game that was left', async () => {
    const { shell, session, game } = await playSprint();
    shell.tap('Space');
    shell.tap('KeyR');
    expect([session.phase.value, game().pieces, shell.stored.length]).toEqual(['countdown', 0, 1]);
  });

  test('once it is over, it is stored once and leaves the pause key to the menus', async () => {
    const { shell, session } = await playSprint();
    for (let n = 0; n < 30; n++) {
      shell.wait(300);
      shell.tap('Space');
    }
    expect([session.phase.value, shell.tap('KeyP')]).toEqual(['over', false]);
    session.stop();
    expect(shell.stored).toHaveLength(1);
  });
});

test('a session that has stopped gets no more ticks, and is not told that the stage is ready', async () => {
  const [tick, ready] = [vi.fn(), vi.fn()];
  class Ticking extends Session {
    start() {
      this.every(100, tick);
      this.whenStageReady(ready);
    }
    frame() {}
  }
  const shell = new FakeShell();
  shell.open(new Ticking(shell));
  shell.wait(250);
  shell.session.stop();
  shell.wait(1000);
  await shell.compile();
  expect([tick.mock.calls, ready.mock.calls]).toEqual([[[1100], [1200]], []]);
});

describe('a replay', () => {
  beforeEach(() => void stubTabStorage());

  const open = async (name, address = '#/replay/open') => {
    const shell = new FakeShell();
    const replay = readReplay(readFileSync(`tests/fixtures/replays/${name}.json`));
    const session = shell.open(new ReplaySession(shell, replay, false, new BookmarkStore(replay, address)));
    await shell.compile();
    return { shell, session };
  };

  test('plays at its speed, pauses at Space, and goes on without the focus', async () => {
    const { shell, session } = await open('sprint-v1');
    shell.wait(100);
    shell.tap('BracketRight');
    session.interrupt();
    shell.wait(100);
    shell.tap('Space');
    shell.wait(100);
    expect([session.phase.value, session.time.value]).toEqual(['paused', 300]);
  });

  test('that was left waits at the same moment and seat, while another, or a link to it, starts from the beginning', async () => {
    const first = await open('versus-v1');
    first.session.follow(2);
    first.shell.wait(4000);
    first.session.stop();
    const { session } = await open('versus-v1');
    expect([session.phase.value, session.seat.value, session.game.time]).toEqual(['paused', 2, 4000]);
    for (const other of [await open('sprint-v1'), await open('versus-v1', '#/replay?entry=1')])
      expect([other.session.phase.value, other.session.time.value]).toEqual(['playing', 0]);
  });

  test('of two shows the followed well large on an upright phone, and both in their order on a wide screen', async () => {
    const { shell, session } = await open('versus-v1');
    const { names, rounds } = session.replay;
    const duel = {
      ...session.replay,
      names: names.slice(0, 2),
      rounds: [{ ...rounds[0], wells: rounds[0].wells.slice(0, 2) }],
    };
    const viewer = shell.open(new ReplaySession(shell, duel, false));
    viewer.follow(1);
    const boxesIn = (width, height) => {
      viewer.presenter.area.value = { x: 0, y: 0, width, height };
      return viewer.presenter.placed.value.map(({ id, box }) => `${id} ${box.size}`);
    };
    for (const height of [700, 300]) expect(boxesIn(390, height)).toEqual(['1 full', '0 small']);
    expect(boxesIn(1280, 600)).toEqual(['0 full', '1 full']);
  });

  test('shows the places at the end of a match, and starts over at Space', async () => {
    const { shell, session } = await open('versus-v1');
    const places = () => session.presenter.seats.map(({ panel }) => panel.place.value);
    session.speed.value = 8;
    for (let n = 0; n < 10_000 && session.live; n++) shell.wait(250, 250);
    expect(session.phase.value).toBe('over');
    expect(places()).toContain(1);
    shell.tap('Space');
    expect([session.phase.value, session.time.value, places().some(Boolean)]).toEqual(['playing', 0, false]);
  });
});
