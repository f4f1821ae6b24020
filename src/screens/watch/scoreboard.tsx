import { computed, type ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { MODES } from '../../game/index.ts';
import { teamScoresOf } from '../../play/match/teams.tsx';
import { t as versus } from '../../play/match/text.ts';
import { Figure } from '../../play/wells/figure.tsx';
import type { PanelModel } from '../../play/wells/panel-model.ts';
import { formatCount, formatTime } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { t as online } from '../online/text.ts';
import { TeamScoreboard } from './team-scoreboard.tsx';
import { t } from './text.ts';

export interface Contender {
  seat: number;
  panel: PanelModel;
  wins: number;
}

interface ScoreboardProps {
  /** From left to right. */
  contenders: Contender[];
  round: number;
  firstTo: number;
  winByTwo: boolean;
  standing: ReadonlySignal<number>;
  replaying: boolean;
  /** Whether the teams stand the other way round. */
  swapped?: boolean;
}

const LEADERS_SHOWN = 3;
const clockFace = (ms: number) => formatTime(ms, 0);
const stillStanding = (count: number) => versus('standing', { count });
const pointedGap = (gap: number) =>
  gap > 0 ? `◂ +${formatCount(gap)}` : gap < 0 ? `+${formatCount(-gap)} ▸` : '±0';

function Side({ contender, side, series }: { contender: Contender; side: string; series: boolean }) {
  const { panel, wins, seat } = contender;
  return (
    <div class={`air-side ${side}`} data-side={side} data-seat={seat}>
      <bdi>{panel.name}</bdi>
      {series && (
        <b data-stat="series" data-value={wins}>
          {wins}
        </b>
      )}
    </div>
  );
}

export function Clock({ panels }: { panels: PanelModel[] }) {
  const { timeLimit } = MODES[panels[0].setup.mode];
  const shown = useMemo(() => {
    // The wells are at slightly different times, and one that is out has stopped.
    const time = () => Math.max(...panels.map((panel) => panel.time.value));
    return computed(
      () => 1000 * (timeLimit ? Math.ceil((timeLimit - time()) / 1000) : Math.floor(time() / 1000)),
    );
  }, [panels, timeLimit]);
  return <Figure class="air-clock" stat="clock" value={shown} format={clockFace} />;
}

/** Between two it points at whoever leads. Among more, it is the leader's margin. */
function Gap({ panels }: { panels: PanelModel[] }) {
  const gap = useMemo(
    () =>
      computed(() => {
        const scores = panels.map(({ score }) => score.value);
        if (scores.length > 2) scores.sort((a, b) => b - a);
        return scores[0] - scores[1];
      }),
    [panels],
  );
  if (panels.length === 2) return <Figure class="air-gap" stat="gap" value={gap} format={pointedGap} />;
  const leader = panels.reduce((a, b) => (b.score.value > a.score.value ? b : a));
  return (
    <span class="air-gap">
      <bdi>{leader.name}</bdi> +<Figure stat="gap" value={gap} />
    </span>
  );
}

export function Scoreboard({
  contenders,
  round,
  firstTo,
  winByTwo,
  standing,
  replaying,
  swapped,
}: ScoreboardProps) {
  const panels = contenders.map(({ panel }) => panel);
  const { mode } = panels[0].setup;
  const pair = contenders.length === 2;
  const series = firstTo > 1;
  const stage = series
    ? `${online('roundNumber', { number: round })} · ${t(winByTwo ? 'firstToByTwo' : 'firstTo', { firstTo })}`
    : common(mode);
  const leaders = contenders.filter(({ wins }) => series && wins > 0).sort((a, b) => b.wins - a.wins);
  const clock = replaying ? (
    <span class="air-clock air-replay">{t('replay')}</span>
  ) : (
    <Clock panels={panels} />
  );
  const teams = teamScoresOf(panels);
  if (teams.length > 0) {
    return (
      <TeamScoreboard scores={swapped ? teams.reverse() : teams} series={series}>
        <div class="air-middle">
          {clock}
          <small>{stage}</small>
        </div>
      </TeamScoreboard>
    );
  }
  return (
    <header class={pair ? 'air-board pair' : 'air-board'}>
      {pair ? (
        <Side contender={contenders[0]} side="left" series={series} />
      ) : (
        <p class="air-side left">{stage}</p>
      )}
      <div class="air-middle">
        {clock}
        {pair && (MODES[mode].battle || replaying ? <small>{stage}</small> : <Gap panels={panels} />)}
      </div>
      {pair ? (
        <Side contender={contenders[1]} side="right" series={series} />
      ) : (
        <p class="air-side right">
          {MODES[mode].battle ? (
            <Figure stat="standing" value={standing} format={stillStanding} />
          ) : (
            <Gap panels={panels} />
          )}
        </p>
      )}
      {!pair && leaders.length > 0 && (
        <p class="air-leaders">
          {leaders.slice(0, LEADERS_SHOWN).map(({ seat, panel, wins }) => (
            <span key={seat}>
              <bdi>{panel.name}</bdi> <b>{wins}</b>
            </span>
          ))}
        </p>
      )}
    </header>
  );
}
