import '../records/records.css';
import './leaderboards.css';
import type { ComponentChildren } from 'preact';
import { type MatchMode, MODES, piecesPerSecond, type SoloMode } from '../../game/index.ts';
import { t as replay } from '../../play/replays/text.ts';
import { formatCount, formatDate, formatMark } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { IconButton } from '../../ui/widgets.tsx';
import { t } from './text.ts';

interface Ranked {
  rank: number;
  name: string;
  tag: string;
}

interface Ranking<Row> {
  rows: Row[];
  own: Row | null;
}

interface RankTableProps<Row> extends Ranking<Row> {
  /** The headings and the cells that follow rank and name. */
  head: ComponentChildren;
  cells(row: Row): ComponentChildren;
}

/** The player's own row is lit, and comes first where it is further down than has been loaded. */
function RankTable<Row extends Ranked>({ rows, own, head, cells }: RankTableProps<Row>) {
  const shown = own && own.rank > rows.length ? [own, ...rows] : rows;
  return (
    <table class="table history ranking">
      <thead>
        <tr>
          <th class="rank">{t('rank')}</th>
          <th class="text">{t('name')}</th>
          {head}
        </tr>
      </thead>
      <tbody>
        {shown.map((row) => (
          <tr key={row.rank} data-rank={row.rank} class={row.rank === own?.rank ? 'own' : undefined}>
            <td class="rank">{formatCount(row.rank)}</td>
            <th scope="row" class="text who">
              <bdi>{row.name}</bdi> <small class="muted">{row.tag}</small>
            </th>
            {cells(row)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function WatchButton({ onClick }: { onClick(): void }) {
  return <IconButton action="watch-replay" icon="play" label={replay('watch')} onClick={onClick} />;
}

interface RunTableProps
  extends Ranking<Ranked & { id: string; date: number; time: number; score: number; pieces: number }> {
  mode: SoloMode;
  onWatch(id: string): void;
  onRace(id: string): void;
}

export function RunTable({ mode, onWatch, onRace, ...ranking }: RunTableProps) {
  const { rankedBy } = MODES[mode];
  const head = (
    <>
      <th>{common(rankedBy === 'time' ? 'time' : 'score')}</th>
      <th class="extra">{replay('pps')}</th>
      <th class="extra">{replay('date')}</th>
      <td />
    </>
  );
  const cells = (run: RunTableProps['rows'][number]) => (
    <>
      <td class="mark">{formatMark(rankedBy, run)}</td>
      <td class="extra">{piecesPerSecond(run).toFixed(2)}</td>
      <td class="extra muted">{formatDate(run.date)}</td>
      <td class="row-actions">
        <WatchButton onClick={() => onWatch(run.id)} />
        <IconButton action="race" icon="flag" label={t('race')} onClick={() => onRace(run.id)} />
      </td>
    </>
  );
  return <RankTable {...ranking} head={head} cells={cells} />;
}

type Rated = Ranked & { rating: number; rounds: number };

export function RatingTable(ranking: Ranking<Rated>) {
  const head = [<th key="rating">{t('rating')}</th>, <th key="rounds">{t('rounds')}</th>];
  const cells = ({ rating, rounds }: Rated) => (
    <>
      <td class="mark">{rating}</td>
      <td>{formatCount(rounds)}</td>
    </>
  );
  return <RankTable {...ranking} head={head} cells={cells} />;
}

interface Match {
  id: string;
  date: number;
  mode: MatchMode;
  seats: { name: string; wins: number; own: boolean }[];
}

function MatchCells({ seats }: Match) {
  const own = seats.find((seat) => seat.own) ?? seats[0];
  const [best, ...rest] = seats.filter((seat) => seat !== own).sort((a, b) => b.wins - a.wins);
  return (
    <>
      <th scope="row" class="text who">
        <bdi>{best.name}</bdi> {rest.length > 0 && <small class="muted">+{rest.length}</small>}
      </th>
      <td class={own.wins > best.wins ? 'mark best' : 'mark'}>
        {own.wins} – {best.wins}
      </td>
    </>
  );
}

export function MatchTable({ rows, onWatch }: { rows: Match[]; onWatch(id: string): void }) {
  return (
    <table class="table history ranking">
      <thead>
        <tr>
          <th class="text">{t('against')}</th>
          <th>{replay('result')}</th>
          <th>{replay('mode')}</th>
          <th class="extra">{replay('date')}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {rows.map((match) => (
          <tr key={match.id} data-match={match.id}>
            <MatchCells {...match} />
            <td>{common(match.mode)}</td>
            <td class="extra muted">{formatDate(match.date)}</td>
            <td class="row-actions">
              <WatchButton onClick={() => onWatch(match.id)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
