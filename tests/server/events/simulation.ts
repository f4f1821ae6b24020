import { createRandom, RULE_SETS } from '../../../src/game/index.ts';
import { applyChange, EventError, eventSettings } from '../../../src/net/events/index.ts';
import { COUNTDOWN, RoomClient } from '../../../src/net/index.ts';
import { playerIdOf } from '../../../src/server/database/players.ts';
import { entriesOfDesk } from '../../../src/server/events/desk-actions.ts';
import { EVENT_TICK_MS, EventHost } from '../../../src/server/events/event-host.ts';
import { MatchReservation } from '../../../src/server/events/match-reservation.ts';
import { entriesOfPlayer } from '../../../src/server/events/player-actions.ts';
import { playerViewOf } from '../../../src/server/events/views.ts';
import { Refusal } from '../../../src/server/refusal.ts';
import { envOf, settled } from '../env.ts';
import { topOut } from '../simulation.ts';

/** An `EventStore` in memory. Its logs are text, so that no process keeps an object of another's. */
class MemoryStore {
  events = new Map();
  replays = new Map();
  known = { ratings: [], sprints: [] };
  down = false;

  async create(key, desk, first) {
    this.events.set(key, { desk, log: [JSON.stringify(first)] });
  }

  async read(key, known) {
    const { desk, log } = this.eventOf(key);
    return { desk, entries: log.slice(known).map((text) => JSON.parse(text)) };
  }

  async append(key, entries, { replay }) {
    const { log } = this.eventOf(key);
    if (log.length !== entries[0].number - 1) return false;
    log.push(...entries.map((entry) => JSON.stringify(entry)));
    if (replay) this.replays.set(replay.id, Buffer.from(replay.file));
    return true;
  }

  saveListing = async (listing) => Object.assign(this.eventOf(listing.key), { listing });
  runningKeys = async () => [...this.events.keys()];
  replay = async (id) => this.replays.get(id);
  marks = async () => this.known;
  headToHead = async () => [0, 0];

  private eventOf(key) {
    if (this.down) throw new Refusal('storage');
    if (!this.events.has(key)) throw new EventError('noEvent');
    return this.events.get(key);
  }
}

export const tokenOf = (number) => number.toString(16).padStart(32, '0');

/** One event on a fake clock, with the real runner, log and rooms. `processes` of them share one store. */
export class EventSimulation {
  now = 1_000_000;
  store = new MemoryStore();
  random = createRandom(1);
  rooms = new Map();
  clients = [];
  listeners = [];
  /** Without it a match gets no real room, and `report` stands in for its rounds. */
  playsRooms = true;

  static async open(players, settings = {}, { processes = 1, playsRooms = true } = {}) {
    const sim = Object.assign(new EventSimulation(), { playsRooms });
    sim.hosts = Array.from({ length: processes }, () => sim.newHost());
    const chosen = eventSettings({ firstTo: 1, finalFirstTo: 1, rules: RULE_SETS.modern, ...settings });
    Object.assign(sim, await sim.hosts[0].create(chosen));
    sim.event = await sim.hosts[0].find(sim.key);
    for (let id = 1; id <= players; id++) await sim.act(id, { type: 'signUp', name: `Player ${id}` });
    return sim;
  }

  /** An event that has started, and has called its first matches. */
  static async start(...options) {
    const sim = await EventSimulation.open(...options);
    await sim.rule({ type: 'start' });
    return sim;
  }

  newHost() {
    const { rooms } = this;
    const host = new EventHost({
      store: this.store,
      date: () => this.now,
      canRunEvents: () => true,
      rooms: {
        spare: () => 1000,
        open: async (order) => {
          if (rooms.has(order.room)) throw new Error('A room was opened twice');
          if (!this.playsRooms) return void rooms.set(order.room, null);
          const reservation = await MatchReservation.of(await host.find(order.event), order);
          rooms.set(order.room, reservation.makeRoom(envOf(this)));
        },
        running: async () => new Set([...rooms.keys()].filter((id) => rooms.get(id)?.stage !== 'ended')),
        listingLagMs: 0,
      },
    });
    return host;
  }

  /** Everything in memory is lost, and the server is back after `downtime`. */
  async crash(downtime = 0) {
    this.rooms.clear();
    for (const client of this.clients.splice(0)) client.connection.close('lost');
    for (const listener of this.listeners.splice(0)) listener.closed(null);
    this.now += downtime;
    this.hosts = this.hosts.map(() => this.newHost());
    this.event = await this.hosts[0].find(this.key);
    await this.tick();
  }

