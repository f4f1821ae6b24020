import '../records/records.css';
import './leaderboards.css';
import type { ComponentChildren } from 'preact';
import { MODES, piecesPerSecond, type SoloMode } from '../../game/index.ts';
import type { MatchRow, Page, Ranked, RatingRow, RunRow } from '../../net/index.ts';
import { t as replay } from '../../play/replays/text.ts';
import { formatCount, formatDate, formatMark } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { IconButton } from '../../ui/widgets.tsx';
import { Podium } from './podium.tsx';
import { ratingText, Settling } from './rating.tsx';
import { t } from './text.ts';

type Ranking<Row> = Pick<Page<Row>, 'rows' | 'own'>;

interface RankTableProps<Row> extends Ranking<Row> {
  /** The headings and the cells that follow rank and name. */
  head: ComponentChildren;
  cells(row: Row): ComponentChildren;
  /** What the row is ranked by. */
  markOf(row: Row): string;
}

/** The player's own row is lit, and comes first where it is further down than has been loaded. */
function RankTable<Row extends Ranked>({ rows, own, head, cells, markOf }: RankTableProps<Row>) {
  const shown = own && own.rank > rows.length ? [own, ...rows] : rows;
  return (
    <>
      <Podium rows={rows} markOf={markOf} />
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
    </>
  );
}

function WatchButton({ onClick }: { onClick(): void }) {
  return <IconButton action="watch-replay" icon="play" label={replay('watch')} onClick={onClick} />;
}

interface RunTableProps extends Ranking<RunRow> {
  mode: SoloMode;
  onWatch(id: string): void;
  onRace(id: string): void;
}

export function RunTable({ mode, onWatch, onRace, ...ranking }: RunTableProps) {
  const { rankedBy } = MODES[mode];
  const head = (
    <>
      <th>{common(rankedBy === 'time' ? 'time' : 'score')}</th>
      <th class="extra">{common('pps')}</th>
      <th class="extra">{replay('date')}</th>
      <td />
    </>
  );
  const cells = (run: RunRow) => (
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
  return <RankTable {...ranking} head={head} cells={cells} markOf={(run) => formatMark(rankedBy, run)} />;
}

export function RatingTable(ranking: Ranking<RatingRow>) {
  const head = [
    <th key="rating">{t('rating')}</th>,
    <td key="certainty" />,
    <th key="rounds">{t('rounds')}</th>,
  ];
  const cells = (row: RatingRow) => (
    <>
      <td class={row.provisional ? 'muted' : 'mark'}>{ratingText(row)}</td>
      <td class="muted">{row.provisional ? <Settling {...row} /> : `± ${row.deviation}`}</td>
      <td>{formatCount(row.rounds)}</td>
    </>
  );
  return <RankTable {...ranking} head={head} cells={cells} markOf={(row: RatingRow) => ratingText(row)} />;
}

function MatchCells({ seats, rulings }: MatchRow) {
  const own = seats.find((seat) => seat.own) ?? seats[0];
  const [best, ...rest] = seats
    .filter((seat) => seat !== own && (own.team === null || seat.team !== own.team))
    .sort((a, b) => a.place - b.place);
  return (
    <>
      <th scope="row" class="text who">
        <bdi>{best.name}</bdi> {rest.length > 0 && <small class="muted">+{rest.length}</small>}
      </th>
      <td class={own.place < best.place ? 'mark best' : 'mark'} data-place={own.place}>
        {own.wins} – {best.wins}
        {rest.length > 0 && own.team === null && (
          <small class="muted note">{t('place', { place: own.place, count: seats.length })}</small>
        )}
        {(own.forfeited || best.forfeited) && <small class="muted note">{t('byForfeit')}</small>}
        {rulings.length > 0 && <small class="muted note">{t('corrected')}</small>}
      </td>
    </>
  );
}

export function MatchTable({ rows, onWatch }: { rows: MatchRow[]; onWatch(id: string): void }) {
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
