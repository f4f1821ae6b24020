import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { greedy, playRound } from '../../bench/bot-play.ts';
import { Bot, LEVELS, planMove } from '../../src/bot/index.ts';
import {
  advance,
  apply,
  cellsOf,
  checksum,
  cloneGame,
  createGame,
  MODE_NAMES,
  RULE_DEFAULTS,
  RULE_SET_NAMES,
  RULE_SETS,
  Run,
} from '../../src/game/index.ts';
import { locks } from '../game/helpers.ts';

function seat({ level = 7, planner = planMove, botSeed = 1, speed = 1, ...setup } = {}) {
  const run = new Run({ mode: 'versus', rules: RULE_SETS.modern, seed: 1, ...setup, level: speed });
  const bot = new Bot(run, { level, seed: botSeed, planner, nodes: Math.min(500, LEVELS[level - 1].nodes) });
  return { run, bot };
}

const hardDrops = (run) => run.log.filter((command) => command.type === 'hard');
const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A planner that notes each piece's last plan. */
function noting(plans) {
  return vi.fn((request) => {
    const plan = planMove(request);
    plans.set(request.previews.join('') + request.masks.join(), plan);
    return plan;
  });
}

test('its play is the same however time is sliced, and its log replays', () => {
  const slices = fc.array(fc.integer({ min: 0, max: 900 }), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(
      slices,
      fc.integer({ min: 1, max: 10 }),
      fc.constantFrom(1, 9, 14, 19),
      (steps, level, speed) => {
        const [whole, sliced] = [0, 1].map(() => seat({ mode: 'marathon', level, speed }));
        let time = 0;
        for (const step of steps) {
          time += step;
          sliced.bot.update(time);
          sliced.run.events.length = 0;
        }
        whole.bot.update(time);
        sliced.bot.update(time);
        expect(sliced.run.log).toEqual(whole.run.log);
        const replayed = createGame(whole.run.game.setup);
        for (const command of whole.run.log) apply(replayed, command);
        advance(replayed, time);
        expect(checksum(replayed)).toBe(checksum(sliced.run.game));
      },
    ),
    { numRuns: 15 },
  );
});

test.each([2, 5, 10])('level %i keeps its pace', (level) => {
  const { run, bot } = seat({ level });
  bot.update(Math.round(40_000 / LEVELS[level - 1].piecesPerSecond));
  expect(run.game.pieces).toBeGreaterThanOrEqual(36);
  expect(run.game.pieces).toBeLessThanOrEqual(44);
});

test('a low level taps visibly, at an uneven rhythm, and its seed changes its play', () => {
  const [one, other] = [1, 2].map((botSeed) => {
    const { run, bot } = seat({ level: 2, botSeed });
    bot.update(60_000);
    return run;
  });
  const gaps = (commands) => commands.slice(1).map((command, n) => command.at - commands[n].at);
  expect(Math.min(...gaps(one.log))).toBeGreaterThan(30);
  expect(Math.max(...gaps(hardDrops(one)))).toBeGreaterThan(1.5 * Math.min(...gaps(hardDrops(one))));
  expect(one.log.filter((command) => command.type.startsWith('slide'))).toEqual([]);
  expect(one.game.well.masks).not.toEqual(other.game.well.masks);
});

test.each(RULE_SET_NAMES)('it plays a whole Duel under %s rules, and clears most of what it gets', (name) => {
  const { run, bot } = seat({ mode: 'duel', rules: RULE_SETS[name] });
  bot.update(60_000);
  expect(run.game.end).toBe('time');
  expect(run.game.lines).toBeGreaterThan(run.game.pieces * 0.4 - 12);
});

test.each([
  [7, 1],
  [4, 8],
  [7, 11],
  [7, 15],
  [7, 19],
  [4, 19],
])('at level %i and speed %i every piece is hard-dropped where its plan said', (level, speed) => {
  const plans = new Map();
  const { run, bot } = seat({ mode: 'marathon', level, speed, planner: noting(plans) });
  bot.update(Math.round(40_000 / LEVELS[level - 1].piecesPerSecond));
  const landed = locks(run.events).map(({ piece, spin }) => [cellsOf(piece), spin]);
  const planned = [...plans.values()].map(({ piece, spin }) => [cellsOf(piece), spin]);
  expect(run.game.end).toBeNull();
  expect(hardDrops(run)).toHaveLength(run.game.pieces);
  expect(landed).toEqual(planned.slice(0, landed.length));
});

test('no mode, odd rule or flood of garbage makes it throw or stall', () => {
  const rules = fc
    .record({
      name: fc.constantFrom(...RULE_SET_NAMES),
      fallTimes: fc.constantFrom([0], [900], [30_000], [120_000], [1_000_000]),
      lockTime: fc.constantFrom(1, 100, 500),
      lockResets: fc.constantFrom(0, 1, 15, null),
    })
    .map((changes) => ({ ...RULE_SETS[changes.name], ...changes }));
  const modes = fc.constantFrom(...MODE_NAMES.filter((mode) => mode !== 'practice'));
  fc.assert(
    fc.property(rules, modes, fc.integer({ min: 1, max: 10 }), fc.nat(30), (rules, mode, level, rows) => {
      const { run, bot } = seat({ rules, mode, level });
      if (rows > 0) run.apply({ type: 'garbage', at: 0, rows, hole: rows % 10, from: 1, seen: 0 });
      const time = Math.round(12_000 / LEVELS[level - 1].piecesPerSecond);
      bot.update(time);
      if (!run.game.end) expect(run.game.pieces).toBeGreaterThanOrEqual(8);
      if (rules.lockTime >= 100 && rules.lockResets === 15)
        expect(hardDrops(run)).toHaveLength(run.game.pieces);
    }),
    { numRuns: 60 },
  );
});

