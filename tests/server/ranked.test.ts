import { expect, test } from 'vitest';
import {
  checksum,
  createRandom,
  RULE_SETS,
  randomBelow,
  readReplay,
  summarize,
} from '../../src/game/index.ts';
import { RankedClient, writeBatch, writeJsonMessage } from '../../src/net/index.ts';
import { Unconfirmed } from '../../src/server/database/store.ts';
import { RankedRoom } from '../../src/server/ranked/ranked-room.ts';
import { RankedRun } from '../../src/server/ranked/ranked-run.ts';
import { Refusal } from '../../src/server/refusal.ts';
import { playLikeAPerson } from '../support/human.ts';
import { envOf, settled } from './env.ts';
import { press, topOut } from './simulation.ts';

const STEP = 10;

/** A ranked room and one real client on a fake clock, with a network between them that is late, uneven and in order. */
class Track {
  now = 0;
  random = createRandom(7);
  runs = [];
  /** The network holds everything back while this answers true. */
  stalled = () => false;
  rankedRoom = new RankedRoom(envOf(this));
  verdicts = [];
  /** All that the client has sent since the last seed. */
  sent = [];
  pipes = [[], []];

  constructor({ delay = 20, jitter = 0 } = {}) {
    const later = (pipe, deliver) =>
      pipe.push({ at: this.now + delay + randomBelow(this.random, jitter + 1), deliver });
    const [up, down] = this.pipes;
    const dial = (entry, listener) => {
      const peer = { send: (bytes) => later(down, () => listener.handleMessage(bytes)), close() {} };
      this.cut = () => listener.closed(null);
      this.sendBytes = (bytes) => later(up, () => this.rankedRoom.receive(peer, bytes));
      later(up, () => this.rankedRoom.enter(peer, entry));
      return {
        send: (bytes) => this.sent.push(bytes) && this.sendBytes(bytes),
        close: () => later(up, () => this.rankedRoom.lose(peer)),
      };
    };
    this.client = new RankedClient(
      { type: 'ranked', name: 'Ada', secret: 'a'.repeat(32) },
      {
        dial,
        now: () => this.now,
        findRun: async (id) =>
          this.lookUpError ?? (this.runs.some((run) => run.id === id) ? { id, ranks: {} } : 'noEntry'),
        onSeed: (run) => Object.assign(this, { run, seededAt: this.now, sent: [] }),
        onVerdict: (_, verdict) =>
          this.verdicts.push(verdict.unconfirmed ? 'unconfirmed' : (verdict.unranked ?? 'verified')),
        onClose: () => {},
      },
    );
  }

  step() {
    this.now += STEP;
    for (const pipe of this.pipes)
      while (!this.stalled(this.now) && pipe[0]?.at <= this.now) pipe.shift().deliver();
    this.client.update();
    if (this.now % 50 === 0) this.rankedRoom.tick();
  }

  async pass(duration) {
    for (const end = this.now + duration; this.now < end; ) {
      this.step();
      if (this.now % 100 === 0) await settled();
    }
  }

  ask(mode) {
    this.run = null;
    this.client.ask(mode, 0);
    for (let n = 0; n < 1000 && !this.run; n++) this.step();
    return this.run;
  }

  /** Plays a person's game, on a clock that runs at `speed`. `during` is given each step's game time. */
  async play(mode, { speed = 1, during = () => {} } = {}) {
    const run = this.ask(mode);
    const log = [...playLikeAPerson(run.game.setup, { pieces: 130 }).log];
    for (let n = 0; !run.game.end && n < 30_000; n++) {
      const time = Math.floor((this.now - this.seededAt) * speed);
      while (log[0]?.at <= time) run.apply(log.shift());
      run.advance(time);
      during(time);
      this.step();
    }
    await this.pass(3000);
    return run;
  }
}

test.each(['sprint', 'marathon', 'blitz'])(
  'an honest %s over a poor network is stored with its replay',
  async (mode) => {
    const track = new Track({ delay: 150, jitter: 300 });
    const { game } = await track.play(mode);
    const { time, score, lines, pieces } = game;
    expect(lines).toBeGreaterThanOrEqual(40);
    expect(game.setup.rules).toEqual(RULE_SETS.modern);
    expect(track.verdicts).toEqual(['verified']);
    expect(track.runs).toMatchObject([{ mode, time, score, lines, pieces, player: { name: 'Ada' } }]);
    const replay = readReplay(new TextEncoder().encode(track.runs[0].replay));
    expect(summarize(replay)).toMatchObject({ mode, time, score });
  },
);

