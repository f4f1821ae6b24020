import { useMemo } from 'preact/hooks';
import {
  type Advice,
  gameAt,
  LinePlayer,
  type PlayedWell,
  type Verdict,
} from '../../../coach/review/index.ts';
import { kindOf } from '../../../game/index.ts';
import { explain } from '../../../play/mistakes/reason-text.ts';
import { t as common } from '../../../ui/text/common.ts';
import { Button } from '../../../ui/widgets.tsx';
import { GradeMark } from './grade-mark.tsx';
import type { ReviewSession } from './review-session.ts';
import { t } from './text.ts';

type Props = { session: ReviewSession };
type AdviceProps = Props & { well: PlayedWell; turn: number; advice: Advice };

/** The better line's pieces in their colours, with the clears that they make. */
function Line({ session, well, turn, advice }: AdviceProps) {
  const locks = useMemo(
    () => new LinePlayer(gameAt(well.setup, well.turns[turn]), advice.line).playOut().locks,
    [well, turn, advice],
  );
  const step = session.lineShow.value?.step.value ?? 1;
  return (
    <ol class="better-line" aria-label={t('line')}>
      {locks.map((lock, n) => {
        const clear = lock.perfect ? 'perfect' : lock.lines > 0 && kindOf(lock);
        return (
          <li key={n} aria-current={n + 1 === step ? 'step' : undefined}>
            <b style={{ '--piece': `var(--piece-${lock.piece.type})` }}>{lock.piece.type}</b>
            {clear && (
              <span>{common(clear === 'spinMini' && lock.piece.type !== 'T' ? 'anyMini' : clear)}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Explanation(props: AdviceProps) {
  const { well, turn, advice } = props;
  const { piece, holds } = well.turns[turn].played;
  const better = advice.line[0].piece.type;
  const instead = better === piece.type ? 'betterPlace' : holds ? 'betterNoHold' : 'betterHold';
  return (
    <>
      <p data-reason={advice.reason.kind}>{explain(advice.reason, piece.type)}</p>
      <p class="muted" data-misdrop={advice.slip ?? undefined}>
        {advice.slip ? t(`${advice.slip}Slip`) : t(instead, { piece: better })}
      </p>
      <Line {...props} />
    </>
  );
}

function praiseOf({ grade, purpose }: Verdict): string {
  return t(purpose ?? (grade === 'best' ? 'bestAbout' : 'goodAbout'));
}

/** The grade of the current piece, and what would have been better. */
export function MoveCard({ session }: Props) {
  const [review, turn] = [session.followed.value, session.turn.value];
  if (!review) return null;
  const verdict = turn === null ? undefined : review.verdicts.value[turn];
  const advice = verdict?.advice;
  const flawless = review.done.value && review.mistakes.value.length === 0;
  const intro = review.well.turns.length === 0 ? 'noPieces' : flawless ? 'flawless' : 'howTo';
  return (
    <section class="move-card" data-grade={verdict?.grade} data-turn={turn ?? undefined}>
      <div class="move-text scrolls" aria-live={session.phase.value === 'playing' ? 'off' : 'polite'}>
        {turn !== null && (
          <h2>
            {verdict && <GradeMark grade={verdict.grade} />}
            {verdict ? t(verdict.grade) : t('grading')}
            <small>{t('piece', { number: turn + 1 })}</small>
          </h2>
        )}
        {turn === null && <p class="muted">{t(intro)}</p>}
        {verdict && !advice && <p class="muted">{praiseOf(verdict)}</p>}
        {advice && turn !== null && (
          <Explanation session={session} well={review.well} turn={turn} advice={advice} />
        )}
      </div>
      <div class="actions">
        <Button action="show-line" disabled={!advice} onClick={() => session.toggleLine()}>
          {t(session.lineShow.value ? 'stopLine' : 'showLine')}
        </Button>
        <Button action="retry-move" disabled={!advice} onClick={() => turn !== null && session.retry([turn])}>
          {t('retryMove')}
        </Button>
        <Button
          action="take-over-move"
          disabled={turn === null}
          onClick={() => turn !== null && session.takeOverAt(turn)}
        >
          {t('takeOverMove')}
        </Button>
      </div>
    </section>
  );
}
