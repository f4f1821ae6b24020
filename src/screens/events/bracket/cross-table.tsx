import { useMemo, useState } from 'preact/hooks';
import type { EventMatch, Standing } from '../../../net/events/index.ts';
import { Stepper } from '../../../ui/fields.tsx';
import { t } from '../text.ts';
import { type MatchesProps, outcomeOf, scoreOf } from './match-card.tsx';

/** A larger round robin is shown in blocks of so many players against so many. */
export const CROSS_TABLE_SIZE = 16;
/** In ems, as bracket.css has them. */
const SIZE = { name: 11, total: 3.6, cell: 3.2, row: 2.2 };

function Cell({ labels, onChoose, match, side }: MatchesProps & { match: EventMatch; side: number }) {
  const Tag = onChoose ? 'button' : 'div';
  const score = scoreOf(match, side);
  return (
    <Tag
      data-match={match.id}
      data-status={match.status}
      data-outcome={outcomeOf(match, side)}
      onClick={onChoose && (() => onChoose(match))}
    >
      {/\d/.test(score) ? `${score}–${match.wins[1 - side]}` : score || '·'}
      {onChoose && <span class="unseen">{labels.pairing(match)}</span>}
    </Tag>
  );
}

/** A round robin: each row has one player's results against the players of the columns. Both go by rank. */
export function CrossTable(props: MatchesProps) {
  const { matches, standings } = props.labels.view;
  const bySides = useMemo(() => new Map(matches.map((match) => [match.sides.join(), match])), [matches]);
  const [starts, setStarts] = useState({ rows: 0, columns: 0 });
  const blocks = [...standings.keys()].filter((n) => n % CROSS_TABLE_SIZE === 0);
  const [rows, columns] = [starts.rows, starts.columns].map((n) => standings.slice(n, n + CROSS_TABLE_SIZE));
  const cellOf = (own: Standing, other: Standing) => {
    const match =
      bySides.get(`${own.entrant},${other.entrant}`) ?? bySides.get(`${other.entrant},${own.entrant}`);
    return match && <Cell {...props} match={match} side={match.sides.indexOf(own.entrant)} />;
  };
  const style = {
    '--across': SIZE.name + SIZE.total + columns.length * SIZE.cell,
    '--down': (rows.length + 1) * SIZE.row,
  };
  return (
    <>
      {blocks.length > 1 && (
        <div class="cross-blocks">
          {(['rows', 'columns'] as const).map((axis) => (
            <Stepper
              key={axis}
              inline
              label={t(axis)}
              value={starts[axis]}
              choices={blocks}
              nameOf={(n) => `${t(axis)} ${n + 1}–${Math.min(n + CROSS_TABLE_SIZE, standings.length)}`}
              onChange={(n) => setStarts({ ...starts, [axis]: n })}
            />
          ))}
        </div>
      )}
      <table class="bracket cross-table" style={style}>
        <thead>
          <tr>
            <th>
              <span>{t('player')}</span>
            </th>
            <th>
              <span>{t('matchesWon')}</span>
            </th>
            {columns.map(({ entrant, name }) => (
              <th key={entrant}>
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((own) => (
            <tr key={own.entrant}>
              <th>
                <small>{own.rank}</small>
                <bdi>{own.name}</bdi>
              </th>
              <td class="total">
                {own.wins}–{own.losses}
              </td>
              {columns.map((other) => (
                <td key={other.entrant}>{cellOf(own, other)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
