import { describe, expect, test, vi } from 'vitest';
import { sumOf } from '../../src/net/arcade/books.ts';
import { rebound } from '../../src/screens/kiosk/credits/coin-inputs.ts';
import { hashPin } from '../../src/screens/kiosk/data/pin.ts';
import { defaultKioskSettings } from '../../src/screens/kiosk/data/settings.ts';
import { openKiosk } from '../support/fake-kiosk.ts';

const { coinInputs } = defaultKioskSettings();
const booksOf = ({ till }) => sumOf(till.books.value);

/** A cabinet that offers one mode, with a game of it running and these coins inserted before. */
async function playing(mode, coins, settings = {}) {
  const cabinet = await openKiosk({ price: 1, beginner: false, modes: [mode], ...settings });
  for (let n = 0; n < coins; n++) cabinet.press('Digit5');
  cabinet.press('Enter Enter');
  await cabinet.countDown();
  expect(cabinet.kiosk.phase.value).toBe('playing');
  return cabinet;
}

describe('coins', () => {
  test('no button starts a game until its price is in, and only its start takes the price', async () => {
    const { kiosk, till, press } = await openKiosk({ price: 2 });
    press('Enter Digit5 Space Enter');
    expect([kiosk.phase.value, till.credits.value]).toEqual(['attract', 1]);
    press('Digit5 Digit5');
    expect([kiosk.phase.value, till.credits.value]).toEqual(['attract', 3]);
    press('Enter Enter');
    expect([kiosk.phase.value, till.credits.value]).toEqual(['menu', 3]);
    press('Enter');
    expect([kiosk.phase.value, till.credits.value]).toEqual(['countdown', 1]);
  });

  test('a link’s price outranks the operator’s, and free play takes nothing', async () => {
    const { kiosk, till, press } = await openKiosk({ price: 2 }, { link: { price: 0 } });
    press('Digit5 Enter Enter');
    expect([kiosk.phase.value, till.credits.value]).toEqual(['countdown', 1]);
  });

  test('a price that rises while a player chooses starts no game on credit', async () => {
    const { kiosk, till, data, press } = await openKiosk({ price: 1 });
    press('Digit5 Enter Enter');
    data.change({ price: 2 });
    press('Enter');
    expect([kiosk.phase.value, till.credits.value]).toEqual(['attract', 1]);
  });

  test('a coin counts in every step, and does nothing else there', async () => {
    const cabinet = await openKiosk({ price: 1, beginner: false, modes: ['blitz'] });
    const { kiosk, till, data, press, step } = cabinet;
    const seen = [];
    const insert = () => {
      const before = [step(), kiosk.phase.value, till.credits.value + 1, data.scores.value];
      press('Digit5');
      expect([step(), kiosk.phase.value, till.credits.value, data.scores.value]).toEqual(before);
      seen.push(`${step()} ${kiosk.phase.value}`);
    };
    const steps = [
      () => press('Enter'),
      () => press('Enter'),
      cabinet.countDown,
      () => press('Escape'),
      () => [press('Enter'), cabinet.topOut(), press('KeyB')],
      () => kiosk.askForPin('enter'),
      () => kiosk.operate(),
    ];
    insert();
    for (const next of steps) {
      await next();
      insert();
    }
    expect(new Set(seen).size).toBe(8);
  });

  test.each([
    ['one clean pulse', [0, 50], 1],
    ['a bounce on closing', [0, 2, 5, 6, 11, 90], 1],
    ['a bounce on opening, after a long pulse', [0, 400, 404, 409, 425, 428], 1],
    ['a chatter that outlasts any fixed wait', Array.from({ length: 40 }, (_, n) => n * 25), 1],
    ['a coin that sticks', [0, 9000], 1],
    ['an acceptor’s three pulses', [0, 30, 130, 160, 260, 290], 3],
    ['two coins that both bounce', [0, 3, 6, 50, 200, 204, 207, 250], 2],
  ])('%s', async (_, edges, coins) => {
    const { kiosk, till } = await openKiosk({ price: 1 });
    for (const [n, time] of edges.entries())
      kiosk.handlePress({ device: 'keys', pad: 0, control: 'Digit5', down: n % 2 === 0, time });
    expect(till.credits.value).toBe(coins);
  });

  test('bound inputs replace the key 5, two slots count at once, and a service credit is no coin', async () => {
    let bound = rebound(coinInputs, 'coin', 'keys', 'Digit7');
    bound = rebound(rebound(bound, 'coin2', 'pad', 'button8'), 'service', 'keys', 'Digit9');
    const cabinet = await openKiosk({ price: 9, coinInputs: bound });
    cabinet.press('Digit5 Digit9 Digit7');
    for (const pad of [0, 1])
      cabinet.kiosk.handlePress({
        device: 'pad',
        pad,
        control: 'button8',
        down: true,
        time: cabinet.shell.time,
      });
    expect([cabinet.till.credits.value, booksOf(cabinet)]).toMatchObject([4, { coins: 3, service: 1 }]);
  });

  test('a control belongs to one input, and binding it again frees it', () => {
    const moved = rebound(coinInputs, 'service', 'keys', 'Digit5');
    expect([moved.coin.keys, moved.service.keys]).toEqual([null, 'Digit5']);
    expect(rebound(moved, 'service', 'keys', 'Digit5').service.keys).toBeNull();
  });

  test.each([
    [1, 'Digit2 Digit5 Digit8 Digit5', 'Operator', 0],
    [0, 'Digit2 Digit5 Digit8 Digit5', 'Operator', 0],
    // The first 5 was a coin, which spoilt that try.
    [1, 'Digit5 Digit2 Digit2 Digit2 Digit2 Digit5 Digit8 Digit5', 'Operator', 1],
    [1, 'Digit5', 'PinPrompt', 1],
  ])('at price %i the keys %s at the PIN lead to %s with %i coins', async (price, keys, reached, coins) => {
    const cabinet = await openKiosk({ price, pinHash: hashPin('2585') });
    cabinet.shell.key('Space', true);
    cabinet.shell.wait(4100, 100);
    cabinet.press(keys);
    expect([cabinet.step(), cabinet.till.credits.value, booksOf(cabinet).coins]).toEqual([
      reached,
      coins,
      coins,
    ]);
  });

  test('in free play a keyboard can still sign with a 5', async () => {
    const cabinet = await playing('blitz', 0, { price: 0 });
    cabinet.topOut();
    cabinet.press('KeyB Digit5 KeyB Enter');
    expect([cabinet.data.scores.value[0].name, cabinet.till.credits.value]).toEqual(['B5B', 0]);
  });
});

