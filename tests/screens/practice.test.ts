import { encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { makeFumen } from '../../src/game/fumen.ts';
import { RULE_SETS } from '../../src/game/index.ts';
import { bind } from '../../src/input/index.ts';
import { PracticeSession } from '../../src/screens/practice/practice-session.ts';
import { FakeShell } from '../support/fake-shell.ts';

const OPENER = { board: ['GGG....GGG'], queue: 'OIT', hold: 'S' };

function open(position = undefined, shell = new FakeShell(), state = undefined) {
  const setup = { mode: 'practice', rules: RULE_SETS.modern, seed: 1, position };
  const fresh = { start: { setup, ownRules: false, piecesChosen: Boolean(position?.queue) }, steps: [] };
  const left = [];
  const session = shell.open(new PracticeSession(shell, state ?? fresh, (each) => left.push(each)));
  const play = async (...keys) => {
    session.play();
    await shell.compile();
    for (const key of [null, ...keys]) {
      if (key) shell.tap(key);
      shell.wait(200);
    }
  };
  return { shell, session, play, left, board: () => session.currentPosition().board };
}

test('Restart goes back to a fumen that was loaded after Start, and can itself be undone', async () => {
  const { session, play, board } = open();
  await play('Space');
  session.openFumen(makeFumen(OPENER));
  await play('Space');
  const played = board();
  session.restart();
  expect(session.currentPosition()).toMatchObject({ ...OPENER, queue: expect.stringMatching(/^OIT/) });
  session.travel('undo');
  expect([board(), played.length]).toEqual([played, 2]);
});

test('a well that is full at Start is emptied, and Undo brings it back to wait for Start', async () => {
  const full = Array(22).fill('GGGGGGGGG.');
  const { session, play, board } = open({ board: full, queue: '', hold: null });
  await play();
  expect(board()).toEqual([]);
  session.travel('undo');
  expect([board(), session.phase.value]).toEqual([full, 'lobby']);
});

test('a well that fills in play takes one Undo to come back', async () => {
  const high = Array(20).fill('GGGGGGGGG.');
  const { session, play, board } = open({ board: high, queue: 'OO', hold: null });
  await play('Space');
  expect(board()).toEqual([]);
  session.travel('undo');
  expect(board()).toEqual(high);
});

test('what was left comes back with its garbage, gravity, undo steps and restart point', async () => {
  const first = open(OPENER);
  await first.play('Space', 'KeyC');
  first.session.addGarbage(2, 4);
  first.session.setGravity(false);
  const position = first.session.currentPosition();
  first.session.stop();

  const { session, board, play } = open(undefined, new FakeShell(), first.left.at(-1));
  expect([session.currentPosition(), session.gravity.value, session.phase.value]).toEqual([
    position,
    false,
    'lobby',
  ]);
  await play();
  session.travel('undo');
  expect(session.currentPosition().progress.garbage).toEqual([]);
  session.restart();
  expect(board()).toEqual(OPENER.board);
});

test.each(['hard', 'hold', 'ccw'])(
  'with Ctrl bound to %s, its shortcuts undo and redo one piece',
  async (action) => {
    const shell = new FakeShell();
    const { solo } = shell.preferences.current.value.controls;
    solo.keys = bind(solo.keys, action, 1, 'ControlLeft');
    const { session, play } = open(OPENER, shell);
    await play('Space');
    const one = session.currentPosition();
    await play('Space');
    const two = session.currentPosition();
    const shortcut = (way) => {
      shell.key('ControlLeft', true);
      session.travel(way);
      shell.key('ControlLeft', false);
      shell.wait(200);
      return session.currentPosition();
    };
    expect([shortcut('undo'), shortcut('redo'), shortcut('redo')]).toEqual([one, two, two]);
  },
);

const PAGES = encoder.encode([
  { field: Field.create('XXX____XXX'), operation: { type: 'I', rotation: 'spawn', x: 4, y: 0 } },
  { operation: { type: 'O', rotation: 'spawn', x: 4, y: 0 } },
  { operation: { type: 'T', rotation: 'spawn', x: 1, y: 0 } },
]);

test('play starts from any page of a fumen, whose pages then keep up with the player', async () => {
  const { shell, session, play } = open();
  session.openFumen(PAGES);
  shell.tap('Period');
  expect(session.currentPosition()).toMatchObject({ board: [], queue: expect.stringMatching(/^OT/) });
  await play('Space');
  expect([session.fumen.index.value, shell.wells.setHint.mock.lastCall[1].type]).toEqual([2, 'T']);
  session.restart();
  expect(session.fumen.index.value).toBe(1);
});

test('the line of play leaves out undone pieces, and begins anew at Restart', async () => {
  const { session, play } = open(OPENER);
  const line = () => session.line.placements.map(({ piece }) => piece.type).join('');
  await play('Space', 'Space');
  session.travel('undo');
  await play('KeyC', 'Space');
  expect([line(), session.line.placements[0].board]).toEqual(['OS', OPENER.board]);
  session.restart();
  expect(line()).toBe('');
});
