import { beforeAll, describe, expect, test } from 'vitest';
import { playRecorded } from '../../bench/review-games.ts';
import { Attempt, isSolvable, routeTo } from '../../src/coach/exercises/index.ts';
import {
  accuracyOf,
  gameAt,
  gradeTurn,
  gradeWell,
  isMistake,
  LinePlayer,
  puzzleOf,
  readTurns,
  reportReplay,
  sequelsOf,
  spikesOf,
  takeOverOf,
  turningPointOf,
} from '../../src/coach/review/index.ts';
import { MAX_REVIEW_PIECES } from '../../src/coach/review/turns.ts';
import { boardOf, cellsOf, createReplay, RULE_SETS, Run, recordRound } from '../../src/game/index.ts';
import { build, press, startRun, verdictsOf, wellOf } from './review-helpers.ts';

const verdictOn = (setup, keys) => verdictsOf(press(startRun(setup), keys))[0];
const NO_SEQUEL = { purpose: null, piecesLeft: null };
const QUAD_WELL = 'GGGGGGGGG. '.repeat(4);
const SLOT = 'GGGG...... GGG...GGGG GGGG.GGGGG GGGGGGG.GG';

describe('a reason', () => {
  test('names the cells that a piece covers', () => {
    const verdict = verdictOn(
      { board: 'GGG..GGGG. GGG..GGGG. G.GGGGGGGG', queue: 'IOLJTS', hold: 'Z' },
      'hard',
    );
    expect(verdict.grade).toBe('blunder');
    expect(verdict.advice.reason).toMatchObject({ kind: 'coveredHole', count: 4 });
    expect(verdict.advice.reason.cells.map(String)).toEqual(['3,1', '3,2', '4,1', '4,2']);
  });

  test('tells of a blocked well, and of the tap that would have saved it', () => {
    const verdict = verdictOn(
      { board: `GGGGGGG... GGGGGGG... ${QUAD_WELL}`, queue: 'OLJISZ', hold: 'S' },
      'slideRight hard',
    );
    expect(isMistake(verdict)).toBe(true);
    expect(verdict.advice).toMatchObject({ reason: { kind: 'blockedWell' }, slip: 'left' });
    expect(verdict.advice.line[0].piece).toMatchObject({ type: 'O', x: 7 });
  });

  test('tells of a gap under a ledge that a piece shuts in', () => {
    const verdict = verdictOn({ board: '.SS....ZZ. SS......ZZ', queue: 'TOJLIS', mode: 'sprint' }, 'hard');
    expect(verdict.advice.reason).toEqual({ kind: 'sealedHole', cells: [[2, 0]] });
  });

  test('tells of a T that was spent beside its slot, though the stack stays sound', () => {
    const verdict = verdictOn({ board: SLOT, queue: 'TOIJLS', hold: 'Z' }, 'slideRight hard');
    expect(isMistake(verdict)).toBe(true);
    expect(verdict.advice.reason).toEqual({ kind: 'missedSpin', clear: 'spinDouble' });
  });

  test('tells of a perfect clear within the previews', () => {
    const verdict = verdictOn(
      { board: 'GGGGGG.... GGGGGG....', queue: 'OOSZSZ', hold: 'S' },
      'slideLeft hard',
    );
    expect(isMistake(verdict)).toBe(true);
    expect(verdict.advice.reason).toEqual({ kind: 'missedPerfect', count: 2 });
  });

  test('tells of a top-out that could have been avoided', () => {
    const board = `GGGGGG.... ${'G.GGGGGGGG .GGGGGGGGG '.repeat(9)}`;
    const verdict = verdictOn({ board, queue: 'OILJTS', hold: 'I' }, 'hard');
    expect(verdict).toMatchObject({ grade: 'blunder', advice: { reason: { kind: 'topOut' } } });
  });
});

