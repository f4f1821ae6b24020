import type { ComponentChildren } from 'preact';
import type { JumpEnd, World } from '../../jump/index.ts';
import { RESULTS_GUARD_MS } from '../../play/results/results.tsx';
import { t as results } from '../../play/results/text.ts';
import { formatCount, formatTime } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { Overlay, Sheet } from '../../ui/widgets.tsx';
import { t } from './text.ts';

export interface JumpResult {
  end: JumpEnd;
  score: number;
  /** Milliseconds. */
  time: number;
  tally: World['tally'];
  /** The best score before this run, or 0. */
  best: number;
  /** The zone that it ended in, and the one after. */
  zone: string;
  next?: { zone: string; height: number };
}

export function GameOver({ result, children }: { result: JumpResult; children: ComponentChildren }) {
  const { end, score, time, tally, best, zone, next } = result;
  const remarks = [
    zone,
    score < best && t('shortBy', { points: formatCount(best - score) }),
    next && t('nextZone', { zone: next.zone, height: formatCount(next.height) }),
  ];
  return (
    <Overlay late>
      <Sheet class="jump-over" title={t(end)} guardMs={RESULTS_GUARD_MS}>
        <div class="scrolls">
          <div class="headline" data-reason={end}>
            <strong>{formatCount(score)}</strong>
            {score > best && <em class="badge">{results('newBest')}</em>}
            <p>{remarks.filter(Boolean).join(' · ')}</p>
          </div>
          <dl class="figures">
            <div>
              <dt>{common('time')}</dt>
              <dd data-stat="time" data-value={time}>
                {formatTime(time, 0)}
              </dd>
            </div>
            {(['bounces', 'boosts', 'monsters'] as const).map((stat) => (
              <div key={stat}>
                <dt>{t(stat)}</dt>
                <dd data-stat={stat} data-value={tally[stat]}>
                  {formatCount(tally[stat])}
                </dd>
              </div>
            ))}
          </dl>
        </div>
        <div class="actions">{children}</div>
      </Sheet>
    </Overlay>
  );
}
