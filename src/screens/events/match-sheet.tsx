import type { ComponentChildren } from 'preact';
import type { EventMatch } from '../../net/events/index.ts';
import { go } from '../../shell/router.ts';
import { formatTime } from '../../ui/format.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { t as online } from '../online/text.ts';
import { MatchCard } from './bracket/match-card.tsx';
import type { Labels } from './labels.ts';
import { t } from './text.ts';

interface MatchSheetProps {
  labels: Labels;
  match: EventMatch;
  onClose(): void;
  /** The desk's controls. */
  children?: ComponentChildren;
}

/** One match: its score, its rounds, and the ways to watch it. */
export function MatchSheet({ labels, match, onClose, children }: MatchSheetProps) {
  const { id, firstTo, rounds, replay, watchKey, sides } = match;
  const facts = [id, labels.status(match), t('firstTo', { firstTo })];
  if (!sides.includes(null)) facts.push(labels.headToHead(match));
  return (
    <Overlay>
      <Sheet class="match-sheet" title={labels.round(match)} onClose={onClose}>
        <div class="scrolls event-column">
          <MatchCard labels={labels} match={match} />
          <p class="muted">{facts.join(' · ')}</p>
          {children}
          {rounds.length > 0 && (
            <table class="table match-rounds">
              <tbody>
                {rounds.map(({ winner, duration, spike }, n) => (
                  <tr key={n}>
                    <th class="muted">{online('roundNumber', { number: n + 1 })}</th>
                    <td class="text">
                      <bdi>{winner === null ? t('draw') : labels.side(match, winner)}</bdi>
                      {spike && (
                        <small class="muted">
                          {t('spike', { rows: spike.rows, name: labels.side(match, spike.side) })}
                        </small>
                      )}
                    </td>
                    <td>{formatTime(duration, 0)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
          {(watchKey || replay) && (
            <div class="actions">
              {watchKey && (
                <Button action="watch-match" onClick={() => go(`watch/${watchKey}`)}>
                  {t('watchLive')}
                </Button>
              )}
              {replay && (
                <Button action="watch-replay" onClick={() => go(`replay?entry=${replay}`)}>
                  {t('watchReplay')}
                </Button>
              )}
            </div>
          )}
        </div>
      </Sheet>
    </Overlay>
  );
}
