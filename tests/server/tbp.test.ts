import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createGame, PIECE_TYPES, RULE_SETS, Run } from '../../src/game/index.ts';
import { winInterval } from '../../src/server/arena/interval.ts';
import { startMessageOf } from '../../src/server/tbp/messages.ts';
import { OutsideBot } from '../../src/server/tbp/outside-bot.ts';
import { runCli } from './cli-process.ts';
import { connect, creating, expectOneLine, serveForTest, stopAfterTest, until } from './live-client.ts';
import { scratchFolder } from './services.ts';

const command = (...args) => ['node', 'tests/server/tbp-bot.js', ...args].join(' ');
const versus = { mode: 'versus', rules: RULE_SETS.modern, seed: 5, gravity: false };

function messageLog() {
  const file = join(scratchFolder(), 'messages.jsonl');
  return { file, read: () => readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse) };
}

async function arena(...args) {
  const { code, stdout, stderr } = await runCli(['arena', ...args, '--think', '0']).exited;
  expect(code).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

/** Plays pieces with the test's bot, and calls `between` before each. */
async function playPieces(run, count, args, between = () => {}) {
  const bot = await OutsideBot.start(command(...args));
  onTestFinished(() => bot.quit());
  run.advance(0);
  for (let piece = 0; piece < count; piece++) {
    between(piece);
    bot.show(run.game);
    bot.play(run, await bot.suggest());
  }
}

describe('an outside bot', () => {
  test('keeps its search from piece to piece, and is started again only when garbage rises', async () => {
    const log = messageLog();
    const run = new Run({ ...versus, rules: { ...versus.rules, cancels: false } });
    await playPieces(run, 150, ['none', log.file], (piece) => {
      if (piece === 60) run.apply({ type: 'garbage', at: 0, rows: 2, hole: 3, from: 1, seen: 0 });
      if (piece === 61) run.advance(5000);
    });
    expect(run.game).toMatchObject({ pieces: 150, end: null, garbage: [] });
    expect(run.game.lines).toBeGreaterThan(50);
    expect(run.log.some(({ type }) => type === 'hold')).toBe(true);
    const starts = log.read().filter(({ type }) => type === 'start');
    expect(starts.map(({ board }) => board[0].filter((cell) => cell === 'G').length)).toEqual([0, 9]);
  });

  test('plays above solid rows, of which it is not told', async () => {
    const position = { board: ['XXXXXXXXXX', 'XXXXXXXXXX'], queue: '', hold: null };
    const run = new Run({ ...versus, position });
    await playPieces(run, 30, []);
    expect(run.game.lines).toBeGreaterThan(5);
  });

  test.each(['secondChoice', 'slowStart'])('plays on with a %s', async (flaw) => {
    const run = new Run(versus);
    await playPieces(run, 6, [flaw]);
    expect(run.game.pieces).toBe(6);
  });

  test('learns what is left of the bag, but not its order', () => {
    const run = new Run(versus);
    const dealt = [];
    for (let piece = 0; piece < 9; piece++) {
      run.advance(0);
      const { queue, randomizer } = startMessageOf(run.game);
      const seen = [...dealt, ...queue];
      const ofThisBag = seen.slice(seen.length - (seen.length % 7));
      expect(queue).toHaveLength(6);
      expect(randomizer.bag_state).toEqual(PIECE_TYPES.filter((type) => !ofThisBag.includes(type)));
      dealt.push(queue[0]);
      run.apply({ type: 'hard', at: 0, repeat: false });
    }
  });

  test('is told the combo as a count of clears', () => {
    const game = createGame(versus);
    expect(startMessageOf(game)).toMatchObject({ combo: 0, back_to_back: false });
    expect(startMessageOf({ ...game, combo: 0, streak: 1 })).toMatchObject({ combo: 1, back_to_back: true });
  });

  test.each([
    ['crash', 'exited with code 3'],
    ['float', 'named an impossible move'],
    ['cheat', 'named an impossible move'],
    ['babble', 'a line that is no message: "thinking..."'],
    ['flood', 'more than 1 MB'],
    ['malformed', 'a bad moves.0.location.orientation'],
    ['resign', 'has no move'],
  ])('that does a %s places no further piece', async (flaw, words) => {
    const run = new Run(versus);
    await expect(playPieces(run, 3, [flaw])).rejects.toThrow(words);
    expect(run.game.pieces).toBe(2);
  });
});

describe('stackglow arena', () => {
  test('plays two levels, and prints the interval of the first one’s share', async () => {
    expect(await arena('level:1', 'level:6', '--rounds', '4', '--rules', 'league')).toMatchObject({
      wins: [0, 4],
      interval: [0, 0.49],
      forfeits: [],
    });
  });

  test('plays an outside bot to the end of its rounds', async () => {
    const { wins, forfeits } = await arena(`tbp:${command()}`, 'level:1', '--rounds', '2');
    expect({ wins, forfeits }).toEqual({ wins: [2, 0], forfeits: [] });
  });

  test.each([
    ['crash', 'exited with code 3'],
    ['refuse', 'reported "unsupported_rules"'],
  ])('gives the round away after a %s, and starts the bot again', async (flaw, reason) => {
    const result = await arena('level:1', `tbp:${command(flaw)}`, '--rounds', '2');
    expect(result).toMatchObject({
      wins: [2, 0],
      forfeits: [1, 2].map((round) => ({ round, player: 1, reason })),
    });
    expect(result.stderr).toContain(`forfeits round 2: it ${reason}`);
  });

  test('ends a bot that hangs', async () => {
    const log = messageLog();
    const result = await arena(`tbp:${command('hang', log.file)}`, 'level:1', '--rounds', '1');
    expect(result).toMatchObject({
      wins: [0, 1],
      forfeits: [{ reason: 'sent no "suggestion" message within 5 s' }],
    });
    await vi.waitFor(() => expect(() => process.kill(log.read()[0].pid, 0)).toThrow('ESRCH'), 20_000);
  });

  test.each([
    [['level:11', 'level:1'], 'level:1 to level:10, or tbp:COMMAND'],
    [['level:1', 'tbp: '], 'or tbp:COMMAND'],
    [['level:1', 'level:1', '--rules', 'classic'], 'modern, steady, arena, league'],
  ])('refuses %j', (args, words) => expectOneLine(['arena', ...args], words));

  test('says so if a command cannot be run', async () => {
    const { code, stderr } = await runCli(['arena', 'level:1', 'tbp:./no-such-bot']).exited;
    expect([code, stderr]).toEqual([1, expect.stringContaining("Cannot run the bot's command")]);
  });

  test.each([
    [11, 11, [0.741, 1]],
    [50, 100, [0.404, 0.596]],
    [0, 0, [0, 1]],
  ])('%i wins of %i have the interval %j', (wins, rounds, interval) => {
    expect(winInterval(wins, rounds)).toEqual(interval);
  });
});

test('outside bots play in a room under their own name, and one that crashes forfeits', async () => {
  const server = await serveForTest();
  const host = await connect(server.url, creating());
  const seat = (flaw) =>
    stopAfterTest(
      runCli([
        'bots',
        '--server',
        server.url,
        '--room',
        host.player.code,
        '--tbp',
        command(flaw),
        '--pps',
        '8',
      ]),
    );
  seat('none');
  await until(() => host.state.members.length === 2);
  const crashing = seat('crash');
  await until(() => host.state.members.length === 3);
  expect(host.state.members[1].name).toBe('Flatstack');
  host.request({ type: 'start' });
  await until(() => host.round?.wells[1].game.lines >= 2 && host.round.wells[2].game.end);
  expect(host.round.wells[2].game).toMatchObject({ end: 'forfeit', pieces: 2 });
  expect(await crashing.exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('forfeits: it exited with code 3'),
  });
});
