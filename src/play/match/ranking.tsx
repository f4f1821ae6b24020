import { attackPerMinute, piecesPerSecond, versusScore } from '../../game/index.ts';
import { formatCount, formatTime } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { Term } from '../results/terms.tsx';
import { teamAttributes } from '../wells/team-looks.ts';
import type { Counts, PlayerFigures } from './round-figures.ts';
import { t } from './text.ts';

/** A column's heading, and its cell for a player's counts. */
type Column = [label: () => string, text: (counts: Counts) => string | number];

const COLUMNS = {
  apm: [() => common('apm'), (counts) => attackPerMinute(counts).toFixed(1)],
  pps: [() => common('pps'), (counts) => piecesPerSecond(counts).toFixed(2)],
  vs: [() => common('vs'), (counts) => versusScore(counts).toFixed(1)],
  sent: [() => t('sent'), ({ sent }) => sent],
  received: [() => t('received'), ({ stats }) => stats.received],
  cancelled: [() => t('cancelled'), ({ stats }) => stats.cancelled],
  dug: [() => t('dug'), ({ stats }) => stats.dug],
  spike: [() => common('spike'), ({ stats }) => stats.bestSpike],
  score: [() => common('score'), ({ score }) => formatCount(score)],
  lines: [() => common('lines'), ({ lines }) => lines],
  time: [() => common('time'), ({ time }) => formatTime(time, 1)],
} satisfies Record<string, Column>;

const IN_BATTLE = [
  'apm',
  'pps',
  'vs',
  'sent',
  'received',
  'cancelled',
  'dug',
  'spike',
  'lines',
  'time',
] as const;
const BY_SCORE = ['score', 'lines', 'pps'] as const;

interface RankingProps {
  /** By seat, like `wins`. */
  players: readonly Omit<PlayerFigures, 'curve'>[];
  wins?: readonly number[];
  /** The id of the one player at this screen. */
  self?: number;
  battle: boolean;
}

/** Everyone by their place. On a narrow screen each cell shows its `data-label` in place of the heading. */
export function Ranking({ players, wins, self, battle }: RankingProps) {
  const columns = battle ? IN_BATTLE : BY_SCORE;
  const seats = [...players.keys()].sort((a, b) => players[a].place - players[b].place);
  return (
    <table class="table ranking">
      <thead>
        <tr>
          <th>{common('place')}</th>
          <th class="text">{t('name')}</th>
          {wins && <th>{t('rounds')}</th>}
          {columns.map((column) => (
            <th key={column}>
              <Term name={column}>{COLUMNS[column][0]()}</Term>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => {
          const { id, name, team, place, counts } = players[seat];
          return (
            <tr key={seat} class={id === self ? 'own' : undefined} data-seat={seat} data-place={place}>
              <th scope="row">{place}</th>
              <td class="text" {...teamAttributes(team)}>
                <bdi>{name}</bdi>
              </td>
              {wins && (
                <td data-column="wins" data-label={t('rounds')}>
                  {wins[seat]}
                </td>
              )}
              {columns.map((column) => (
                <td key={column} data-column={column} data-label={COLUMNS[column][0]()}>
                  {COLUMNS[column][1](counts)}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
