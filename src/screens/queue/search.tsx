import { type Fault, QUEUE_FIRST_TO, type QueueStatus } from '../../net/index.ts';
import { redirect } from '../../shell/router.ts';
import { clamp } from '../../ui/clamp.ts';
import { formatTime } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { ratingText, Settling } from '../leaderboards/rating.tsx';
import { BotLevelStepper } from '../online/members.tsx';
import { NameRow } from '../online/name-row.tsx';
import { t as online } from '../online/text.ts';
import { t } from './text.ts';
import type { Wait } from './wait.ts';

/** The ratings at the two ends of the scale that is drawn. */
const SCALE = { low: 300, high: 3300 };

export function formatText(): string {
  return t('format', { rules: common('league'), firstTo: QUEUE_FIRST_TO });
}

function causeOf(fault: Fault): string {
  if (fault === 'replaced') return t('replaced');
  if (fault === 'storage') return t('noDatabase');
  return fault === 'unreachable' || fault === 'noRoom' ? t('noServer') : online(`fault_${fault}`);
}

/** The ratings that the search takes in by now, as a band that widens around the player's own. */
function RatingRange({ rating: { rating }, range, others }: QueueStatus) {
  const share = (value: number) => clamp((value - SCALE.low) / (SCALE.high - SCALE.low), 0, 1);
  const [low, high] = [Math.max(0, rating - range), rating + range];
  const style = { '--low': share(low), '--own': share(rating), '--high': share(high) };
  return (
    <>
      <div class="queue-range" style={style} />
      <small class="muted" data-stat="others" data-value={others}>
        {t('range', { low, high })} · {others > 0 ? t('others', { count: others }) : t('alone')}
      </small>
    </>
  );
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

export function BotButton({ wait: { client, botLevel } }: { wait: Wait }) {
  const bot = client.status?.bot;
  if (!bot) return null;
  const level = botLevel.value ?? bot.level;
  return (
    <Button action="play-bot" onClick={() => client.playBot(level)}>
      {t('playBot', { level })}
    </Button>
  );
}

function Emblem({ status }: { status: QueueStatus | null }) {
  const rating = status?.rating;
  return (
    <div class={status ? 'queue-emblem live' : 'queue-emblem'}>
      <span>{t('yourRating')}</span>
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
      <Sheet class="queue" title={t('title')} onClose={() => redirect('')}>
        <div class="scrolls">
          <NameRow onRename={(name) => name !== wait.name && onRetry()} />
          <Emblem status={status} />
          <Searching wait={wait} />
          <small class="muted">{formatText()}</small>
          {status && (
            <>
              <RatingRange {...status} />
              <small class="muted" role="status">
                {bot
                  ? t(status.rating.provisional ? 'botRated' : 'botUnrated', { rating: bot.rating })
                  : t('botSoon')}
              </small>
              {bot && !status.rating.provisional && (
                <BotLevelStepper
                  value={wait.botLevel.value ?? bot.level}
                  onChange={(level) => {
                    wait.botLevel.value = level;
                  }}
                />
              )}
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
