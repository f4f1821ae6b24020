import { winsToBeat } from '../../../game/index.ts';
import { type EventMatch, isPossibleScore, MAX_PINNED, type Pair } from '../../../net/events/index.ts';
import { useDraft } from '../../../shell/use-draft.ts';
import { Stepper } from '../../../ui/fields.tsx';
import { Button } from '../../../ui/widgets.tsx';
import type { DeskProps } from './desk.ts';
import { playedAfter } from './played-after.ts';
import { t } from './text.ts';
import { useRuling } from './use-ruling.tsx';

type Props = DeskProps & { match: EventMatch };

function PinButton({ desk, labels: { view }, match }: Props) {
  const pinned = view.pinned.includes(match.id);
  const isOpen = (id: string) => view.matches.some((other) => other.id === id && other.status !== 'done');
  const others = view.pinned.filter((id) => id !== match.id && isOpen(id));
  const matches = pinned ? others : [...others, match.id].slice(-MAX_PINNED);
  return (
    <Button action="pin" onClick={() => desk.press({ type: 'pin', matches })}>
      {t(pinned ? 'unpin' : 'pin')}
    </Button>
  );
}

/** All that the desk can do to one match. */
export function MatchRulings({ onRuled, ...props }: Props & { onRuled(): void }) {
  const { desk, labels, match } = props;
  const { id, status, sides, firstTo } = match;
  const { rule, reasonBox } = useRuling(desk, `match.${id}`, onRuled);
  const [edited, setEdited] = useDraft<Pair<number> | null>(`score.${id}`, null);
  const wins = edited ?? match.wins;
  const entrants = sides.filter((entrant) => entrant !== null);
  const seated = entrants.length === 2;
  const voided = playedAfter(labels.view.matches, match);
  const series = { firstTo, winByTwo: labels.view.settings.winByTwo };
  const mostFor = (side: number) => Math.max(wins[side], winsToBeat(series, [wins[1 - side]]));
  const holding = status === 'held' ? 'release' : 'hold';
  return (
    <>
      {reasonBox}
      {seated &&
        entrants.map((entrant, side) => (
          <div key={entrant} class="ruled-side" data-side={side}>
            <bdi>{labels.side(match, side)}</bdi>
            <Stepper
              inline
              label={labels.side(match, side)}
              value={wins[side]}
              choices={Array.from({ length: mostFor(side) + 1 }, (_, n) => n)}
              nameOf={String}
              onChange={(won) => setEdited(side === 0 ? [won, wins[1]] : [wins[0], won])}
            />
            <Button action="forfeit" onClick={() => rule({ type: 'forfeit', match: id, entrant })}>
              {t('forfeit')}
            </Button>
            <Button action="disqualify" onClick={() => rule({ type: 'disqualify', entrant })}>
              {t('disqualify')}
            </Button>
          </div>
        ))}
      {voided.length > 0 && <p class="event-alert">{t('voids', { matches: voided.join(', ') })}</p>}
      <div class="actions">
        {edited && (
          <Button
            action="correct"
            primary
            disabled={!isPossibleScore(series, wins)}
            onClick={() => rule({ type: 'correct', match: id, wins })}
          >
            {t('setScore')}
          </Button>
        )}
        {!edited && wins[0] !== wins[1] && (
          <Button action="swap-score" onClick={() => setEdited([wins[1], wins[0]])}>
            {t('swapScore')}
          </Button>
        )}
        {status !== 'done' && <PinButton {...props} />}
        {seated && status !== 'done' && (
          <Button action={holding} onClick={() => rule({ type: holding, match: id })}>
            {t(holding)}
          </Button>
        )}
        {status === 'playing' && (
          <Button action="replay-round" onClick={() => rule({ type: 'replay', match: id, scope: 'round' })}>
            {t('replayRound')}
          </Button>
        )}
        {seated && (status === 'done' || match.wins.some(Boolean)) && (
          <Button action="replay-match" onClick={() => rule({ type: 'replay', match: id, scope: 'match' })}>
            {t('replayMatch')}
          </Button>
        )}
      </div>
    </>
  );
}
