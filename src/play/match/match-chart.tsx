import { attackPerMinute } from '../../game/index.ts';
import { formatCount, formatTime } from '../../ui/format.ts';
import { Chart } from '../results/chart.tsx';
import type { ChartProps } from '../results/plot.ts';
import { curvesOf, type PlayerFigures, playerIn, type RoundFigures } from './round-figures.ts';
import { t } from './text.ts';

interface MatchChartProps {
  /** One round is drawn second by second, and several have a point each. */
  rounds: readonly RoundFigures[];
  players: readonly PlayerFigures[];
  self?: number;
  battle: boolean;
}

/** The player at this screen and the best of their opponents, or else the best two. */
function rivalsAmong(players: readonly PlayerFigures[], self?: number): PlayerFigures[] {
  const [first, ...others] = players.toSorted(
    (a, b) => Number(b.id === self) - Number(a.id === self) || a.place - b.place,
  );
  return [first, others.find(({ team }) => team !== first.team) ?? others[0]];
}

type Lines = Pick<ChartProps, 'label' | 'x' | 'series' | 'formatX' | 'wholeX'>;

function withinRound(rivals: PlayerFigures[], battle: boolean): Lines {
  const { times, curves } = curvesOf(rivals);
  return {
    label: t(battle ? 'attackSoFar' : 'scoreSoFar'),
    x: times.map((time) => time / 1000),
    series: curves,
    formatX: (seconds) => (Number.isInteger(seconds) ? formatTime(seconds * 1000, 0) : ''),
  };
}

function acrossRounds(rivals: PlayerFigures[], battle: boolean, rounds: readonly RoundFigures[]): Lines {
  const pointOf = (round: RoundFigures, id: number) => {
    const counts = playerIn(round, id)?.counts;
    if (!counts) return null;
    return battle ? Math.round(attackPerMinute(counts)) : counts.score;
  };
  return {
    label: t(battle ? 'apmByRound' : 'scoreByRound'),
    x: rounds.map(({ number }) => number),
    series: rivals.map(({ id }) => rounds.map((round) => pointOf(round, id))),
    formatX: String,
    wholeX: true,
  };
}

const wholeOnly = (value: number) => (Number.isInteger(value) ? formatCount(value) : '');

export function MatchChart({ rounds, players, self, battle }: MatchChartProps) {
  const rivals = rivalsAmong(players, self);
  const lines = rounds.length > 1 ? acrossRounds(rivals, battle, rounds) : withinRound(rivals, battle);
  return (
    <div class="match-chart">
      <p class="legend">
        {rivals.map(({ id, name }) => (
          <bdi key={id}>{name}</bdi>
        ))}
      </p>
      <Chart {...lines} formatY={wholeOnly} fromZero compares />
    </div>
  );
}
