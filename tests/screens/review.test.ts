import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { playRound } from '../../bench/bot-play.ts';
import { planMove } from '../../src/bot/index.ts';
import { COACH_CALLS } from '../../src/coach/calls.ts';
import { isSolvable, routeTo } from '../../src/coach/exercises/index.ts';
import { boardOf, createReplay, recordRound } from '../../src/game/index.ts';
import { ExerciseSession } from '../../src/play/exercises/exercise-session.ts';
import { afterPlaying, DECK_FORMAT, dueCards, MAX_CARDS, withCards } from '../../src/play/mistakes/deck.ts';
import { DeckStore } from '../../src/play/mistakes/deck-store.ts';
import { retryToPlay } from '../../src/play/mistakes/retry.ts';
import { cardSet } from '../../src/screens/mistakes/card-set.ts';
import { TakeOverSession } from '../../src/screens/mistakes/take-over-session.ts';
import { ReviewSession } from '../../src/screens/replay/review/review-session.ts';
import { press, startRun } from '../coach/review-helpers.ts';
import { FakeShell } from '../support/fake-shell.ts';

vi.mock('../../src/shell/router.ts', () => ({ go: vi.fn() }));

const DAY = 86_400_000;

/** The tests review one game again and again, so each question is searched once. */
function remembering(ask) {
  const answers = new Map();
  return (...values) => {
    const key = JSON.stringify(values);
    if (!answers.has(key)) answers.set(key, ask(...values));
    return answers.get(key);
  };
}
const COACH = { gradeTurn: remembering(COACH_CALLS.gradeTurn), puzzleOf: remembering(COACH_CALLS.puzzleOf) };

/** A deck that is stored through its real format. */
function createDeck(stored = { text: DECK_FORMAT.write([]) }) {
  const item = {
    load: () => DECK_FORMAT.read(new TextEncoder().encode(stored.text)),
    save: (cards) => Object.assign(stored, { text: DECK_FORMAT.write(cards) }),
  };
  return new DeckStore(item);
}

let games = 0;

/** A quad, an I that is laid over a gap, and an O beside it. Each call is another game, so that none is known to be graded. */
function soloReplay() {
  const board = `GGG..GGGG. GGG..GGGG. ${'GGGGGGGGG. '.repeat(4)} G.GGGGGGGG`;
  const run = startRun({ mode: 'marathon', board, queue: 'IIOLJTSZ', hold: 'Z' });
  for (const keys of ['cw slideRight hard', 'hard', 'slideLeft hard']) press(run, keys);
  return createReplay([''], [recordRound([run])], ++games);
}

async function open(replay, { coach = COACH, bookmarks, ...options } = {}) {
  const shell = new FakeShell();
  const deck = createDeck();
  const chosen = { clean: false, reviews: true, seat: 0, ownSeat: 0, ...options };
  const session = shell.open(
    new ReviewSession(shell, replay, chosen, { coach: () => coach, deck, bookmarks }),
  );
  await shell.compile();
  return { shell, session, deck };
}

async function openGraded(replay, options) {
  const opened = await open(replay, options);
  await new Promise((resolve) => setTimeout(resolve));
  expect(opened.session.reviews.value.every((review) => review.done.value)).toBe(true);
  return opened;
}

const shown = (session) => session.presenter.seats[session.seat.value].source.game;

test('grades appear one at a time, the review stops at the first mistake, and closing it stops the coach', async () => {
  const answers = [];
  const gradeTurn = (...values) =>
    new Promise((resolve) => answers.push(() => resolve(COACH.gradeTurn(...values))));
  const answer = () =>
    Promise.resolve(answers.shift()()).then(() => new Promise((resolve) => setTimeout(resolve)));
  const { shell, session } = await open(soloReplay(), { coach: { ...COACH, gradeTurn } });
  await answer();
  expect(session.followed.value.verdicts.value).toHaveLength(1);
  expect(session.inspected.value).toBeNull();
  await answer();
  expect(session.inspected.value).toBe(1);
  shell.tap('KeyR');
  await answer();
  expect([session.reviewing.value, session.inspected.value, answers.length]).toEqual([false, null, 0]);
});

test('a mistake shows the played piece and the better one, plays the line, and gives way to the replay again', async () => {
  const { shell, session } = await openGraded(soloReplay());
  const { well, verdicts } = session.followed.value;
  const { line } = verdicts.value[1].advice;
  shell.wait(10);
  expect(shown(session).piece).toEqual(well.turns[1].played.piece);
  expect(shell.wells.setHint).toHaveBeenLastCalledWith(0, line[0].piece, true);

  shell.tap('KeyL');
  const { player } = session.lineShow.value;
  shell.wait(15_000, 50);
  expect(player.locks).toHaveLength(line.length);
  expect([session.lineShow.value, session.inspected.value]).toEqual([null, 1]);

  shell.tap('Space');
  shell.wait(3000);
  expect(shell.wells.setHint).toHaveBeenLastCalledWith(0, null);
  expect(boardOf(shown(session).well)).toEqual(boardOf(well.last.well));
});

test('a review that is left comes back at the same piece', async () => {
  let bookmark = null;
  const bookmarks = { read: () => bookmark, write: (at) => (bookmark = at) };
  const replay = soloReplay();
  const first = await openGraded(replay, { bookmarks });
  first.shell.tap('Period');
  first.session.stop();
  const gradeTurn = vi.fn();
  const { session } = await open(replay, { bookmarks, reviews: false, coach: { ...COACH, gradeTurn } });
  expect(session.inspected.value).toBe(2);
  expect(gradeTurn).not.toHaveBeenCalled();
});