test.each([
  [0.5, 'late'],
  [0.99, 'slowed'],
  [1.05, 'ahead'],
  [0.999, 'verified'],
  [1.001, 'verified'],
])('a sprint on a clock that runs at %d is %s', async (speed, verdict) => {
  const track = new Track();
  await track.play('sprint', { speed });
  expect(track.verdicts).toEqual([verdict]);
  expect(track.runs).toHaveLength(verdict === 'verified' ? 1 : 0);
});

test.each([
  ['7 s in the middle', true, (time) => time > 10_000 && time < 17_000],
  ['9 s in the middle', false, (time) => time > 10_000 && time < 19_000],
  ['3 s in every 4', false, (time) => time % 4000 > 1000],
])('a sprint whose network stalls for %s is ranked: %s', async (_, ranked, stalls) => {
  const track = new Track();
  await track.play('sprint', { during: (time) => Object.assign(track, { stalled: () => stalls(time) }) });
  expect(track.verdicts.map((said) => said === 'verified')).toEqual([ranked]);
});

/**
 * The verdict on a well in which nothing is played and that is left after `length` ms. Gravity is off, so that
 * it lasts. `arrival` gives the server's time at which the batch of a game time arrives.
 */
function verdictOnTiming(length, arrival, every = 100) {
  const ranked = new RankedRun('id', 'marathon', 1, 1, 0);
  const own = new RankedRun('id', 'marathon', 1, 1, 0).run;
  for (const { game } of [own, ranked.run]) game.gravity = false;
  let now = 0;
  for (let number = 0; !ranked.outcome; number++) {
    const until = Math.min(length, number * every);
    const commands = until === length ? [{ type: 'forfeit', at: until }] : [];
    own.advance(until);
    for (const command of commands) own.apply(command);
    for (const at = arrival(until); now < at; ranked.checkLag(now)) now = Math.min(at, now + 250);
    ranked.accept({ epoch: 1, number, until, checksum: checksum(own.game) & 0xffff, commands }, now);
  }
  return ranked.outcome;
}

test.each([45_000, 120_000])(
  'with a stall of 1 to 3 s about once a minute, fewer than 1 in 50 runs of %i ms are refused',
  (length) => {
    const random = createRandom(length);
    const gap = () => -60_000 * Math.log((1 + randomBelow(random, 1_000_000)) / 1_000_001);
    const verdicts = Array.from({ length: 300 }, () => {
      const stalls = [];
      for (let from = gap() - 3000; from < length; from = stalls.at(-1).to + gap()) {
        stalls.push({ from, to: from + 1000 + randomBelow(random, 2001) });
      }
      const sent = (time) => stalls.find(({ from, to }) => time >= from && time < to)?.to ?? time;
      return verdictOnTiming(length, (time) => sent(time) + 40 + randomBelow(random, 30));
    });
    expect(verdicts.filter((verdict) => verdict !== 'verified').length).toBeLessThan(6);
  },
);

test.each([
  ['a clock 0.1% fast, for three hours', 'verified', 3 * 3_600_000, (time) => time / 1.001 + 20],
  ['a clock 0.1% slow, for three hours', 'verified', 3 * 3_600_000, (time) => time / 0.999 + 20],
  ['a stall of 3 s over the finish', 'verified', 40_000, (time) => (time < 39_950 ? time : 43_000)],
  ['a stall of 4 s over the finish', 'late', 40_000, (time) => (time < 39_950 ? time : 44_000)],
  ['a game at 98% of its speed', 'slowed', 40_000, (time) => time / 0.98],
  [
    'a pause of half a second that is never made up',
    'slowed',
    40_000,
    (time) => time + (time < 20_000 ? 0 : 500),
  ],
  ['a start that is 2 s late', 'late', 40_000, (time) => time + 2000],
])('%s is %s', (_, verdict, length, arrival) => {
  expect(verdictOnTiming(length, arrival, length > 60_000 ? 500 : 100)).toBe(verdict);
});

test.each([
  ['marathon', ['verified'], 1],
  ['blitz', ['unfinished'], 0],
  ['sprint', ['unfinished'], 0],
])('a %s that is left ends as %j', async (mode, verdicts, stored) => {
  const track = new Track();
  const run = track.ask(mode);
  press(run, 'hard', 'forfeit');
  track.client.leaveRun();
  expect(track.client.awaitsVerdict).toBe(true);
  await track.pass(500);
  expect([track.verdicts, track.runs.length, track.client.awaitsVerdict]).toEqual([verdicts, stored, false]);
});

test.each([
  ['after the last batch arrived', 'verified', () => {}],
  ['before the last batch arrived', 'lost', (track) => track.pipes[0].splice(0)],
])('a run whose link is cut %s is not confirmed, and then %s', async (_, verdict, lose) => {
  const track = new Track();
  topOut(track.ask('marathon'));
  track.step();
  lose(track);
  track.cut();
  track.lookUpError = 'storage';
  await track.pass(40_000);
  expect(track.verdicts).toEqual(['unconfirmed']);
  track.lookUpError = null;
  await track.pass(3000);
  expect(track.verdicts).toEqual(['unconfirmed', verdict]);
});