  get state() {
    return this.event.live;
  }

  /** What the desk sees. */
  get view() {
    return JSON.parse(this.event.deskAnswer(''));
  }

  /** What the public sees, as a page has put it together from the changes. */
  get shown() {
    this.page = applyChange(
      this.page ?? null,
      JSON.parse(this.event.publicAnswer(this.page?.revision ?? '')),
    );
    return this.page;
  }

  viewOf(entrant) {
    return playerViewOf(this.key, this.state, this.state.entrants.get(entrant), this.now);
  }

  match(id) {
    return this.state.bracket.match(id);
  }

  matchesThatAre(status) {
    return this.state.bracket.matches.filter((match) => match.status === status);
  }

  act(number, action) {
    return this.event.change((state, now) =>
      entriesOfPlayer(state, playerIdOf(tokenOf(number)), action, now),
    );
  }

  /** Returns the id under which a ruling is on record. */
  async rule(action) {
    await this.event.change((state, now) => entriesOfDesk(state, action, now));
    const id = this.state.log.length;
    await this.tick();
    return id;
  }

  async confirm(id) {
    for (const entrant of this.match(id).sides) await this.act(entrant, { type: 'confirm', match: id });
    await this.tick();
  }

  /** Logs a round as a room would, without playing it. */
  async report(id, winner) {
    const pairing = { match: id, sides: this.match(id).sides };
    const round = { winner, duration: 1000, spike: null, replay: null };
    const { attempt } = this.state.bracket.sheetOf(pairing);
    await this.event.change(() => [{ type: 'round', ...pairing, attempt, round }]);
  }

  /** Decides a called match for one side. */
  async win(id, side) {
    await this.confirm(id);
    while (this.match(id).winner === null) await this.report(id, side);
    await this.tick();
  }

  async tick() {
    this.now += EVENT_TICK_MS;
    await Promise.all(this.hosts.map((host) => host.tick()));
    await this.event.sync().catch(() => {});
  }

  async pass(duration) {
    for (const end = this.now + duration; this.now < end; ) {
      await this.tick();
      for (const client of this.clients) {
        client.update();
        const time = client.round?.timeAt(this.now) ?? -1;
        if (time >= 0 && !client.round.result) client.round.own?.advance(time);
        client.sync();
      }
      await settled();
      for (const [id, room] of this.rooms) {
        room?.tick();
        if (!room?.done) continue;
        room.close('closed');
        this.rooms.delete(id);
      }
      await settled();
    }
  }

  async until(condition, limit = 60_000) {
    for (const end = this.now + limit; !condition(); await this.pass(EVENT_TICK_MS)) {
      if (this.now > end) throw new Error(`After ${limit} ms it is still not so that ${condition}`);
    }
  }

  /** A network without delay. */
  dial = (entry, listener) => {
    const room = this.rooms.get(entry.code ?? entry.key);
    this.listeners.push(listener);
    const peer = {
      send: (bytes) => queueMicrotask(() => listener.handleMessage(bytes)),
      close: (fault) => queueMicrotask(() => listener.closed(fault)),
    };
    queueMicrotask(() => (room ? room.enter(peer, entry) : listener.closed('noRoom')));
    return { send: (bytes) => room?.receive(peer, bytes), close: () => room?.lose(peer) };
  };

  /** Connects a real client to a room. */
  async enter(entry) {
    const client = new RoomClient(entry, { dial: this.dial, now: () => this.now });
    this.clients.push(client);
    client.update();
    await settled();
    return client;
  }

  join(id, number) {
    return this.enter({
      type: 'join',
      code: this.match(id).watchKey,
      token: tokenOf(number),
      name: 'Anyone',
    });
  }

  /** Takes both players of a match to its room, and waits for "go". */
  async seat(id) {
    if (this.match(id).status === 'called') await this.confirm(id);
    await this.until(() => this.rooms.get(this.match(id).watchKey)?.stage === 'running');
    const clients = [];
    for (const entrant of this.match(id).sides) clients.push(await this.join(id, entrant));
    await this.untilPlaying(clients[0]);
    return clients;
  }

  untilPlaying(client) {
    return this.until(
      () => client.round && !client.round.result && client.round.timeAt(this.now) > 0,
      COUNTDOWN * 4,
    );
  }

  /** This player tops out in the running round, or else in the next. */
  async lose(client) {
    await this.untilPlaying(client);
    topOut(client.round.own);
    await this.until(() => client.round.result);
  }
}
