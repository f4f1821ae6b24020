import './team-scoreboard.css';
import type { ComponentChildren } from 'preact';
import { TeamName, type TeamScore, TeamWells } from '../../play/match/teams.tsx';
import { teamAttributes } from '../../play/wells/team-looks.ts';

interface TeamScoreboardProps {
  /** From left to right. */
  scores: TeamScore[];
  series: boolean;
  /** What stands between the two halves of the teams. */
  children: ComponentChildren;
}

/** Each team's name, standing wells and wins. */
export function TeamScoreboard({ scores, series, children }: TeamScoreboardProps) {
  const half = Math.ceil(scores.length / 2);
  const platesOf = (side: string, teams: TeamScore[]) => (
    <div class={`air-teams ${side}`}>
      {teams.map((score) => (
        <div key={score.team} class={`air-side ${side}`} data-side={side} {...teamAttributes(score.team)}>
          <TeamName team={score.team} />
          <TeamWells {...score} />
          {series && (
            <b data-stat="series" data-value={score.wins}>
              {score.wins}
            </b>
          )}
        </div>
      ))}
    </div>
  );
  return (
    <header class="air-board pair" data-teams={scores.length}>
      {platesOf('left', scores.slice(0, half))}
      {children}
      {platesOf('right', scores.slice(half))}
    </header>
  );
}
