import { expect, test } from 'vitest';
import { Round, RULE_SETS, writeReplay } from '../../src/game/index.ts';
import { courseOf, shortCourse } from '../../src/game/rules/stages.ts';
import { packRecording, recordingOf } from '../../src/jump/recording.ts';
import { isOffensive } from '../../src/net/arcade/initials-filter.ts';
import { GuessLimit } from '../../src/server/guess-limit.ts';
import { checkGame } from '../../src/server/venue/check-game.ts';
import { climb } from '../jump/helpers.ts';
import { playLikeAPerson } from '../support/human.ts';
import { recordJourney } from '../support/journey.ts';
import { fileOf, marathon, postedGame } from '../support/venue.ts';

const withScore = (game, changes) => ({ ...game, scores: [{ ...game.scores[0], ...changes }] });

function versus() {
  const { seats } = new Round({ mode: 'versus', rules: RULE_SETS.modern, seed: 5 }, 2);
  seats[0].apply({ type: 'hard', at: 10 });
  for (let at = 10; !seats[1].game.end; at += 10) seats[1].apply({ type: 'hard', at });
  seats[0].advance(1000);
  return { file: fileOf(seats), marks: seats.map(({ game }) => game.score) };
}

test('a score has one id, whatever its initials and the id that it is posted under', () => {
  expect(checkGame(marathon(1, 3, 'BOB'))).toEqual(checkGame(marathon(1, 3, 'ADA')));
  expect(checkGame(marathon(2))).not.toEqual(checkGame(marathon(1)));
});

test.each([
  ['a mark that the replay does not give', withScore(marathon(1), { mark: 9999 }), 'does not give the mark'],
  ['a seat that it does not have', withScore(marathon(1), { seat: 1 }), 'does not give the mark'],
  ["another mode's table", withScore(marathon(1), { mode: 'blitz' }), 'its mode'],
  ["another mode's replay", { ...withScore(marathon(1), { mode: 'blitz' }), mode: 'blitz' }, 'its mode'],
  ['another rule set', marathon(1, 3, 'ADA', { rules: RULE_SETS.classic }), 'its rules'],
  ['changed rules', marathon(1, 3, 'ADA', { rules: { ...RULE_SETS.modern, lockTime: 9000 } }), 'its rules'],
  ['a head start', marathon(1, 3, 'ADA', { level: 9 }), 'its level'],
  [
    'an altered file',
    { ...marathon(1), replay: marathon(1).replay.replace('"seed":1', '"seed":2') },
    'altered',
  ],
  ['no replay', { ...marathon(1), replay: '', scores: [] }, 'empty'],
])('%s is refused', (_, game, words) => expect(() => checkGame(game)).toThrow(words));

test('a race counts by its time, and only if it was finished', () => {
  const race = (pieces) => {
    const run = playLikeAPerson({ mode: 'sprint', seed: 3 }, { pieces });
    return postedGame('sprint', fileOf([run]), [run.game.time]);
  };
  expect(checkGame(race(200))).toHaveLength(1);
  expect(() => checkGame(race(20))).toThrow('does not give');
});

test('only the winner of a Versus has a score', () => {
  const { file, marks } = versus();
  expect(checkGame(postedGame('versus', file, [marks[0]]))).toHaveLength(1);
  expect(() => checkGame(postedGame('versus', file, [null, marks[1]]))).toThrow('does not give');
});

test("a Journey counts on the kiosk's course, and on no other", () => {
  const journey = (course) => {
    const { run, replay } = recordJourney(course);
    return postedGame('journey', writeReplay(replay), [run.game.score]);
  };
  expect(checkGame(journey(shortCourse()))).toHaveLength(1);
  expect(() => checkGame(journey(courseOf('gentle', 9)))).toThrow('its course');
});

test('a run of Jump is played again too', () => {
  const recording = recordingOf(climb(4, 800, undefined, true));
  const posted = (score) => postedGame('jump', packRecording({ ...recording, score }), [score]);
  expect(checkGame(posted(recording.score))).toHaveLength(1);
  expect(() => checkGame(posted(recording.score + 1))).toThrow('its own score');
});

test('the filter knows obscenities, also in digits, and leaves ordinary initials alone', () => {
  const found = (words) => words.split(' ').filter(isOffensive).join(' ');
  const rude = 'ASS A55 FUK FCK FKU KKK S3X D1K CNT';
  expect(found(rude)).toBe(rude);
  expect(found('AAA ADA BOB JFK FKA SAM ASH TIM 007 --- K.K')).toBe('');
});

test('after too many wrong guesses even the right one waits, and right ones cost nothing', () => {
  const guesses = new GuessLimit({ burst: 2, perSecond: 1 / 60 });
  for (let n = 0; n < 9; n++) expect(guesses.judge('a', true, 0)).toBe(true);
  expect([guesses.judge('a', false, 0), guesses.judge('a', false, 0)]).toEqual([false, false]);
  expect(() => guesses.judge('a', true, 59_000)).toThrow('Too many');
  expect([guesses.judge('b', true, 59_000), guesses.judge('a', true, 60_001)]).toEqual([true, true]);
});