describe('refunds', () => {
  test('a power cut gives back the running game once, and keeps the other credits', async () => {
    const { disk, shell } = await playing('sprint', 3, { price: 2 });
    shell.wait(12_000, 100);
    await openKiosk({}, { disk });
    const again = await openKiosk({}, { disk });
    expect(again.till.credits.value).toBe(3);
    expect(booksOf(again)).toMatchObject({ coins: 3, spent: 0, plays: 1, refunds: 1, playMs: 10_000 });
    expect(again.till.faults.value).toMatchObject([{ kind: 'restart' }]);
  });

  test('a game that a second tab has refunded does not go on for nothing in the first', async () => {
    const first = await playing('sprint', 1);
    await first.disk.announce();
    expect(first.step()).toBe('Play');
    await openKiosk({}, { disk: first.disk });
    await first.disk.announce();
    expect([first.step(), first.till.credits.value]).toEqual(['Attract', 1]);
    expect(booksOf(first)).toMatchObject({ coins: 1, spent: 0, plays: 1, refunds: 1 });
  });

  const idle = ({ shell }) => shell.wait(46_000, 1000);
  test.each([
    ['an uncaught error', 1, ({ kiosk }) => kiosk.reset(new Error('A fault'))],
    ['a pad that stays out', 1, (cabinet) => [cabinet.kiosk.interrupt(), idle(cabinet)]],
    ['graphics that stay lost', 1, (cabinet) => [cabinet.kiosk.handleLostGraphics(), idle(cabinet)]],
    ['a pad that comes back', 0, (c) => [c.kiosk.interrupt(), c.press('Enter Escape'), idle(c)]],
    ['walking away', 0, idle],
    ['walking away from a pause', 0, (cabinet) => [cabinet.press('Escape'), idle(cabinet)]],
    ['ending the game', 0, ({ press }) => press('Escape ArrowRight Enter')],
    ['an error after the game', 0, (cabinet) => [cabinet.topOut(), cabinet.kiosk.reset('A fault')]],
  ])('%s leaves %i credits, also after a restart', async (_, credits, act) => {
    const cabinet = await playing('sprint', 1);
    act(cabinet);
    expect([cabinet.kiosk.phase.value, cabinet.till.credits.value]).toEqual(['attract', credits]);
    const restarted = await openKiosk({}, cabinet);
    expect([restarted.till.credits.value, booksOf(restarted).refunds]).toEqual([credits, credits]);
  });
});

