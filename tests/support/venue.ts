import { createReplay, RULE_SETS, Run, recordRound, writeReplay } from '../../src/game/index.ts';
import { cabinetSettingsOf, defaultKioskSettings } from '../../src/screens/kiosk/data/settings.ts';
import { openVenueData, VenueLink } from '../../src/screens/kiosk/venue/venue-link.ts';
import { stock } from './kiosk.ts';

// Shared by the venue's tests, its benchmark and its screenshots.

let serial = 0;

/** A game as a cabinet posts it, with a score for each mark. */
export function postedGame(mode, replay, marks, name = 'ADA', date = Date.now()) {
  const scoreOf = (mark, seat) => ({ version: 1, id: date + ++serial, date, mode, name, mark, seat });
  const scores = marks.map(scoreOf).filter(({ mark }) => mark !== null);
  return { id: String(++serial).padStart(20, 'c'), mode, replay, scores };
}

export const fileOf = (runs) =>
  writeReplay(
    createReplay(
      runs.map(() => 'You'),
      [recordRound(runs)],
    ),
  );

/** A Marathon of a few hard drops. More drops score more. */
export function marathon(seed, drops = 3, name = 'ADA', changes = {}) {
  const run = new Run({ mode: 'marathon', rules: RULE_SETS.modern, seed, ...changes });
  for (let n = 1; n <= drops; n++) run.apply({ type: 'hard', at: n * 100 });
  return postedGame('marathon', fileOf([run]), [run.game.score], name);
}

/** A cabinet's disk, which outlasts its page. */
export class MemoryVenueStore {
  stored;
  readonly queue = new Map();
  membership = async () => this.stored;
  queuedIds = async () => [...this.queue.keys()];
  queuedGame = async (id) => this.queue.get(id);
  enqueue = async (game) => void this.queue.set(game.id, game);
  dequeue = async (id) => void this.queue.delete(id);
  storeMembership = async (membership) => {
    this.stored = membership;
  };
}

/** The real link of a cabinet that has no screen. It beats only when `link.sync()` is called. */
export async function startCabinet(server, store = new MemoryVenueStore()) {
  const cabinet = {
    store,
    doing: 'menu',
    settings: cabinetSettingsOf(defaultKioskSettings()),
    books: [],
    faults: [],
    erased: new Set(),
    link: null,
    /** Ends a game, and signs it unless it is to stay `open`. */
    play({ mode, replay, scores }, { open = false } = {}) {
      const posting = cabinet.link.post(mode, () => replay, scores);
      if (!open) posting.close();
      return posting;
    },
    names: () => cabinet.link.withShared([]).map(({ name }) => name),
  };
  cabinet.link = new VenueLink(await openVenueData(server, store), {
    status: () => ({ doing: cabinet.doing, credits: 0, settings: { ...cabinet.settings } }),
    books: () => cabinet.books,
    faults: () => cabinet.faults,
    change: (change) => cabinet.doing !== 'playing' && Boolean(Object.assign(cabinet.settings, change)),
    eraseScores: (ids) => [...ids].map((id) => cabinet.erased.add(id)),
    reportRefusal: (detail) => cabinet.faults.unshift({ date: 1, kind: 'refused', detail }),
  });
  return cabinet;
}

export async function pairedCabinet(server, operator, name) {
  const cabinet = await startCabinet(server);
  await cabinet.link.pair((await operator.createCode(name)).code);
  return cabinet;
}

/** Pairs the kiosk on a page without its menus, and starts it again. */
export async function pairPage(page, server, operator, name) {
  const { store } = await pairedCabinet(server, operator, name);
  await stock(page, { membership: [store.stored] }, 'stackglow-venue');
}
