import '../watch.css';
import './event-on-air.css';
import './match-board.css';
import { readReplay } from '../../../game/index.ts';
import { EventClient } from '../../../net/events/index.ts';
import { Leaderboards } from '../../../net/index.ts';
import { Wells } from '../../../play/wells/wells.tsx';
import { useActivity } from '../../../shell/activity.ts';
import { OWN_SERVER } from '../../../shell/own-server.ts';
import type { ScreenProps } from '../../../shell/screen.ts';
import { EventLogo } from '../../events/event-sheet.tsx';
import { faultText } from '../../events/fault-text.ts';
import { t as events } from '../../events/text.ts';
import { keyOf } from '../../online/route-key.ts';
import { t as online } from '../../online/text.ts';
import { WaitingCard } from '../cards.tsx';
import { t as watch } from '../text.ts';
import { dialUnattended } from '../unattended-dial.ts';
import { WayBack } from '../way-back.tsx';
import {
  BestMoments,
  type BoardProps,
  BracketBoard,
  SignUpBoard,
  StandingsBoard,
  UpNext,
  upcoming,
} from './boards.tsx';
import { type EventServer, EventSession } from './event-session.ts';
import { MatchOnAir } from './match-board.tsx';
import type { MomentReplay } from './moments.ts';
import { readEventOptions } from './options.ts';
import { Podium } from './podium.tsx';
import { t } from './text.ts';

const TICKER_ITEMS = 3;
const NEXT_LISTED = { beside: 4, alone: 8 };

function ownServer(key: string): EventServer {
  return {
    url: OWN_SERVER,
    dial: dialUnattended(OWN_SERVER),
    event: new EventClient(OWN_SERVER, key),
    fetchReplay: (id) =>
      new Leaderboards(OWN_SERVER)
        .replay(id)
        .then((file) => (typeof file === 'string' ? null : readReplay(file)))
        .catch(() => null),
  };
}

function Brand({ labels: { view } }: Pick<BoardProps, 'labels'>) {
  return (
    <h1 class="air-brand">
      <EventLogo logo={view.logo} />
      <bdi>{view.settings.name}</bdi>
    </h1>
  );
}

function Masthead({ labels, title }: Pick<BoardProps, 'labels'> & { title: string }) {
  const { held, phase, settings } = labels.view;
  return (
    <header class="air-masthead">
      <Brand labels={labels} />
      <p>
        <b>{held && phase === 'running' ? t('held') : title}</b>
        <small>{events(`format_${settings.format}`)}</small>
      </p>
    </header>
  );
}

/** The foot of a match: the event, the other matches that are being played, and who comes next. */
function Ticker({ session, labels }: BoardProps) {
  const onAir = session.matches.onAir.value.map(({ match }) => match.id);
  const others = upcoming(labels.view.matches).filter(
    ({ id, sides }) => !onAir.includes(id) && !sides.includes(null),
  );
  const live = others.filter(({ status }) => status === 'playing');
  const shown = [...new Set([...live.slice(0, TICKER_ITEMS - 1), ...others])].slice(0, TICKER_ITEMS);
  return (
    <footer class="air-ticker">
      <Brand labels={labels} />
      <ul>
        {shown.map((match) => (
          <li key={match.id} data-status={match.status}>
            <small>{match.status === 'playing' ? t('alsoLive') : events('upNext')}</small>
            <bdi>{labels.side(match, 0)}</bdi>
            <b>{match.status === 'playing' ? match.wins.join('–') : t('versus')}</b>
            <bdi>{labels.side(match, 1)}</bdi>
          </li>
        ))}
      </ul>
    </footer>
  );
}

function MomentOnAir({ session, labels, replay }: BoardProps & { replay: MomentReplay }) {
  const { match, spike } = replay.moment;
  return (
    <section class="match-on-air">
      <header class="moment-board pair">
        <small>{t('moment', { rank: replay.rank })}</small>
        <p>
          <bdi>{labels.side(match, spike.side)}</bdi>
          <b>{t('spikeRows', { rows: spike.rows })}</b>
        </p>
        <span>
          {labels.round(match)} · {t('against', { name: labels.side(match, 1 - spike.side) })}
        </span>
      </header>
      <Wells presenter={session.intermission.presenter} />
    </section>
  );
}

