import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MODES, type ModeName, type Series } from '../../game/index.ts';
import { Stepper } from '../../ui/fields.tsx';
import { Overlay, Sheet } from '../../ui/widgets.tsx';
import { TermLine } from '../results/terms.tsx';
import { type Verdict, verdictOf } from './match-bar.tsx';
import { MatchChart } from './match-chart.tsx';
import { Ranking } from './ranking.tsx';
import { type RoundFigures, totalOf } from './round-figures.ts';
import { t } from './text.ts';

/** The results ignore presses for this long, while the winner's well lights up. */
const GUARD_MS = 1500;

/** The verdict and the series go by the seats of the last of `rounds`. */
interface FiguresProps extends Verdict {
  mode: ModeName;
  rounds: readonly RoundFigures[];
  series: Series;
}

/** The figures of the whole match, or of the round that the player has stepped to. */
function Figures({ mode, rounds, series, places, self }: FiguresProps) {
  const [number, choose] = useState<number | null>(null);
  const { battle } = MODES[mode];
  const last = rounds[rounds.length - 1];
  const round = rounds.find((round) => round.number === number);
  const ownId = self === undefined ? undefined : last.players[self].id;
  // A room renders again with every message, which must not draw the chart anew.
  const [players, chart] = useMemo(() => {
    const players =
      round?.players ??
      last.players.map((player, seat) => ({
        ...player,
        place: places[seat],
        counts: totalOf(rounds, player.id),
      }));
    return [
      players,
      <MatchChart
        key="chart"
        rounds={round ? [round] : rounds}
        players={players}
        self={ownId}
        battle={battle}
      />,
    ];
  }, [rounds, round, last, places, ownId, battle]);
  return (
    <>
      {rounds.length > 1 && (
        <Stepper
          label={t('figuresOf')}
          value={number}
          choices={[null, ...rounds.map((round) => round.number)]}
          nameOf={(number) => (number === null ? t('wholeMatch') : t('round', { number }))}
          onChange={choose}
        />
      )}
      <div class="scrolls">
        {chart}
        <Ranking
          players={players}
          wins={series.firstTo > 1 && !round ? series.wins : undefined}
          self={ownId}
          battle={battle}
        />
        <TermLine />
      </div>
    </>
  );
}

interface MatchResultsProps extends FiguresProps {
  /** Stands in for the winner's name. */
  title?: string;
  children: ComponentChildren;
}

export function MatchResults({ title, children, ...figures }: MatchResultsProps) {
  const { self, places, teams } = figures;
  return (
    <Overlay late>
      <Sheet class="match-results" title={title ?? verdictOf(figures)} guardMs={GUARD_MS}>
        {self !== undefined && !teams && places.length > 2 && (
          <p class="muted">{t('yourPlace', { place: places[self], count: places.length })}</p>
        )}
        <Figures {...figures} />
        <div class="actions">{children}</div>
      </Sheet>
    </Overlay>
  );
}
