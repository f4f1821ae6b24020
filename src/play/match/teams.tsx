import './teams.css';
import type { PanelModel } from '../wells/panel-model.ts';
import { teamAttributes } from '../wells/team-looks.ts';
import { t } from './text.ts';

const NAMES = ['blue', 'pink', 'green', 'yellow', 'violet', 'white'] as const;
/** A larger team shows a count of its standing wells, and not a picture of each. */
const MAX_PICTURED_WELLS = 6;

export function teamName(team: number): string {
  return t(`team_${NAMES[team]}`);
}

export function TeamName({ team }: { team: number }) {
  return (
    <span class="team-name" {...teamAttributes(team)}>
      {teamName(team)}
    </span>
  );
}

export interface TeamScore {
  team: number;
  wins: number;
  size: number;
  standing: number;
}

/** How each team of these panels stands. A component that calls it renders again at each knock-out. */
export function teamScoresOf(panels: readonly PanelModel[]): TeamScore[] {
  const teams = [...new Set(panels.flatMap(({ team }) => team ?? []))].sort();
  return teams.map((team) => {
    const mates = panels.filter((panel) => panel.team === team);
    const standing = mates.filter(({ out }) => !out.value).length;
    return { team, wins: mates[0].wins.value?.won ?? 0, size: mates.length, standing };
  });
}

/** A little well for each of a team's players, which goes dark when they are out. */
export function TeamWells({ size, standing }: Pick<TeamScore, 'size' | 'standing'>) {
  const pictured = size <= MAX_PICTURED_WELLS;
  return (
    <span
      class="team-wells"
      role="img"
      aria-label={t('standing', { count: standing })}
      data-stat="team-standing"
      data-value={standing}
    >
      {Array.from({ length: pictured ? size : 1 }, (_, n) => (
        <i key={n} class={n < standing ? undefined : 'out'} />
      ))}
      {!pictured && `×${standing}`}
    </span>
  );
}

/** Every team with its wells, and in a series its wins. */
export function TeamStrip({ scores, series }: { scores: readonly TeamScore[]; series?: boolean }) {
  return (
    <span class="team-strip">
      {scores.map((score) => (
        <span key={score.team} {...teamAttributes(score.team)}>
          <TeamName team={score.team} />
          <TeamWells {...score} />
          {series && (
            <span class="team-wins" data-stat="team-wins" data-value={score.wins}>
              {score.wins}
            </span>
          )}
        </span>
      ))}
    </span>
  );
}
