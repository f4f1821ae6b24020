import './review.css';
import { useEffect, useRef } from 'preact/hooks';
import { GRADES } from '../../../coach/review/index.ts';
import { t as mistakes } from '../../../play/mistakes/text.ts';
import { t as results } from '../../../play/results/text.ts';
import { Icon } from '../../../ui/icon.tsx';
import { offerScrolling } from '../../../ui/navigation.ts';
import { causeOf } from '../../../ui/text/messages.ts';
import { Button, IconButton } from '../../../ui/widgets.tsx';
import { GradeMark } from './grade-mark.tsx';
import { MoveCard } from './move-card.tsx';
import type { ReviewSession } from './review-session.ts';
import { t } from './text.ts';
import type { WellReview } from './well-review.ts';

type Props = { session: ReviewSession };

export function ReviewSwitch({ session }: Props) {
  const open = session.reviewing.value;
  return (
    <Button action="review" once primary={!open} onClick={() => session.toggleReview()}>
      <Icon name="review" />
      {open ? <span class="end-review">{t('close')}</span> : results('review')}
    </Button>
  );
}

/** A ring that fills with the moves that are graded, and then shows the accuracy. */
function Accuracy({ session, review, seat }: Props & { review: WellReview; seat: number }) {
  const [graded, all] = [review.verdicts.value.length, review.well.turns.length];
  const done = review.done.value;
  const accuracy = Math.round(review.accuracy.value);
  const name = session.replay.names[seat];
  const content = (
    <>
      <span
        class={done ? 'ring' : 'ring grading'}
        style={{ '--share': `${done ? accuracy : (100 * graded) / all}%` }}
      >
        <b data-stat="accuracy" data-value={done ? accuracy : undefined}>
          {graded > 0 ? accuracy : '–'}
        </b>
      </span>
      <span>
        <bdi>{session.isMatch ? name : t('accuracy')}</bdi>
        <small>
          {done ? (session.isMatch ? t('accuracy') : t('pieces', { count: all })) : `${graded} / ${all}`}
        </small>
      </span>
    </>
  );
  if (!session.isMatch) return <div class="accuracy">{content}</div>;
  return (
    <button
      type="button"
      class="accuracy"
      data-seat={seat}
      aria-pressed={seat === session.seat.value}
      onClick={() => session.follow(seat)}
    >
      {content}
    </button>
  );
}

/** How many pieces have each grade. A press goes to the next of them. */
function Counts({ session, review }: Props & { review: WellReview }) {
  return (
    <div class="grade-counts">
      {GRADES.map((grade) => {
        const turns = review.turnsWhere((verdict) => verdict.grade === grade);
        return (
          <button
            key={grade}
            type="button"
            data-stat={grade}
            data-value={turns.length}
            disabled={turns.length === 0}
            onClick={() => session.visit(turns)}
          >
            <span>
              <GradeMark grade={grade} /> {turns.length}
            </span>
            <small>{t(grade)}</small>
          </button>
        );
      })}
    </div>
  );
}

function Mistakes({ session, review }: Props & { review: WellReview }) {
  const turns = review.mistakes.value;
  const index = turns.indexOf(session.inspected.value ?? -1);
  const count = turns.length;
  return (
    <div class="mistake-steps" title={t('keysHelp')}>
      <IconButton
        action="previous-mistake"
        icon="left"
        label={t('previousMistake')}
        onClick={() => session.visitMistake(-1)}
      />
      <span>{index < 0 ? t('mistakes', { count }) : t('mistakeOf', { number: index + 1, count })}</span>
      <IconButton
        action="next-mistake"
        icon="right"
        label={t('nextMistake')}
        onClick={() => session.visitMistake(1)}
      />
    </div>
  );
}

function PlayAgain({ session, review }: Props & { review: WellReview }) {
  const turningPoint = session.turningPoint.value;
  const cards = session.services.deck.cards.value.length;
  return (
    <div class="actions play-again">
      <Button
        action="retry-mistakes"
        primary
        disabled={review.mistakes.value.length === 0}
        onClick={() => session.retry()}
      >
        {t(session.preparing.value ? 'preparing' : 'retryAll')}
      </Button>
      <Button
        action="take-over-turning-point"
        disabled={turningPoint === null}
        onClick={() => turningPoint !== null && session.takeOverAt(turningPoint)}
      >
        <Icon name="flag" />
        {t('takeOverTurningPoint')}
      </Button>
      <Button action="deck" onClick={() => session.shell.go('deck')}>
        {mistakes('deck')}
        {cards > 0 && (
          <small data-stat="cards" data-value={cards}>
            {cards}
          </small>
        )}
      </Button>
    </div>
  );
}

export function ReviewPanel({ session }: Props) {
  const panel = useRef<HTMLElement>(null);
  const review = session.followed.value;
  const error = session.grader.error.value;
  // It runs after the transport has taken the focus.
  useEffect(() => {
    queueMicrotask(() => panel.current?.querySelector<HTMLElement>('[data-action=next-mistake]')?.focus());
  }, []);
  useEffect(
    () =>
      session.inspected.subscribe(() =>
        requestAnimationFrame(() => panel.current && offerScrolling(panel.current)),
      ),
    [session],
  );
  if (!review) return null;
  return (
    <aside
      ref={panel}
      class="review-panel"
      aria-label={results('review')}
      data-review={review.done.value ? 'done' : 'grading'}
      data-own-pointer
    >
      <div class="accuracies scrolls">
        {session.reviews.value.map((each, seat) => (
          <Accuracy key={seat} session={session} review={each} seat={seat} />
        ))}
      </div>
      {error !== null && <p role="alert">{t('failed', { cause: causeOf(error) })}</p>}
      <Counts session={session} review={review} />
      <Mistakes session={session} review={review} />
      <MoveCard session={session} />
      <PlayAgain session={session} review={review} />
    </aside>
  );
}
