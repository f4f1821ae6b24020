import { type Fault, QUEUE_FIRST_TO, type QueueStatus } from '../../net/index.ts';
import { playerName } from '../../shell/identity.ts';
import { go } from '../../shell/router.ts';
import { formatTime } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { ratingText, Settling } from '../leaderboards/rating.tsx';
import { t as online } from '../online/text.ts';
import { t } from './text.ts';
import type { Wait } from './wait.ts';

/** The ratings at the two ends of the scale that is drawn. */
const SCALE = { low: 500, high: 2900 };

export function formatText(): string {
  return t('format', { rules: common('league'), firstTo: QUEUE_FIRST_TO });
}

function causeOf(fault: Fault): string {
  if (fault === 'replaced') return t('replaced');
  if (fault === 'storage') return t('noDatabase');
  return fault === 'unreachable' || fault === 'noRoom' ? t('noServer') : online(`fault_${fault}`);
}

/** The ratings that the search takes in by now, as a band that widens around the player's own. */
function Range({ rating: { rating }, range }: QueueStatus) {
  const share = (value: number) => Math.min(1, Math.max(0, (value - SCALE.low) / (SCALE.high - SCALE.low)));
  const [low, high] = [Math.max(0, rating - range), rating + range];
  const style = { '--low': share(low), '--own': share(rating), '--high': share(high) };
  return <div class="queue-range" role="img" aria-label={t('range', { low, high })} style={style} />;
}

export function Searching({ wait }: { wait: Wait }) {
  const { status, fault, stopped } = wait.client;
  if (fault) return <p role="alert">{stopped ? causeOf(fault) : t('retrying', { cause: causeOf(fault) })}</p>;
  return (
    <p class="searching">
      {t(status ? 'searching' : 'reaching')}
      <b data-stat="waited" data-value={wait.seconds.value}>
        {formatTime(wait.seconds.value * 1000, 0)}
      </b>
    </p>
  );
}

export function BotButton({ wait: { client } }: { wait: Wait }) {
  const bot = client.status?.bot;
  if (!bot) return null;
  return (
    <Button action="play-bot" onClick={() => client.playBot()}>
      {t('playBot', { level: bot.level })}
    </Button>
  );
}

function Emblem({ status }: { status: QueueStatus | null }) {
  const rating = status?.rating;
  return (
    <div class={status ? 'queue-emblem live' : 'queue-emblem'}>
      <bdi>{playerName()}</bdi>
      <strong data-stat="rating" data-value={rating?.rating}>
        {rating ? ratingText(rating) : '…'}
      </strong>
      {rating && (
        <span>
          {rating.provisional ? t('provisional') : `± ${rating.deviation}`}
          {rating.provisional && <Settling {...rating} />}
        </span>
      )}
    </div>
  );
}

interface SearchSheetProps {
  wait: Wait;
  onPractise(): void;
  onRetry(): void;
}

export function SearchSheet({ wait, onPractise, onRetry }: SearchSheetProps) {
  const { status, stopped, fault } = wait.client;
  const bot = status?.bot;
  return (
    <Overlay>
      <Sheet class="queue" title={t('title')} onClose={() => go('')}>
        <div class="scrolls">
          <small class="muted">{formatText()}</small>
          <Emblem status={status} />
          <Searching wait={wait} />
          {status && (
            <>
              <Range {...status} />
              <small class="muted" data-stat="others" data-value={status.others}>
                {status.others > 0 ? t('others', { count: status.others }) : t('alone')}
              </small>
              <small class="muted" role="status">
                {bot
                  ? t(status.rating.provisional ? 'botRated' : 'botUnrated', { rating: bot.rating })
                  : t('botSoon')}
              </small>
            </>
          )}
        </div>
        <div class="actions">
          <Button
            action={stopped && fault ? 'restart' : 'practise'}
            primary
            onClick={stopped && fault ? onRetry : onPractise}
          >
            {t(stopped && fault ? 'tryAgain' : 'practise')}
          </Button>
          <BotButton wait={wait} />
        </div>
      </Sheet>
    </Overlay>
  );
}