test('instant gravity with a lock delay of 1 ms does not make it play for ever within one millisecond', () => {
  const { run, bot } = seat({ rules: { ...RULE_SETS.modern, fallTimes: [0], lockTime: 1 } });
  bot.update(5);
  expect(run.game.pieces).toBe(5);
});

test('with next to no lock delay it does without tucks, and plays on', () => {
  const { run, bot } = seat({ rules: { ...RULE_SETS.modern, lockTime: 1 } });
  bot.update(40_000);
  expect(run.log.filter(({ type }) => type === 'sonic' || type === 'soft')).toEqual([]);
  expect(run.game.lines).toBeGreaterThan(15);
});

test('it plans again when a row rises under the falling piece', () => {
  const planner = vi.fn(planMove);
  const { run, bot } = seat({ level: 1, planner });
  run.game.solidRowAt = 100_000;
  bot.update(100);
  expect(planner.mock.calls.map(([request]) => request.solidRows)).toEqual([0, 1]);
});

test('it plans for the garbage that its last lock raised', () => {
  const planner = vi.fn(planMove);
  const { run, bot } = seat({ level: 1, planner });
  run.apply({ type: 'garbage', at: 0, rows: 4, hole: 2, from: 1, seen: 0 });
  for (let time = 0; run.game.pieces < 1; time += 50) bot.update(time);
  expect(planner.mock.calls.map(([request]) => request.waiting)).toEqual([4, 0]);
  expect(planner.mock.lastCall[0].masks).toEqual(run.game.well.masks);
});

test('a piece that is moved behind its back still ends where it was meant to', () => {
  const [plain, pushed] = [0, 1].map(() => seat({ level: 3 }));
  pushed.bot.update(0);
  pushed.run.apply({ type: 'slideLeft', at: 0, repeat: false });
  const cells = [plain, pushed].map(({ run, bot }) => {
    bot.update(2500);
    return cellsOf(locks(run.events)[0].piece);
  });
  expect(cells[1]).toEqual(cells[0]);
});

test('it goes on from a game put in place of its own, earlier or later', () => {
  const { run, bot } = seat();
  bot.update(2000);
  const earlier = cloneGame(run.game);
  bot.update(9000);
  run.game = earlier;
  bot.update(12_000);
  expect(run.game.pieces).toBeGreaterThanOrEqual(19);

  run.game = cloneGame(run.game);
  run.advance(15_000);
  const { pieces } = run.game;
  bot.update(14_000);
  expect(run.game.time).toBe(15_000);
  bot.update(20_000);
  expect(run.game.pieces - pieces).toBeGreaterThanOrEqual(8);
  expect(run.game.pieces - pieces).toBeLessThanOrEqual(11);
});

describe('with a planner that answers later', () => {
  async function drive(planner, until) {
    const { run, bot } = seat({ planner });
    for (let time = 0; time <= until; time += 50) {
      bot.update(time);
      await settled();
    }
    return run;
  }

  test('it places the pieces as it does inline', async () => {
    const [inline, later] = [
      await drive(planMove, 10_000),
      await drive(async (request) => planMove(request), 10_000),
    ];
    const placed = (run) =>
      locks(run.events)
        .slice(0, 3)
        .map(({ piece }) => cellsOf(piece));
    expect(placed(later)).toEqual(placed(inline));
    expect(Math.abs(later.game.pieces - inline.game.pieces)).toBeLessThanOrEqual(1);
  });

  test.each([
    ['never answers', () => new Promise(() => {})],
    ['rejects', () => Promise.reject(new Error('gone'))],
    ['throws', () => JSON.parse('{')],
    [
      'answers nonsense',
      () => ({ moves: ['hold', 'hold'], piece: { type: 'O', orientation: 0, x: 0, y: 30 }, spin: 'none' }),
    ],
  ])('it plays on if the planner %s', async (_, planner) => {
    const { game } = await drive(planner, 30_000);
    expect(game.end).toBeNull();
    expect(game.pieces).toBeGreaterThanOrEqual(48);
    expect(game.lines).toBeGreaterThanOrEqual(8);
  });

  test('a silent planner is not sent a second request', async () => {
    const planner = vi.fn(() => new Promise(() => {}));
    await drive(planner, 5000);
    expect(planner).toHaveBeenCalledTimes(1);
  });
});

test('it beats the greedy baseline at equal speed', () => {
  const players = [planMove, greedy].map((planner) => ({ level: 10, nodes: 1000, planner }));
  expect(playRound(players, 1).places()).toEqual([1, 2]);
});

test('it lasts through sudden death until the solid rows come', () => {
  const { run, bot } = seat({ level: 5 });
  bot.update(400_000);
  expect(run.game.end).not.toBeNull();
  expect(run.game.time).toBeGreaterThan(RULE_DEFAULTS.suddenDeath.solidRowsFrom);
});

test('a bad level or pace is refused', () => {
  const { run } = seat();
  expect(() => new Bot(run, { level: 0, seed: 1, planner: planMove })).toThrow('1 to 10, not 0');
  expect(() => new Bot(run, { level: 1, seed: 1, planner: planMove, piecesPerSecond: 0 })).toThrow(
    'pieces a second',
  );
});
