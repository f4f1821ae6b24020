import './scores.css';
import { useEffect } from 'preact/hooks';
import { isMatch, KIOSK_MODES, type KioskMode } from '../../net/arcade/modes.ts';
import { TABLE_ROWS, tablesOf } from '../../net/arcade/scores.ts';
import type { SharedScore } from '../../net/arcade/venue.ts';
import { ScoresClient } from '../../net/arcade/venue-client.ts';
import { Corner } from '../../play/chrome.tsx';
import { useActivity } from '../../shell/activity.ts';
import { between, oneOf, readWith } from '../../shell/options.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import { goBack, type Route } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import { formatDate } from '../../ui/format.ts';
import { Logo } from '../../ui/logo.tsx';
import { warn } from '../../ui/notices.tsx';
import { t as common } from '../../ui/text/common.ts';
import { IconButton } from '../../ui/widgets.tsx';
import { t as kiosk } from '../kiosk/text.ts';
import { formatScore } from '../kiosk/views/tables.tsx';
import { stayAwake } from '../kiosk/wake-lock.ts';
import { ScoreShow } from './score-show.ts';
import { t } from './text.ts';

/** The option is named `game`, because every page already has `mode`, which takes only the modes of a match. */
const OPTIONS = { game: oneOf(KIOSK_MODES), seconds: between(5, 3600) };
const USUAL_SECONDS = 30;

type Props = { show: ScoreShow };

function Tables({ show, mode, playing }: Props & { mode: KioskMode; playing: string }) {
  const tables = tablesOf(show.scores.value ?? [], mode, Date.now());
  const row = (score: SharedScore | undefined, n: number) => (
    <tr
      key={score?.entry ?? n}
      class={!score ? 'vacant' : show.arrivals.value.has(score.entry) ? 'fresh' : ''}
      aria-current={score?.entry === playing}
    >
      <th>{n + 1}</th>
      <td class="initials">{score?.name ?? '· · ·'}</td>
      <td class="cabinet">{score?.cabinet}</td>
      <td data-value={score?.mark}>{score && formatScore(mode, score.mark)}</td>
    </tr>
  );
  return (
    <div class="venue-tables">
      {(['today', 'allTime'] as const).map((span) => (
        <table key={span} data-table={span}>
          <caption>{kiosk(span)}</caption>
          <tbody>{Array.from({ length: TABLE_ROWS }, (_, n) => row(tables[span].at(n), n))}</tbody>
        </table>
      ))}
    </div>
  );
}

function Feature({ show }: Props) {
  const shown = show.shown.value;
  if (!shown) return null;
  const { score, game, as } = shown;
  return (
    <>
      <div key={score.entry} class="venue-game">
        {game?.view()}
      </div>
      <section class={isMatch(score.mode) ? 'venue-board match' : 'venue-board'} data-mode={score.mode}>
        <header key={score.entry} data-as={as}>
          <h1>{common(score.mode)}</h1>
          <em class="badge">{t(as)}</em>
          <p>
            <b>{score.name}</b> <strong>{formatScore(score.mode, score.mark)}</strong>
          </p>
          <small>
            <bdi>{score.cabinet}</bdi> · {formatDate(score.date)}
          </small>
        </header>
        <Tables show={show} mode={score.mode} playing={score.entry} />
        <nav aria-label={t('games')}>
          {show.modes.map((mode) => (
            <button
              key={mode}
              type="button"
              aria-current={mode === score.mode}
              onClick={() => show.showMode(mode)}
            >
              {common(mode)}
            </button>
          ))}
        </nav>
      </section>
    </>
  );
}

function Empty({ show }: Props) {
  const answered = show.scores.value !== null;
  if (show.shown.value || show.modes.length > 0 || !(answered || show.isAway.value)) return null;
  return (
    <section class="venue-empty">
      <Logo />
      <h2>{t(answered ? 'noScores' : 'noServer')}</h2>
      <p>{t(answered ? 'noScoresHelp' : 'noServerHelp')}</p>
    </section>
  );
}

/** `#/scores`: a venue's tables beside its record games, for a television. */
export function scoresScreen(route: Route): Screen {
  const { game: mode, seconds = USUAL_SECONDS, errors } = readWith(OPTIONS, route.query);
  for (const error of errors) warn(error());
  return function ScoresScreen({ shell }) {
    const show = useActivity(
      shell,
      () => new ScoreShow(shell, new ScoresClient(OWN_SERVER), { mode, seconds }),
    );
    useEffect(() => {
      const watching = new AbortController();
      stayAwake(() => {}, watching.signal);
      return () => watching.abort();
    }, []);
    return (
      <div class="venue-scores">
        <Feature show={show} />
        <Empty show={show} />
        {show.isAway.value && show.scores.value && (
          <p class="venue-away" role="status">
            {t('serverAway')}
          </p>
        )}
        <Corner>
          <IconButton action="close" icon="close" label={common('close')} back onClick={() => goBack('')} />
        </Corner>
      </div>
    );
  };
}
