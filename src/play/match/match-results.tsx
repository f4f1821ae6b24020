import type { ComponentChildren } from 'preact';
import { attackPerMinute, type Game, MODES, piecesPerSecond, type Series } from '../../game/index.ts';
import { formatCount, formatTime } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { Overlay, Sheet } from '../../ui/widgets.tsx';
import { type Verdict, verdictOf } from './match-bar.tsx';
import { t } from './text.ts';

/** The results ignore presses for this long, while the winner's well lights up. */
const GUARD_MS = 1500;

interface RankingProps extends Verdict {
  games: readonly Game[];
  series: Series;
}

/** Everyone by their place in the series, with the figures of the last round. */
function Ranking({ names, places, games, series, self }: RankingProps) {
  const { battle } = MODES[games[0].setup.mode];
  const seats = names.map((_, seat) => seat).sort((a, b) => places[a] - places[b]);
  return (
    <table class="table ranking">
      <thead>
        <tr>
          <th>{common('place')}</th>
          <th class="text">{t('name')}</th>
          {series.firstTo > 1 && <th>{t('rounds')}</th>}
          <th>{common(battle ? 'time' : 'score')}</th>
          <th class="extra">{common('lines')}</th>
          <th>{t('pps')}</th>
          {battle && <th class="extra">{t('apm')}</th>}
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => {
          const game = games[seat];
          const place = places[seat];
          return (
            <tr key={seat} class={seat === self ? 'own' : undefined} data-seat={seat} data-place={place}>
              <th scope="row">{place}</th>
              <td class="text">
                <bdi>{names[seat]}</bdi>
              </td>
              {series.firstTo > 1 && <td>{series.wins[seat]}</td>}
              <td>{battle ? formatTime(game.time, 1) : formatCount(game.score)}</td>
              <td class="extra">{game.lines}</td>
              <td>{piecesPerSecond(game).toFixed(2)}</td>
              {battle && <td class="extra">{attackPerMinute(game).toFixed(1)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

interface MatchResultsProps extends RankingProps {
  /** Stands in for the winner's name. */
  title?: string;
  children: ComponentChildren;
}

export function MatchResults({ title, children, ...ranking }: MatchResultsProps) {
  const { self, places } = ranking;
  return (
    <Overlay late>
      <Sheet class="match-results" title={title ?? verdictOf(ranking)} guardMs={GUARD_MS}>
        {self !== undefined && places.length > 2 && (
          <p class="muted">{t('yourPlace', { place: places[self], count: places.length })}</p>
        )}
        <div class="scrolls">
          <Ranking {...ranking} />
        </div>
        <div class="actions">{children}</div>
      </Sheet>
    </Overlay>
  );
}
