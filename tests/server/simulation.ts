import { planMove, searchRequestFor } from '../../src/bot/index.ts';
import { apply, checksum, cloneGame, createRandom, RULE_SETS, randomBelow } from '../../src/game/index.ts';
import { COUNTDOWN, RoomClient, readFromServer, standardSettings } from '../../src/net/index.ts';
import { Room } from '../../src/server/room/room.ts';
import { envOf, FakeDatabase } from './env.ts';

const ROOM_TICK = 50;

/** One direction of a socket: late and uneven, but in order. */
class Pipe {
  queue = [];
  constructor(private readonly user) {}

  push(deliver) {
    const { sim, delay, jitter } = this.user;
    this.queue.push({ at: sim.now + delay + (jitter ? randomBelow(sim.random, jitter + 1) : 0), deliver });
  }

  flush() {
    const { sim, stalledUntil } = this.user;
    while (sim.now >= stalledUntil && this.queue[0]?.at <= sim.now) this.queue.shift().deliver();
  }
}

/** A real client behind a simulated network, with a clock of its own. */
class User {
  delay = 0;
  jitter = 0;
  /** The network holds everything back until then. */
  stalledUntil = 0;
  offlineUntil = 0;
  /** A hidden tab still hears, but does not play. */
  hiddenUntil = 0;
  /** Plays the own well up to a time. */
  drive = (own, time) => own.advance(time);
  /** Every JSON message that it has been sent. */
  heard = [];
  socket = null;
  sockets = [];

  constructor(
    readonly sim,
    entry,
    options,
  ) {
    Object.assign(this, options);
    this.skew = randomBelow(sim.random, 1_000_000);
    this.open(entry);
  }

  open(entry) {
    this.client = new RoomClient(entry, { dial: this.dial, now: () => this.sim.now + this.skew });
  }

  get own() {
    return this.client.round.own;
  }

  get fault() {
    return this.client.connection.fault;
  }

  messages(type) {
    return this.heard.filter((message) => message.type === type);
  }

  dial = (entry, listener) => {
    const { room } = this.sim;
    const [up, down] = [new Pipe(this), new Pipe(this)];
    const handleMessage = (bytes) => {
      const message = readFromServer(bytes);
      if (message.type !== 'relay' && message.type !== 'pong') this.heard.push(message);
      listener.handleMessage(bytes);
    };
    const socket = { up, down, listener, open: this.sim.now >= this.offlineUntil };
    socket.peer = {
      send: (bytes) => socket.open && down.push(() => handleMessage(bytes)),
      close: (fault) => socket.open && down.push(() => listener.closed(fault)),
    };
    this.socket = socket;
    this.sockets = [...this.sockets.filter((old) => old.up.queue.length > 0), socket];
    if (socket.open) up.push(() => room.enter(socket.peer, entry));
    else down.push(() => listener.closed(null));
    return {
      send: (bytes) => socket.open && up.push(() => room.receive(socket.peer, bytes)),
      close: () => socket.open && up.push(() => room.lose(socket.peer)),
    };
  };

  /** Loses whatever is on its way. In a silent cut neither end is told. */
  cut(duration, { silent = false } = {}) {
    const { socket } = this;
    this.offlineUntil = this.sim.now + duration;
    if (!socket.open) return;
    socket.open = false;
    socket.up.queue.length = socket.down.queue.length = 0;
    if (silent) return;
    this.sim.room.lose(socket.peer);
    socket.listener.closed(null);
  }

  /** A new page, which knows nothing but the seat's token. */
  reload() {
    const { code, token } = this.client.player;
    this.cut(0);
    this.open({ type: 'join', code, token, name: 'Reloaded' });
    this.client.update();
  }

  sendBytes(bytes) {
    this.sim.room.receive(this.socket.peer, bytes);
  }

  step() {
    const { client, sim } = this;
    for (const { down } of this.sockets) down.flush();
    client.update();
    const { round } = client;
    const time = round?.timeAt(sim.now + this.skew);
    if (sim.now >= this.hiddenUntil && round?.own && !round.result && time >= 0) {
      this.drive(round.own, time);
      client.sync();
    }
    for (const { events } of round?.wells ?? []) events.length = 0;
    for (const { up } of this.sockets) up.flush();
  }
}

