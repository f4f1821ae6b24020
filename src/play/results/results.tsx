import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  attackPerMinute,
  CLEAR_KINDS,
  type EndReason,
  type Game,
  isLoss,
  keysPerPiece,
  MODES,
  piecesPerSecond,
} from '../../game/index.ts';
import { formatCount, formatGap, formatMark, formatTime } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { useImport } from '../../ui/use-import.ts';
import { Overlay, Sheet } from '../../ui/widgets.tsx';
import { Chart } from './chart.tsx';
import type { TermName } from './help/explanation.tsx';
import { paceOf } from './pace.ts';
import { Term, TermLine } from './terms.tsx';
import { t } from './text.ts';

/** The results ignore presses for this long, so that the player sees the last clear and stops pressing. */
export const RESULTS_GUARD_MS = 700;

function figuresOf(game: Game): [stat: TermName, label: string, value: number, text?: string][] {
  const { stats } = game;
  const rate = (value: number): [number, string] => [value, value.toFixed(2)];
  return [
    ['time', common('time'), game.time, formatTime(game.time)],
    ['score', common('score'), game.score],
    ['level', common('level'), game.level],
    ['lines', common('lines'), game.lines],
    ['pieces', common('pieces'), game.pieces],
    ['pps', t('piecesPerSecond'), ...rate(piecesPerSecond(game))],
    ['kpp', t('keysPerPiece'), ...rate(keysPerPiece(game))],
    ['apm', t('attackPerMinute'), ...rate(attackPerMinute(game))],
    ['faults', t('faults'), stats.faults],
    ['longest-combo', t('longestCombo'), stats.longestCombo],
    ['perfects', t('perfects'), stats.perfects],
  ];
}

/** The figures that a beginner's results show. The others stay in the page, for scripts and screen readers. */
const MAIN_FIGURES: TermName[] = ['time', 'score', 'lines', 'pieces'];

function PaceChart({ lockTimes }: { lockTimes: readonly number[] }) {
  const [seconds, pace] = paceOf(lockTimes);
  if (seconds.length < 2) return null;
  return (
    <Chart
      label={t('pace')}
      x={seconds}
      series={[pace]}
      fromZero
      formatX={(at) => formatTime(at * 1000, at % 1 ? 1 : 0)}
      formatY={(value) => value.toFixed(1)}
    />
  );
}

/** The figures of one finished game: all of them, or for a beginner the main ones and a next step. */
export function GameFigures({ game, lockTimes }: { game: Game; lockTimes: readonly number[] }) {
  const { clears, backToBacks } = game.stats;
  const chart = useMemo(() => <PaceChart lockTimes={lockTimes} />, [lockTimes]);
  const help = useImport(() => import('./help/next-step.tsx'));
  const short = help?.showsShortResults(game);
  const term = (name: TermName, label: string) => (short ? label : <Term name={name}>{label}</Term>);
  const count = (stat: string, value: number) => (
    <td data-stat={stat} data-value={value}>
      {value}
    </td>
  );
  return (
    <div class={short ? 'game-figures short' : 'game-figures'}>
      <dl class="figures">
        {figuresOf(game).map(([stat, label, value, text]) => (
          <div key={stat} class={short && !MAIN_FIGURES.includes(stat) ? 'unseen' : undefined}>
            <dt>{term(stat, label)}</dt>
            <dd data-stat={stat} data-value={value}>
              {text ?? formatCount(value)}
            </dd>
          </div>
        ))}
      </dl>
      <div class={short ? 'unseen' : undefined}>
        <table class="table clears">
          <thead>
            <tr>
              <th>{t('clears')}</th>
              <th>{t('plain')}</th>
              <th>{term('b2b', common('backToBackShort'))}</th>
            </tr>
          </thead>
          <tbody>
            {CLEAR_KINDS.map((kind, n) => (
              <tr key={kind}>
                <th scope="row">
                  {term(
                    kind,
                    common(kind === 'spinMini' && game.rules.spins === 'allMini' ? 'anyMini' : kind),
                  )}
                </th>
                {count(kind, clears[kind])}
                {n >= CLEAR_KINDS.indexOf('quad') ? count(`b2b-${kind}`, backToBacks[kind]) : <td />}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {help && short ? (
        <help.NextStep game={game} />
      ) : (
        <>
          <TermLine />
          {chart}
        </>
      )}
    </div>
  );
}

interface ResultsProps {
  game: Game;
  end: EndReason;
  lockTimes: readonly number[];
  ranked: boolean;
  /** The best before this game. */
  best?: { time: number; score: number };
  isBest: boolean;
  /** Goes under the headline. */
  note?: ComponentChildren;
  children: ComponentChildren;
}

export function Results({ game, end, lockTimes, ranked, best, isBest, note, children }: ResultsProps) {
  const { mode, rules } = game.setup;
  const { rankedBy } = MODES[mode];
  const counts = rankedBy !== 'time' || !isLoss(end);
  const why = end === 'blockOut' || end === 'lockOut' || end === 'topOut' ? t(`${end}Why`) : null;
  return (
    <Overlay late>
      <Sheet class="results" title={t(end)} guardMs={RESULTS_GUARD_MS}>
        <div class="scrolls">
          <div class="headline" data-reason={end}>
            {counts && <strong>{formatMark(rankedBy, game)}</strong>}
            {isBest && <em class="badge">{t('newBest')}</em>}
            <p>
              {[`${common(mode)} · ${common(rules.name)}`, why, ranked ? null : t('unranked')]
                .filter(Boolean)
                .join(' · ')}
              {ranked && best && ` · ${common('best')} ${formatMark(rankedBy, best)}`}
              {ranked && best && counts && rankedBy === 'time' && ` (${formatGap(game.time - best.time)})`}
            </p>
          </div>
          {note}
          <GameFigures game={game} lockTimes={lockTimes} />
        </div>
        <div class="actions">{children}</div>
      </Sheet>
    </Overlay>
  );
}
