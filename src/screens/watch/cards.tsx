import type { ReadonlySignal } from '@preact/signals';
import { MODES, winnerOf } from '../../game/index.ts';
import type { KnockOut } from '../../net/index.ts';
import { TeamName } from '../../play/match/teams.tsx';
import { t as versus } from '../../play/match/text.ts';
import { Figure } from '../../play/wells/figure.tsx';
import { teamAttributes } from '../../play/wells/team-looks.ts';
import { Logo } from '../../ui/logo.tsx';
import { t as common } from '../../ui/text/common.ts';
import type { Contender } from './scoreboard.tsx';
import { t } from './text.ts';

const FEED_SHOWN = 4;
const PODIUM = 3;
const TEAM_PODIUM = 6;
const NAMES_SHOWN = 12;
const twoPlaces = (value: number) => value.toFixed(2);
const whole = (value: number) => value.toFixed(0);

interface FeedProps {
  knockOuts: ReadonlySignal<KnockOut[]>;
  /** By seat. */
  names: string[];
}

/** Who knocked out whom, newest first. */
export function Feed({ knockOuts, names }: FeedProps) {
  const latest = knockOuts.value.slice(-FEED_SHOWN).reverse();
  return (
    <div class="air-feed" role="log" aria-label={t('part_feed')}>
      {latest.map(({ seat, by }) => (
        <p key={seat} data-out={seat}>
          {by !== null && <bdi>{names[by]}</bdi>}
          <b>{t('knockOut')}</b>
          <bdi class="muted">{names[seat]}</bdi>
        </p>
      ))}
    </div>
  );
}

interface WinnerCardProps {
  /** By seat, like `places`. */
  contenders: Contender[];
  places: number[];
  title: string;
  series: boolean;
}

export function WinnerCard({ contenders, places, title, series }: WinnerCardProps) {
  const { teams } = contenders[0].panel.setup;
  const winner = winnerOf(places, teams);
  const team = winner === null ? undefined : teams?.[winner];
  const podium = contenders
    .toSorted((a, b) => places[a.seat] - places[b.seat])
    .slice(0, teams ? TEAM_PODIUM : PODIUM);
  const { battle } = MODES[podium[0].panel.setup.mode];
  return (
    <section class="air-card winner" role="status" data-winner={winner ?? 'draw'}>
      {winner !== null && <p class="air-kicker">{title}</p>}
      <h1>
        {team !== undefined ? (
          <TeamName team={team} />
        ) : winner === null ? (
          versus('draw')
        ) : (
          <bdi>{contenders[winner].panel.name}</bdi>
        )}
      </h1>
      <table class="table">
        <thead>
          <tr>
            <th colSpan={2} aria-label={versus('name')} />
            <th>{common('pps')}</th>
            <th>{battle ? common('apm') : common('score')}</th>
            {series && <th>{versus('rounds')}</th>}
          </tr>
        </thead>
        <tbody>
          {podium.map(({ seat, panel, wins }) => (
            <tr key={seat} data-place={places[seat]}>
              <th>{places[seat]}</th>
              <td class="text" {...teamAttributes(panel.team)}>
                <bdi>{panel.name}</bdi>
              </td>
              <td>
                <Figure stat="pps" value={panel.pace} format={twoPlaces} />
              </td>
              <td>
                {battle ? (
                  <Figure stat="apm" value={panel.attackRate} format={whole} />
                ) : (
                  <Figure stat="score" value={panel.score} />
                )}
              </td>
              {series && <td>{wins}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface WaitingCardProps {
  status: string;
  names: string[];
  /** What is wrong with the link's options. */
  errors: string[];
}

export function WaitingCard({ status, names, errors }: WaitingCardProps) {
  return (
    <section class="air-card air-status waiting">
      <Logo />
      <p role="status">{status}</p>
      {names.length > 0 && (
        <ul>
          {names.slice(0, NAMES_SHOWN).map((name) => (
            <li key={name}>
              <bdi>{name}</bdi>
            </li>
          ))}
          {names.length > NAMES_SHOWN && <li>+{names.length - NAMES_SHOWN}</li>}
        </ul>
      )}
      {errors.map((error) => (
        <small key={error} role="alert">
          {error}
        </small>
      ))}
    </section>
  );
}