describe('a grade', () => {
  test('is best for a T-spin double and for a quad', () => {
    expect(verdictOn({ board: SLOT, queue: 'TOIJLS', hold: 'Z' }, 'cw sonic cw hard').grade).toBe('best');
    const board = `${QUAD_WELL.repeat(3)} G.GGGGGGGG`;
    expect(verdictOn({ board, queue: 'IOSZOS', hold: 'Z' }, 'cw slideRight hard').grade).toBe('best');
  });

  test('follows the mode: a sprint is not told of a perfect clear', () => {
    const position = { board: 'GGGGGG.... GGGGGG....', queue: 'OOSZSZ', hold: 'S', mode: 'sprint' };
    expect(verdictOn(position, 'slideLeft hard').advice?.reason.kind).not.toBe('missedPerfect');
  });

  test('depends on nothing past the previews, nor on the holes of waiting garbage', () => {
    const graded = (queue, hole) => {
      const run = startRun({ board: 'GG..GG.GGG GGG.GGGGGG', queue, hold: 'L' });
      run.apply({ type: 'garbage', at: 0, rows: 2, hole, from: 1, seen: 0 });
      const { grade, loss } = verdictsOf(press(run, 'hard'))[0];
      return { grade, loss };
    };
    expect(graded('SZOJTLIIII', 0).loss).toBeGreaterThan(0);
    expect(graded('SZOJTLIIII', 0)).toEqual(graded('SZOJTLOSZS', 7));
  });

  test('leaves out garbage that came too late to be played around', () => {
    const seen = (at) => {
      const run = startRun();
      run.apply({ type: 'garbage', at, rows: 3, hole: 0, from: 1, seen: 0 });
      run.apply({ type: 'hard', at: 1000, repeat: false });
      return wellOf(run).turns[0].garbage.length;
    };
    expect([seen(500), seen(800)]).toEqual([1, 0]);
  });

  test('spares the overhang of a known opener, which a search alone would fault', () => {
    const tki = '...jjj.... l..zzjs... ltttzzssoo lltiiiisoo';
    const well = wellOf(build(startRun({ queue: 'ILSZOJ', mode: 'sprint' }), tki, 'ILSZOJ'));
    const sequels = sequelsOf(well);
    expect(sequels.map(({ purpose }) => purpose)).toEqual(Array(6).fill('opener'));
    expect(gradeTurn(well.setup, well.turns[5], sequels[5])).toMatchObject({ purpose: 'opener', loss: 0 });
    expect(gradeTurn(well.setup, well.turns[5], NO_SEQUEL).advice).toBeDefined();
  });

  test('spares every piece of a perfect clear that was made', () => {
    const run = startRun({ queue: 'OOOOO' });
    for (const keys of ['slideLeft', 'slideRight', 'left left', 'right right']) press(run, `${keys} hard`);
    expect(wellOf(press(run, 'hard')).turns[4].lock.perfect).toBe(true);
    expect(sequelsOf(wellOf(run)).every(({ purpose }) => purpose !== null)).toBe(true);
  });

  test('spares the roof of a T-spin that was made', () => {
    const played = startRun({ board: 'GGG...GGGG GGGG.GGGGG', queue: 'IOOT' });
    for (const keys of ['slideLeft hard', 'slideRight hard', 'slideRight hard', 'cw sonic cw hard'])
      press(played, keys);
    expect(wellOf(played).turns[3].played.spin).toBe('full');
    expect(verdictsOf(played)[0]).toMatchObject({ purpose: 'spinSetup', loss: 0 });
  });

  test('spares a piece that keeps a perfect clear in sight, even if the game ends there', () => {
    const run = build(
      startRun({ board: 'GGGGG..... GGGGG..... GGGGGG.... GGGGGG....', queue: 'IJ', mode: 'sprint' }),
      'GGGGG.....\nGGGGG.....\nGGGGGG....\nGGGGGGiiii',
      'I',
    );
    expect(isMistake(verdictsOf(run)[0])).toBe(false);
  });

  test('spares a hole in the last pieces of a sprint, but not earlier', () => {
    const played = (goal) => {
      const run = startRun({
        mode: 'sprint',
        goal,
        board: 'GGG..GGGG. GGG..GGGG. GGGGGGGGG.',
        queue: 'LISZOT',
        hold: 'S',
      });
      return verdictsOf(press(press(run, 'hard'), 'cw slideRight hard'))[0];
    };
    expect(played(1)).toMatchObject({ purpose: 'finish', loss: 0 });
    expect(isMistake(played(40))).toBe(true);
  });
});