/** One board, for a scene of the streamer's own. */
function SingleBoard(props: BoardProps) {
  const { show } = props.session.options;
  const { labels } = props;
  return (
    <>
      <Masthead
        labels={labels}
        title={events(show === 'next' ? 'upNext' : show === 'bracket' ? 'tab_bracket' : 'tab_standings')}
      />
      <div class="air-body">
        {labels.view.phase === 'signup' ? (
          <p class="air-note">{t('drawnAtStart')}</p>
        ) : show === 'next' ? (
          <UpNext {...props} count={NEXT_LISTED.alone} />
        ) : show === 'bracket' ? (
          <BracketBoard {...props} />
        ) : (
          <StandingsBoard {...props} />
        )}
      </div>
    </>
  );
}

/** The broadcast of the whole event: a match, a moment, the podium, the sign-up or the bracket. */
function WholeEvent(props: BoardProps) {
  const { session, labels } = props;
  const onAir = session.matches.onAir.value;
  const [moment, podium] = [session.intermission.moment.value, session.podium.value];
  if (onAir.length > 0 || moment) {
    return (
      <>
        <div class="air-matches" data-count={onAir.length}>
          {onAir.map((followed) => (
            <MatchOnAir key={followed.room.key} followed={followed} labels={labels} />
          ))}
          {moment && <MomentOnAir {...props} replay={moment} />}
        </div>
        <Ticker {...props} />
      </>
    );
  }
  if (podium) {
    return (
      <>
        <Masthead labels={labels} title={t('finalStandings')} />
        <Podium podium={podium} labels={labels} />
      </>
    );
  }
  if (labels.view.phase === 'signup') {
    return (
      <>
        <Masthead labels={labels} title={events('phase_signup')} />
        <SignUpBoard labels={labels} />
      </>
    );
  }
  return (
    <>
      <Masthead labels={labels} title={events('tab_bracket')} />
      <div class="air-body">
        <BracketBoard {...props} />
        <aside>
          <UpNext {...props} count={NEXT_LISTED.beside} />
          <BestMoments labels={labels} />
        </aside>
      </div>
    </>
  );
}

/** Covers each cut for a moment, and slides away. */
function Wipe({ session, labels }: BoardProps) {
  const cut = [session.segment.value, ...session.matches.onAir.value.map(({ room }) => room.key)].join();
  return (
    <div key={cut} class="air-wipe" aria-hidden="true">
      <EventLogo logo={labels.view.logo} />
      <bdi>{labels.view.settings.name}</bdi>
    </div>
  );
}

/** `#/onair/KEY` */
export function EventOnAir({ shell, route }: ScreenProps) {
  const { errors, ...options } = readEventOptions(route.query);
  const session = useActivity(shell, () => new EventSession(shell, ownServer(keyOf(route)), options));
  const segment = session.segment.value;
  const [labels, error] = [session.event.labels.value, session.event.error.value];
  const optionErrors = [...route.options.errors, ...errors].map((describe) => describe());
  const Shown = options.show === 'all' ? WholeEvent : SingleBoard;
  return (
    <div
      class="air event-air"
      data-show={options.show}
      data-segment={segment}
      data-hide={options.hide.join(' ')}
    >
      <WayBack />
      {labels && segment !== 'waiting' ? (
        <>
          <Shown session={session} labels={labels} />
          {options.show === 'all' && <Wipe session={session} labels={labels} />}
          {(error || (optionErrors.length > 0 && segment !== 'match')) && (
            <p class="air-tag air-status" role="status">
              {error ? watch('reconnecting') : optionErrors.join(' ')}
            </p>
          )}
        </>
      ) : (
        <WaitingCard
          status={error && !error.isTemporary ? faultText(error) : online('connecting')}
          names={[]}
          errors={optionErrors}
        />
      )}
    </div>
  );
}
