import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { type BestMode, MODES } from '../../game/index.ts';
import { t as journey } from '../../play/journey/text.ts';
import { t } from '../../play/replays/text.ts';
import { Chart } from '../../play/results/chart.tsx';
import {
  bestOf,
  type Category,
  type GameRecord,
  type Library,
  markOf,
  sameCategory,
} from '../../storage/index.ts';
import { Choice } from '../../ui/fields.tsx';
import { formatCount, formatMark, formatTime } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button } from '../../ui/widgets.tsx';
import { History, type RecordActions } from './history.tsx';
import { useGames } from './use-games.ts';

function nameOf({ mode, goal, rules, difficulty }: Category): string {
  if (difficulty) return `${journey(difficulty)} · ${t('goal_lines', { count: goal ?? 0 })}`;
  const counts = MODES[mode].goal?.counts ?? 'lines';
  return goal === null ? common(rules) : `${t(`goal_${counts}`, { count: goal })} · ${common(rules)}`;
}

const CHARTED_GAMES = 200;

function Progress({ library, record }: { library: Library; record: GameRecord }) {
  const games = useGames(library, () => library.latest(CHARTED_GAMES, record)) ?? [];
  const marks = games.toReversed().flatMap((game) => markOf(game) ?? []);
  if (marks.length < 2) return null;
  const byTime = MODES[record.mode].rankedBy === 'time';
  // A best from before the charted games stands through all of them.
  let best = games.some(({ id }) => id === record.id) ? marks[0] : (markOf(record) ?? marks[0]);
  const bests = marks.map((mark) => {
    best = byTime ? Math.min(best, mark) : Math.max(best, mark);
    return best;
  });
  const formatY = byTime ? (time: number) => formatTime(time, 1) : formatCount;
  return (
    <Chart
      label={t('progress')}
      x={marks.map((_, n) => n + 1)}
      series={[marks, bests]}
      formatX={String}
      formatY={formatY}
      wholeX
    />
  );
}

interface BestsProps extends RecordActions {
  mode: BestMode;
  library: Library;
  onPlay(): void;
  onRace(best: GameRecord): void;
}

/** One mode's best, progress and history, for each goal and rule set that it has been played with. */
export function Bests({ mode, library, onPlay, onRace, ...actions }: BestsProps) {
  const read = useGames(library, () => Promise.all([library.latestOfEachCategory(), library.bests()]));
  const [chosen, choose] = useState<Category>();
  if (!read) return null;
  const [latest, bests] = read;
  const categories = latest.filter((game) => game.mode === mode);
  const category = categories.find((other) => chosen && sameCategory(other, chosen)) ?? categories.at(0);
  if (!category)
    return (
      <div class="no-records">
        <p>{t('noBests')}</p>
        <Button action="play" primary onClick={onPlay}>
          {t('playMode', { mode: common(mode) })}
        </Button>
      </div>
    );
  const best = bestOf(bests, category);
  const { rankedBy } = MODES[mode];
  return (
    <>
      <Choice label={t('category')} value={category} choices={categories} nameOf={nameOf} onChange={choose} />
      {best && (
        <div class="headline">
          <strong data-stat="best" data-value={markOf(best)}>
            {formatMark(rankedBy, best)}
          </strong>
          <em class="badge">{common('best')}</em>
          <Button action="race" onClick={() => onRace(best)}>
            {t('race')}
          </Button>
        </div>
      )}
      <Fragment key={nameOf(category)}>
        {best && <Progress library={library} record={best} />}
        <History library={library} category={category} best={best} {...actions} />
      </Fragment>
    </>
  );
}