test('a coach that fails says why, and is asked again when the review is reopened', async () => {
  const gradeTurn = vi.fn(COACH.gradeTurn).mockRejectedValueOnce(new Error('stopped'));
  const { shell, session } = await open(soloReplay(), { coach: { ...COACH, gradeTurn } });
  await vi.waitFor(() => expect(session.grader.error.value?.message).toBe('stopped'));
  shell.tap('KeyR');
  shell.tap('KeyR');
  await new Promise((resolve) => setTimeout(resolve));
  expect([session.grader.error.value, session.followed.value.done.value]).toEqual([null, true]);
});

test("one's own mistakes gather in the deck once, and someone else's only when they are retried", async () => {
  const own = await openGraded(soloReplay());
  const count = own.session.followed.value.mistakes.value.length;
  expect(count).toBeGreaterThan(0);
  expect(own.deck.cards.value).toHaveLength(count);
  await own.session.retry();
  expect(own.deck.cards.value).toHaveLength(count);

  const other = await openGraded(soloReplay(), { ownSeat: null });
  expect(other.deck.cards.value).toEqual([]);
  await other.session.retry([1]);
  expect(other.shell.go).toHaveBeenCalledWith('retry');
  expect(other.deck.cards.value).toEqual(retryToPlay().cards);
});

test('a stored card is missed by the old move, and rests once it is solved at the first try', async () => {
  const { shell, deck } = await openGraded(soloReplay());
  deck.reload();
  const [card] = deck.cards.value;
  const play = async (piece) => {
    const session = shell.open(
      new ExerciseSession(
        shell,
        cardSet([card], deck, () => {}),
      ),
    );
    await shell.compile();
    shell.wait(20);
    const attempt = session.attempt.value;
    for (const type of routeTo(attempt.game, piece))
      attempt.apply({ type, at: attempt.game.time, repeat: false });
    shell.wait(20);
    return [attempt.standing.outcome, deck.cards.value[0].solves];
  };
  expect(await play(card.played)).toEqual(['misplaced', 0]);
  expect(await play(card.puzzle.solution[0])).toEqual(['solved', 1]);
  expect(dueCards(deck.cards.value, Date.now()).map(({ id }) => id)).not.toContain(card.id);
});

test('a duel has one turning point, from which its loser plays on against the recorded attacks', async () => {
  const players = [
    { level: 1, piecesPerSecond: 1 },
    { level: 7, piecesPerSecond: 4 },
  ];
  const round = playRound(
    players.map((player) => ({ ...player, planner: planMove })),
    3,
  );
  const replay = createReplay(['Slow', 'Fast'], [recordRound(round.seats)], ++games);
  const coach = { gradeTurn: () => ({ grade: 'good', loss: 20 }) };
  const { shell, session } = await openGraded(replay, { coach });
  const startOf = () => session.followed.value.well.turns[session.turningPoint.value].at;
  const from = startOf();
  session.follow(1);
  expect(Math.abs(startOf() - from)).toBeLessThan(500);
  session.follow(0);
  session.takeOverAt(session.turningPoint.value);

  const taken = shell.open(new TakeOverSession(shell, retryToPlay(), () => {}));
  await shell.compile();
  const recorded = session.followed.value.well.attacks.filter(({ at }) => at > from);
  const received = [];
  taken.presenter.onEvent = (event, { id }) =>
    id === 0 && event.type === 'incoming' && received.push([from + event.at, event.rows]);
  shell.wait(round.seats[0].game.time - from + 4000, 50);
  expect(recorded.length).toBeGreaterThan(0);
  expect(received.filter(([at]) => at > from)).toEqual(recorded.map(({ at, rows }) => [at, rows]));
  expect(boardOf(taken.presenter.seats[1].source.game.well)).toEqual(boardOf(round.seats[1].game.well));
});

test('a card comes back after one day and then four, is learnt at the third solve, and starts over at a miss', () => {
  let card = { solves: 0, dueAt: 0 };
  const isDue = (day) => dueCards([card], day * DAY).length === 1;
  card = afterPlaying(card, true, 0);
  expect(afterPlaying(card, true, 1000)).toEqual(card);
  expect([isDue(0.5), isDue(1)]).toEqual([false, true]);
  card = afterPlaying(card, true, DAY);
  expect([isDue(4), isDue(5)]).toEqual([false, true]);
  expect(afterPlaying(card, false, 2 * DAY)).toEqual({ solves: 0, dueAt: 2 * DAY });
  card = afterPlaying(card, true, 5 * DAY);
  expect(isDue(1000)).toBe(false);
});

test('a stored deck of version 1 opens, and each of its puzzles can be solved', () => {
  const cards = DECK_FORMAT.read(readFileSync('tests/fixtures/deck-v1.json'));
  expect(cards.map(({ puzzle }) => puzzle.objectives[0].kind)).toEqual(['choose', 'clear', 'perfect']);
  for (const { puzzle } of cards) expect(isSolvable(puzzle)).toBe(true);
});

test('a full deck drops a learnt card before the oldest', () => {
  const full = Array.from({ length: MAX_CARDS }, (_, n) => ({ id: `${n}`, solves: n === 50 ? 3 : 0 }));
  const kept = withCards(full, [{ id: 'a', solves: 0 }, { id: 'b', solves: 0 }, full[7]]);
  expect(kept).toHaveLength(MAX_CARDS);
  expect(full.filter((card) => !kept.includes(card)).map(({ id }) => id)).toEqual(['0', '50']);
});

test('a review that is opened in a running replay stops it at the first mistake', async () => {
  const { session } = await open(soloReplay(), { reviews: false });
  expect(session.phase.value).toBe('playing');
  session.toggleReview();
  await new Promise((resolve) => setTimeout(resolve));
  expect([session.phase.value, session.inspected.value]).toEqual(['paused', 1]);
});
