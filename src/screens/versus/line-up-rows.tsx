import { hasHandicaps } from '../../game/index.ts';
import { dealTeams } from '../../play/match/line-up.ts';
import { HandicapChoice, TeamsChoice } from '../../play/match/line-up-fields.tsx';
import { TeamStrip } from '../../play/match/teams.tsx';
import { t } from '../../play/match/text.ts';
import type { Settings } from '../../storage/index.ts';
import { clamp } from '../../ui/clamp.ts';
import { Slider, Toggle } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';

type Match = Settings['match'];

/** The teams that the form's choices make of so many seats. `option` is empty without teams. */
function teamsOf({ teams, humans, together, ownTeamSize }: Match, seats: number) {
  const count = seats > 2 ? Math.min(teams, seats) : 0;
  const canJoin = humans === 2 && count < seats;
  const range = [humans, seats - count + 1] as const;
  if (count < 2) return { count: 0, option: [] };
  if (humans === 2 && !(canJoin && together)) return { count, canJoin, option: [count] };
  const own = clamp(ownTeamSize ?? Math.ceil(seats / count), ...range);
  const others = Array.from({ length: count - 1 }, (_, n) => Math.ceil((seats - own - n) / (count - 1)));
  return { count, canJoin, range, option: [own, ...others] };
}

/** Adds the teams and handicaps to a match's link. */
export function addLineUp(query: URLSearchParams, match: Match, seats: number): void {
  const { option } = teamsOf(match, seats);
  const [first, second, ofBots] = match.handicaps;
  const handicaps = (match.humans === 2 ? [first, second, ofBots] : [first, ofBots]).slice(0, seats);
  if (option.length > 0) query.set('teams', option.join('v'));
  if (hasHandicaps(handicaps)) query.set('handicap', handicaps.join());
}

interface LineUpRowsProps {
  match: Match;
  seats: number;
  onChange(values: Partial<Match>): void;
}

export function LineUpRows({ match, seats, onChange }: LineUpRowsProps) {
  const { humans, handicaps, together } = match;
  const { count, canJoin, range, option } = teamsOf(match, seats);
  const dealt = dealTeams(option, seats);
  const scores = Array.from({ length: count }, (_, team) => {
    const size = dealt.filter((each) => each === team).length;
    return { team, size, standing: size, wins: 0 };
  });
  const names = humans === 2 ? [1, 2].map((number) => t('player', { number })) : [common('you'), ''];
  const setHandicap = (n: number, handicap: number) => {
    const changed: Match['handicaps'] = [...handicaps];
    changed[n] = handicap;
    onChange({ handicaps: changed });
  };
  return (
    <>
      {seats > 2 && (
        <TeamsChoice
          value={count}
          most={seats}
          onChange={(teams) => onChange({ teams, ownTeamSize: null })}
        />
      )}
      {canJoin && (
        <Toggle label={t('together')} value={together} onChange={(together) => onChange({ together })} />
      )}
      {range && range[0] < range[1] && (
        <Slider
          label={t('ownTeamSize')}
          value={option[0]}
          range={range}
          onChange={(ownTeamSize) => onChange({ ownTeamSize })}
        />
      )}
      {count > 0 && (
        <p class="team-preview">
          <TeamStrip scores={scores} />
        </p>
      )}
      {[...names, seats > humans ? t('allBots') : ''].map(
        (name, n) =>
          name && (
            <HandicapChoice
              key={n}
              name={name}
              value={handicaps[n]}
              onChange={(handicap) => setHandicap(n, handicap)}
            />
          ),
      )}
    </>
  );
}
