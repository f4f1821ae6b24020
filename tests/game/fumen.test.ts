import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeFumen, parseFumen } from '../../src/game/fumen.ts';
import { FormatError } from '../../src/game/index.ts';

const position = { board: ['T.........', 'TT..SSZZ..', 'GGGGGGGGG.'], queue: 'LJIO', hold: 'S' };
const fumen = makeFumen(position);

test('a well, its queue and its hold survive the trip', () => {
  const board = fc.array(fc.stringMatching(/^[.IOTSZJLG]{9}G$/), { maxLength: 23 });
  fc.assert(
    fc.property(
      fc.record({ board, queue: fc.stringMatching(/^[IOTSZJL]{0,20}$/), hold: fc.constantFrom(null, 'T') }),
      (each) => {
        expect(parseFumen(makeFumen(each))).toEqual(each);
        expect(parseFumen(new URLSearchParams(`fumen=${makeFumen(each)}`).get('fumen'))).toEqual(each);
      },
    ),
  );
});

test.each([
  `https://fumen.zui.jp/?${fumen}`,
  `https://example.org/fumen-for-mobile/#?d=${encodeURIComponent(fumen)}&lng=en`,
  `https://example.org/?${fumen.replace('v115', 'm115')}#english.js`,
  `  ${fumen.slice(0, 20)}\r\n${fumen.slice(20)}\n`,
])('it is found in %j', (text) => {
  expect(parseFumen(text)).toEqual(position);
});

test('a paste reads as the clean one, however it was wrapped and whatever follows it', () => {
  const board = fc.array(fc.stringMatching(/^[.GTS]{9}G$/), { maxLength: 23 });
  const anyPosition = fc.record({
    board,
    queue: fc.stringMatching(/^[IOTSZJL]{0,20}$/),
    hold: fc.constant(null),
  });
  const lineBreak = fc.constantFrom('\n', '\r\n', ' ', ' \n  ', '\u200b');
  const after = fc.constantFrom(
    '',
    ' --patterns I,*!',
    ' is my opener',
    '\nAny ideas?',
    '.',
    ' 这个怎么解',
    ' AgH',
  );
  fc.assert(
    fc.property(anyPosition, fc.integer({ min: 3, max: 80 }), lineBreak, after, (each, width, gap, words) => {
      const wrapped = makeFumen(each)
        .match(new RegExp(`.{1,${width}}`, 'g'))
        .join(gap);
      expect(parseFumen(`Try ${wrapped}${words}`)).toEqual(each);
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['', 'empty'],
  ['hello', 'starts with v115@'],
  [fumen.slice(0, 12), 'cut short'],
  [`v115@${'A'.repeat(30_000)}`, 'longer than'],
])('a bad one names its cause (%#)', (text, cause) => {
  expect(() => parseFumen(text)).toThrow(cause);
});

test('noise throws only a FormatError', () => {
  fc.assert(
    fc.property(fc.base64String({ maxLength: 200 }), (noise) => {
      try {
        return parseFumen(`v115@${noise}`).board.length <= 23;
      } catch (error) {
        return error instanceof FormatError;
      }
    }),
  );
});

test('a stack that a fumen cannot hold is refused, not cut', () => {
  expect(() => makeFumen({ ...position, board: Array(24).fill('G.........') })).toThrow('23 rows');
});
