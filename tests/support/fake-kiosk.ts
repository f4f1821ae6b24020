import { signal } from '@preact/signals';
import { onTestFinished, vi } from 'vitest';
import { Till } from '../../src/screens/kiosk/credits/till.ts';
import { KioskData } from '../../src/screens/kiosk/data/kiosk-data.ts';
import { defaultKioskSettings } from '../../src/screens/kiosk/data/settings.ts';
import { Kiosk } from '../../src/screens/kiosk/kiosk.ts';
import { openVenueData } from '../../src/screens/kiosk/venue/venue-link.ts';
import { FakeShell } from './fake-shell.ts';
import { MemoryVenueStore } from './venue.ts';

// These need a page.
vi.mock('../../src/play/session-view.tsx', () => ({}));
vi.mock('../../src/screens/jump/jump-play.tsx', () => ({}));
vi.mock('../../src/screens/kiosk/block-exits.ts', () => ({ blockExits() {}, enterFullscreen() {} }));
vi.mock('../../src/screens/kiosk/wake-lock.ts', () => ({ stayAwake() {} }));
vi.mock('../../src/screens/online/room-session.ts', () => ({ RoomSession: class {} }));
vi.mock('../../src/shell/router.ts', () => ({}));
vi.mock('../../src/ui/navigation.ts', async (original) => ({ ...(await original()), navigateByPad() {} }));
vi.mock('../../src/play/planner.ts', () => ({ pagePlanner: () => new Promise(() => {}) }));

/** What a till's store has written. A second till that opens it is a cabinet after a power cut. */
export function tillDisk(state = { credits: 0, game: null, faults: [] }, books = []) {
  const rows = new Map(books.map((row) => [`${row.day} ${row.mode}`, row]));
  const listeners = new Set<() => void>();
  return {
    watch: (listener) => listeners.add(listener) && (() => listeners.delete(listener)),
    /** Tells those who watch that another tab has written. */
    announce: () => Promise.all([...listeners].map((listener) => listener())),
    read: async () => ({ state, books: [...rows.values()] }),
    async write(written, changed) {
      state = written;
      for (const row of changed) rows.set(`${row.day} ${row.mode}`, row);
    },
  };
}

/** The whole kiosk on a fake shell, in its attract loop. */
export async function openKiosk(
  settings = {},
  { disk = tillDisk(), link = {}, venueDisk = new MemoryVenueStore() } = {},
) {
  const shell = Object.assign(new FakeShell(), { pads: { count: 0 } });
  shell.preferences.draft = signal(null);
  vi.spyOn(performance, 'now').mockImplementation(shell.now);
  const globals = { addEventListener() {}, navigator: {}, innerWidth: 1920, innerHeight: 1080 };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const data = await KioskData.open({
    settings: () => ({ ...defaultKioskSettings(), ...settings }),
    scores: () => [],
    changeScores() {},
    storeSettings() {},
    watch: () => () => {},
  });
  const till = await Till.open(disk);
  const pictures = { logo: signal(), nextSlide() {} };
  const venue = await openVenueData('http://127.0.0.1/', venueDisk);
  const kiosk = shell.open(new Kiosk(shell, { data, till, pictures, venue }, link));
  onTestFinished(() => {
    kiosk.stop();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });

  /** Presses these keys, slowly enough that none is a bounce. */
  const press = (keys) => {
    for (const key of keys.split(' ')) {
      shell.wait(100, 100);
      shell.tap(key);
    }
  };
  return {
    kiosk,
    shell,
    till,
    data,
    disk,
    press,
    step: () => kiosk.shown.value.step.constructor.name,
    /** The game of the well at this screen. */
    game: () => kiosk.shown.value.step.game.presenter.seats[0].source.game,
    /** Waits for the game that has been chosen to begin. */
    async countDown() {
      for (let n = 0; n < 20; n++) await shell.compile();
      shell.wait(3100, 100);
    },
    topOut() {
      while (kiosk.phase.value === 'playing') press('Space');
      shell.wait(2500, 100);
    },
  };
}