test('a run whose commit is in doubt is not called unranked while it may still appear', async () => {
  const track = Object.assign(new Track(), { outage: new Unconfirmed() });
  topOut(track.ask('marathon'));
  await track.pass(20_000);
  expect(track.verdicts).toEqual(['unconfirmed']);
  await track.pass(10_000);
  expect(track.verdicts).toEqual(['unconfirmed', 'storage']);
});

test('a well that was helped along by the client is refused', async () => {
  const track = new Track();
  await track.play('sprint', {
    during: (time) => time === 5000 && Object.assign(track.run.game, { lines: 39 }),
  });
  expect([track.verdicts, track.runs]).toEqual([['checksum'], []]);
});

test('a recorded run is stored once, however it is sent again', async () => {
  const track = new Track();
  const first = await track.play('sprint');
  const recording = track.sent.filter(([kind]) => kind === 1).slice(-50);
  for (const bytes of recording) track.sendBytes(bytes);
  await track.pass(500);

  const second = track.ask('sprint');
  expect(second.game.setup.seed).not.toBe(first.game.setup.seed);
  // The first run's moves and checksums, under the second's epoch.
  second.game = new first.constructor(first.game.setup, 0).game;
  const log = [...first.log];
  for (let time = 0; time < 5000; time += STEP) {
    while (log[0].at <= time) second.apply(log.shift());
    second.advance(time);
    track.step();
  }
  expect([track.verdicts, track.runs.length]).toEqual([['verified', 'checksum'], 1]);
});

test('a sprint that tops out is no entry', async () => {
  const track = new Track();
  topOut(track.ask('sprint'));
  await track.pass(500);
  expect([track.verdicts, track.runs]).toEqual([['unfinished'], []]);
});

test.each([
  ['paused', (track) => track.client.giveUp('paused')],
  ['lost', (track) => track.cut()],
])('a run that is %s is unranked, and the next is ranked again', async (cause, interrupt) => {
  const track = new Track();
  const run = await track.play('sprint', { during: (time) => time === 5000 && interrupt(track) });
  expect([run.game.lines >= 40, track.verdicts, track.runs]).toEqual([true, [cause], []]);
  await track.play('sprint');
  expect(track.verdicts).toEqual([cause, 'verified']);
});

test('a restart before the verdict loses neither the run nor its verdict', async () => {
  const track = new Track({ delay: 200 });
  topOut(track.ask('marathon'));
  track.step();
  track.ask('marathon');
  await track.pass(500);
  expect([track.verdicts, track.runs.length]).toEqual([['verified'], 1]);
});

test.each(['storage', 'barred'])('a run that the database refuses for %s is told so', async (fault) => {
  const track = Object.assign(new Track(), { outage: new Refusal(fault) });
  topOut(track.ask('marathon'));
  await track.pass(500);
  expect(track.verdicts).toEqual([fault]);
});

test('runs that end as fast as they start are not all stored', async () => {
  const track = new Track();
  for (let n = 0; n < 300; n++) {
    topOut(track.ask('marathon'));
    await track.pass(100);
  }
  expect(track.verdicts).toContain('tooMany');
  expect(track.runs.length).toBeLessThanOrEqual(200 + (2 * track.now) / 1000);
});

test.each([
  [
    'forgery',
    ({ epoch }) => {
      const commands = [{ type: 'garbage', at: 0, rows: 1, hole: 0, from: 0, seen: 0 }];
      return writeBatch({ epoch, number: 0, until: 0, checksum: 0, commands });
    },
  ],
  ['malformed', () => writeJsonMessage({ type: 'start' })],
  ['malformed', () => writeJsonMessage({ type: 'run', mode: 'sprint', countdown: 60_000 })],
])('a client is dropped for %s', async (fault, bytesFor) => {
  const track = new Track();
  const run = track.ask('dig');
  track.sendBytes(bytesFor(run));
  await track.pass(500);
  expect(track.client.connection.fault).toBe(fault);
});

test('a stopping server sees a run to its verdict', async () => {
  const track = new Track();
  const states = [];
  await track.play('sprint', {
    during(time) {
      if (time === 5000) track.rankedRoom.drain();
      states.push(track.rankedRoom.done);
    },
  });
  expect(states).not.toContain(true);
  expect([track.verdicts, track.client.connection.fault, track.rankedRoom.done]).toEqual([
    ['verified'],
    'shutdown',
    true,
  ]);
});
