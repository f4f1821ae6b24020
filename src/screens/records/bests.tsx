import { useState } from 'preact/hooks';
import { type BestMode, MODES } from '../../game/index.ts';
import { t as journey } from '../../play/journey/text.ts';
import { t } from '../../play/replays/text.ts';
import { Chart } from '../../play/results/chart.tsx';
import { bestOf, type Category, type GameRecord, markOf, sameCategory } from '../../storage/index.ts';
import { Choice } from '../../ui/fields.tsx';
import { formatCount, formatMark, formatTime } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button } from '../../ui/widgets.tsx';
import { History, type RecordActions } from './history.tsx';

function nameOf({ mode, goal, rules, difficulty }: Category): string {
  if (difficulty) return `${journey(difficulty)} · ${t('goal_lines', { count: goal ?? 0 })}`;
  const counts = MODES[mode].goal?.counts ?? 'lines';
  return goal === null ? common(rules) : `${t(`goal_${counts}`, { count: goal })} · ${common(rules)}`;
}

function Progress({ records, byTime }: { records: GameRecord[]; byTime: boolean }) {
  const marks = records.map(markOf).filter((mark) => mark !== null);
  if (marks.length < 2) return null;
  let best = marks[0];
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
  records: GameRecord[];
  onPlay(): void;
  onRace(best: GameRecord): void;
}

/** One mode's best, progress and history, for each goal and rule set that it has been played with. */
export function Bests({ mode, records, onPlay, onRace, ...actions }: BestsProps) {
  const games = records.filter((record) => record.mode === mode && record.ranked);
  const categories = [...new Map(games.toReversed().map((game) => [nameOf(game), game])).values()];
  const [chosen, choose] = useState<Category>();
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
  const best = bestOf(games, category);
  const history = games.filter((game) => sameCategory(game, category));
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
      <Progress records={history} byTime={rankedBy === 'time'} />
      <History records={history} best={best} {...actions} />
    </>
  );
}