describe('continues', () => {
  test.each(['marathon', 'journey'])(
    '%s goes on with its score, and the table keeps the first',
    async (mode) => {
      const cabinet = await playing(mode, 1);
      const { till, data, press, game, step } = cabinet;
      cabinet.topOut();
      const first = game().score;
      press('ArrowLeft Enter');
      expect([step(), cabinet.kiosk.phase.value]).toEqual(['Play', 'over']);
      press('Digit5 Enter');
      await cabinet.countDown();
      expect([game().score, game().well.height, till.credits.value]).toEqual([first, 0, 0]);
      cabinet.topOut();
      const last = game().score;
      expect(last).not.toBe(first);
      cabinet.shell.wait(10_000, 500);
      expect(cabinet.kiosk.shown.value.step.heading.reason).toBe(
        `${last.toLocaleString('en')} with 1 continue`,
      );
      expect(data.scores.value).toMatchObject([{ mode, mark: first }]);
      expect(booksOf(cabinet)).toMatchObject({ plays: 1, continues: 1, spent: 2 });
    },
  );

  test('a continue buys a whole new time limit', async () => {
    const cabinet = await playing('marathon', 2, { timeLimit: 5 });
    cabinet.shell.wait(8000, 100);
    cabinet.press('ArrowLeft Enter');
    await cabinet.countDown();
    cabinet.shell.wait(4500, 100);
    expect(cabinet.kiosk.phase.value).toBe('playing');
  });

  test('a player who goes on hammering a button spends nothing', async () => {
    const cabinet = await playing('marathon', 2);
    cabinet.topOut();
    cabinet.press('Space');
    expect([cabinet.step(), cabinet.till.credits.value]).toEqual(['Result', 1]);
  });

  test.each([
    ['sprint', {}],
    ['blitz', {}],
    ['marathon', { continues: false }],
    ['marathon', { price: 0 }],
  ])('%s with %j offers none', async (mode, settings) => {
    const cabinet = await playing(mode, settings.price ?? 2, settings);
    cabinet.topOut();
    expect(cabinet.step()).toBe('Result');
  });
});

test('play time leaves out the countdown and pauses', async () => {
  const cabinet = await playing('sprint', 1);
  cabinet.shell.wait(12_000, 100);
  cabinet.press('Escape');
  cabinet.shell.wait(20_000, 100);
  const played = cabinet.game().time;
  cabinet.press('ArrowRight Enter');
  expect(Math.abs(booksOf(cabinet).playMs - played)).toBeLessThanOrEqual(100);
});

test.each([0.1, 0.2, 0.3])(
  'a newcomer who only follows the outlines passes the first game, and finds a real one chosen (%d)',
  async (random) => {
    vi.spyOn(Math, 'random').mockReturnValue(random);
    const { kiosk, shell, data, press, game, countDown, step } = await openKiosk();
    press('Enter ArrowRight ArrowLeft Enter Enter');
    await countDown();
    while (kiosk.phase.value === 'playing') {
      const [, hint] = shell.wells.setHint.mock.lastCall;
      while (game().piece.orientation !== hint.orientation) press('KeyX');
      while (game().piece.x !== hint.x) press(game().piece.x < hint.x ? 'ArrowRight' : 'ArrowLeft');
      press('Space');
    }
    expect(game().end).toBe('goal');
    shell.wait(5000, 100);
    expect([step(), kiosk.visit.choice.mode, data.scores.value]).toEqual(['Choose', 'sprint', []]);
  },
);