describe('a whole game', () => {
  const { round, planted } = playRecorded({
    mode: 'versus',
    seed: 5,
    pieces: 36,
    nodes: 3000,
    blunderCells: 2,
  });
  const well = readTurns(round.setup, round.wells[0]);
  const verdicts = [];
  beforeAll(() => void verdicts.push(...gradeWell(well)), 60_000);

  test('has its planted blunders flagged, and hardly anything else', () => {
    const flagged = verdicts.flatMap((verdict, n) => (isMistake(verdict) ? n : []));
    expect(planted.length).toBeGreaterThanOrEqual(2);
    expect(flagged).toEqual(expect.arrayContaining(planted));
    expect(flagged.length).toBeLessThanOrEqual(planted.length + 2);
    expect(accuracyOf(verdicts)).toBeLessThan(accuracyOf(verdicts.filter((_, n) => !planted.includes(n))));
  });

  test('gives lines that the engine can play, and puzzles that its own move does not solve', () => {
    for (const n of planted) {
      const [turn, { advice }] = [well.turns[n], verdicts[n]];
      const { locks } = new LinePlayer(gameAt(well.setup, turn), advice.line).playOut();
      expect(locks).toHaveLength(advice.line.length);
      expect(cellsOf(locks[0].piece)).not.toEqual(cellsOf(turn.played.piece));
      const puzzle = puzzleOf(well.setup, turn, advice);
      expect(isSolvable(puzzle)).toBe(true);
      const attempt = new Attempt(puzzle);
      attempt.advance(0);
      press(attempt, routeTo(attempt.game, turn.played.piece).join(' '));
      expect(attempt.standing.outcome).not.toBe('solved');
    }
  });

  test('taken over and played as before, gets the same pieces and attacks and ends in the same well', () => {
    const from = 12;
    const exercise = takeOverOf(well, from);
    const attempt = new Attempt({ ...exercise, gravity: false });
    const { at: start } = well.turns[from];
    expect(exercise.attacks.length).toBeGreaterThan(0);
    for (const { played, lockedAt } of well.turns.slice(from)) {
      // The recording took each attack in just after a lock of the same millisecond.
      const at = Math.max(attempt.game.time, lockedAt - start - 1);
      attempt.advance(at);
      const moves = routeTo(attempt.game, played.piece);
      for (const type of moves) attempt.apply({ type, at, repeat: false });
    }
    expect(boardOf(attempt.game.well)).toEqual(boardOf(well.last.well));
  });
});

describe('turns', () => {
  test.each([
    ['gravity alone', RULE_SETS.modern],
    ['the shortest lock time', { ...RULE_SETS.modern, fallTimes: [0], lockTime: 1 }],
  ])('are one for each locked piece under %s', (_, rules) => {
    const run = new Run({ mode: 'marathon', rules, seed: 2 });
    run.advance(600_000);
    const { setup, turns } = wellOf(run);
    expect(run.game.pieces).toBeGreaterThan(5);
    expect(turns.map((turn) => gameAt(setup, turn).pieces)).toEqual([...Array(run.game.pieces).keys()]);
  });

  test('start from the position that an edit leaves', () => {
    const run = startRun({ mode: 'practice' });
    run.apply({ type: 'load', at: 5, position: { board: ['GG......GG'], queue: 'T', hold: null } });
    const { setup, turns } = wellOf(press(run, 'hold hard'));
    expect(boardOf(gameAt(setup, turns[0]).well)).toEqual(['GG......GG']);
    expect(turns[0].played.holds).toBe(true);
  });

  test('past the limit are refused before any is graded', () => {
    const run = startRun({ mode: 'practice' });
    for (let at = 0; at <= MAX_REVIEW_PIECES; at++) run.apply({ type: 'hard', at, repeat: false });
    expect(() => reportReplay(createReplay([''], [recordRound([run])]))).toThrow(
      /20001 pieces.*at most 20000/,
    );
  });
});

describe('the story', () => {
  const turnsOf = (rooms) => rooms.map((room) => ({ room }));
  const graded = (losses) => losses.map((loss) => ({ grade: loss ? 'mistake' : 'best', loss }));
  const rooms = [18, 17, 5, 15, 16, 16, 16, 16, 16, 14, 9, 6, 3, 0];

  test('turns at the costliest mistake of the last decline, while something could still be done', () => {
    const lost = { turns: turnsOf(rooms), last: { end: 'blockOut' } };
    expect(turningPointOf(lost, graded([0, 0, 900, 0, 0, 0, 0, 0, 0, 300, 0, 200, 0, 999]))).toBe(9);
    expect(turningPointOf(lost, graded(rooms.map(() => 0)))).toBe(10);
  });

  test('turns at the costliest mistake of a game that was not lost, and nowhere if there is none', () => {
    const won = { turns: turnsOf(rooms), last: { end: 'goal' } };
    expect(turningPointOf(won, graded([0, 200, 900, 0]))).toBe(2);
    expect(turningPointOf(won, graded([0, 0]))).toBeNull();
  });

  test('marks attacks that follow each other closely as one spike', () => {
    const turns = [
      [0, 4],
      [5000, 5],
      [5500, 0],
      [6400, 4],
      [9000, 6],
    ].map(([lockedAt, attack]) => ({ lockedAt, lock: { attack } }));
    expect(spikesOf(turns)).toEqual([{ turn: 1, rows: 9 }]);
  });
});
