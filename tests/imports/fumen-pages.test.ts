import fc from 'fast-check';
import { decoder, encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { boardOf, cellsOf, createWell, FormatError, RULE_SETS, Run } from '../../src/game/index.ts';
import { firstShownPage, readFumenPages, writeFumenPages } from '../../src/imports/fumen-pages.ts';
import { lineOf } from '../../src/imports/line.ts';
import { playLikeAPerson } from '../support/human.ts';

const at = (type, rotation, x, y) => ({ type, rotation, x, y });
const recordOf = (run) => ({ log: run.log, time: run.game.time });

test('each page has its field, its piece, its comment and the pieces still to be placed', () => {
  const pages = readFumenPages(
    encoder.encode([
      { field: Field.create('XXXXXX____'), operation: at('I', 'spawn', 4, 9), flags: { lock: false } },
      { operation: at('I', 'spawn', 7, 0), comment: '先消一行' },
      { operation: at('T', 'right', 0, 1), comment: 'then T' },
      { comment: '#Q=[S](Z)OL;your turn' },
    ]),
  );
  expect(
    pages.map(({ position, comment }) => [position.board, position.queue, position.hold, comment]),
  ).toEqual([
    [['GGGGGG....'], 'IT', null, ''],
    [['GGGGGG....'], 'IT', null, '先消一行'],
    [[], 'T', null, 'then T'],
    [['T.........', 'TT........', 'T.........'], 'ZOL', 'S', 'your turn'],
  ]);
  expect(cellsOf(pages[2].piece).join(' ')).toBe('0,0 0,1 1,1 0,2');
});

test('a fumen opens on the first page that is not blank', () => {
  const pages = readFumenPages(encoder.encode([{}, {}, { field: Field.create('X_________') }]));
  expect([pages.length, firstShownPage(pages)]).toEqual([3, 2]);
});

test.each(['sprint', 'dig'])(
  'a whole %s goes out as a page for each piece, and comes back the same',
  (mode) => {
    const run = playLikeAPerson({ mode, seed: 3 }, { pieces: 40 });
    const line = lineOf(run.game.setup, recordOf(run));
    const fumen = writeFumenPages(line);
    const pages = readFumenPages(fumen);
    expect(line.placements.length).toBe(run.game.pieces);
    expect(pages.slice(0, -1).map(({ position, piece }) => ({ board: position.board, piece }))).toEqual(
      line.placements,
    );
    expect(pages.at(-1).position).toMatchObject({ board: boardOf(run.game.well), hold: run.game.hold });
    // Without garbage, the fumen library's own locks and clears must arrive at every one of our fields.
    const redrawn = decoder.decode(fumen).filter(({ refs }) => refs.field === undefined);
    expect(redrawn.length > 1).toBe(mode === 'dig');
  },
);

test('pieces that lock by themselves are pages too, and a stack above 23 rows is cut off', () => {
  const tower = { board: Array(26).fill('G.........'), queue: '', hold: null };
  const run = new Run({ mode: 'marathon', rules: RULE_SETS.modern, seed: 1, position: tower });
  run.advance(600_000);
  const pages = readFumenPages(writeFumenPages(lineOf(run.game.setup, recordOf(run))));
  expect([run.game.end !== null, pages.length, pages[0].position.board.length]).toEqual([
    true,
    run.game.pieces + 1,
    23,
  ]);
});

test('a line that is too long for a fumen says so', () => {
  const placements = Array(7000).fill({ board: [], piece: { type: 'O', orientation: 0, x: 0, y: 0 } });
  expect(() => writeFumenPages({ placements, end: { board: [], queue: '', hold: null } })).toThrow(
    '7000 pieces',
  );
});

test('a damaged fumen is refused by name, or gives pages that a well can hold', () => {
  const run = playLikeAPerson({ mode: 'dig', seed: 5 }, { pieces: 6 });
  const whole = writeFumenPages(lineOf(run.game.setup, recordOf(run)));
  const damage = fc.tuple(fc.nat(whole.length), fc.nat(4), fc.stringMatching(/^[A-Za-z0-9+/]{0,3}$/));
  fc.assert(
    fc.property(damage, ([from, cut, put]) => {
      try {
        for (const { position } of readFumenPages(whole.slice(0, from) + put + whole.slice(from + cut)))
          createWell(position.board);
      } catch (error) {
        expect(error).toBeInstanceOf(FormatError);
      }
    }),
  );
});