/** A room and its clients on a fake clock. */
export class Simulation {
  now = 0;
  users = [];
  botsLeft = 100;
  database = new FakeDatabase(this);

  constructor({ seed = 1, step = 10, mode = 'versus', makeRoom, ...settings } = {}) {
    this.step = step;
    this.random = createRandom(seed);
    const chosen = { ...standardSettings(mode, true), ...settings };
    this.room = makeRoom?.(envOf(this)) ?? new Room('CODE2', 'watch-key', chosen, envOf(this));
  }

  get referee() {
    return this.room.series.referee;
  }

  /** The server's own copies. */
  get seats() {
    return this.referee.round.seats;
  }

  /** Every command that the server has played, by seat. */
  get logs() {
    return this.referee.relayLog.record().wells.map(({ log }) => log);
  }

  enter(entry, options = {}) {
    const user = new User(this, entry, options);
    this.users.push(user);
    this.until(() => user.client.state || user.fault);
    return user;
  }

  join(name, options = {}) {
    return this.enter(
      { type: 'join', code: 'CODE2', name, level: options.level, secret: options.secret },
      options,
    );
  }

  watch(options) {
    return this.enter({ type: 'watch', key: 'watch-key' }, options);
  }

  /** Seats players, and plays up to just after "go". */
  start(count, options) {
    const users = Array.from({ length: count }, (_, n) => this.join(`Player ${n + 1}`, options));
    users[0].client.request({ type: 'start' });
    this.until(() => this.room.series.phase === 'round');
    this.pass(COUNTDOWN + 100);
    return users;
  }

  /** Sends a request, and waits for its effects to reach everyone. */
  ask(user, type, more = {}) {
    user.client.request({ type, ...more });
    this.pass(200);
  }

  /** Until the running round, or else the next one, is past "go". */
  untilPlaying() {
    this.until(() => this.room.series.phase === 'round' && this.now >= this.referee.header.startsAt + 100);
  }

  /** Plays a round in which these users top out, one after another. Returns its result. */
  lose(...losers) {
    this.untilPlaying();
    for (const loser of losers) {
      topOut(loser.own);
      this.pass(100);
    }
    return this.finish();
  }

  pass(duration) {
    for (const end = this.now + duration; this.now < end; ) {
      this.now += this.step;
      for (const user of this.users) user.step();
      this.database.answerDue();
      if (this.now % ROOM_TICK === 0) this.room.tick();
    }
  }

  until(condition, limit = 600_000) {
    for (const end = this.now + limit; !condition(); this.pass(this.step)) {
      if (this.now > end) throw new Error(`After ${limit} ms it is still not so that ${condition}`);
    }
  }

  /** Until every client that is still in the room has the result of the present round. */
  finish() {
    const { referee } = this;
    this.until(() => referee.result);
    const staying = () => this.users.filter(({ client }) => client.connection.status !== 'closed');
    const id = referee.header.id;
    this.until(
      () => staying().every(({ client }) => client.round?.header.id === id && client.round.result),
      60_000,
    );
    return referee.result;
  }
}

export const checksums = (wells) => wells.map(({ game }) => checksum(game));

export function press(own, ...moves) {
  for (const type of moves) own.apply({ type, at: own.game.time, repeat: false });
}

export function topOut(own) {
  while (!own.game.end) press(own, 'hard');
}

/** Rules under which a single line sends `rows`, so that a test gets its attacks soon. */
export function attackRules(rows, base = RULE_SETS.modern) {
  return {
    ...base,
    attack: { clears: [0, rows], spins: [0, rows], minis: [0, rows], combos: [0], backToBack: 0, perfect: 0 },
  };
}

/** Stacks until the next hard drop would send an attack that `fits`. */
export function prepareAttack(own, fits = (rows) => rows > 0) {
  for (let pieces = 0; pieces < 100; pieces++) {
    press(own, ...planMove(searchRequestFor(own.game, 3)).moves.slice(0, -1));
    const events = apply(cloneGame(own.game), { type: 'hard', at: own.game.time, repeat: false });
    if (events.some((event) => event.type === 'lock' && fits(event.attack))) return;
    press(own, 'hard');
  }
  throw new Error('No attack came up');
}
