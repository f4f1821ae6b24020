import '../online/online.css';
import { useEffect, useState } from 'preact/hooks';
import {
  COUNTDOWN,
  Leaderboards,
  type MemberInfo,
  PROVISIONAL_CEILING,
  type RatingRow,
} from '../../net/index.ts';
import { useActivity } from '../../shell/activity.ts';
import { identity } from '../../shell/identity.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button } from '../../ui/widgets.tsx';
import { ratingText, Settling } from '../leaderboards/rating.tsx';
import { Diagnostics } from '../online/diagnostics.tsx';
import { nameAmong } from '../online/names.ts';
import { Reconnecting } from '../online/room-screen.tsx';
import { RoundView } from '../online/round-view.tsx';
import { keyOf } from '../online/route-key.ts';
import { QueueMatchSession } from './match-session.ts';
import { formatText } from './search.tsx';
import { t } from './text.ts';

type Props = { session: QueueMatchSession };

function Contender({ player, players }: { player: MemberInfo; players: MemberInfo[] }) {
  return (
    <p class="contender">
      <bdi>{nameAmong(player, players)}</bdi>
      <span>
        {player.level !== null && <em class="badge">{t('bot')}</em>}{' '}
        {player.rating && ratingText(player.rating)}
      </span>
    </p>
  );
}

/** The two players and their ratings, until the last seconds of the first countdown. */
function Introduction({ session: { client, presenter } }: Props) {
  const { round } = client;
  if (!round || (presenter.countdown.shown.value ?? 0) * 1000 <= COUNTDOWN) return null;
  const { players } = round.header;
  const own = round.seat ?? 0;
  return (
    <div class="introduction" role="status">
      <h1>{t('found')}</h1>
      <Contender player={players[own]} players={players} />
      <b>{t('versus')}</b>
      <Contender player={players[1 - own]} players={players} />
      <small>{formatText()}</small>
    </div>
  );
}

/** Why the match has come out or been rated as it has, where the figures alone would puzzle. */
function noteOn({ client: { round }, ratingChange }: QueueMatchSession): string[] {
  if (!round?.result || round.seat === null) return [];
  const { header, seat, result } = round;
  const change = ratingChange.value;
  const won = result.champion === seat;
  const notes = won && round.wells[1 - seat].game.end === 'forfeit' ? [t('opponentLeft')] : [];
  if (!header.rated) return [...notes, t('notRated')];
  const [own, opponent] = [seat, 1 - seat].map((each) => header.players[each].rating?.provisional);
  if (!change || !opponent) return notes;
  if (!own) return [...notes, t('unmoved')];
  return won && change.after >= PROVISIONAL_CEILING ? [...notes, t('atCeiling')] : notes;
}

function NewRating({ session }: Props) {
  const change = session.ratingChange.value;
  const [own, setOwn] = useState<RatingRow | null>(null);
  useEffect(() => {
    void new Leaderboards(OWN_SERVER, identity().secret)
      .ratings()
      .then((page) => setOwn(typeof page === 'string' ? null : page.own));
  }, [change]);
  const gain = change ? change.after - change.before : 0;
  return (
    <div class="new-rating" role="status">
      {own && session.client.round?.header.rated && (
        <p>
          <strong data-stat="rating" data-value={own.rating}>
            {ratingText(own)}
          </strong>
          {gain !== 0 && <b class={gain > 0 ? 'gain' : 'loss'}>{gain > 0 ? `+${gain}` : `−${-gain}`}</b>}
          {own.provisional ? <Settling {...own} /> : <span class="muted">#{own.rank}</span>}
        </p>
      )}
      <small class="muted">{noteOn(session).join(' ')}</small>
    </div>
  );
}

export function MatchScreen({ shell, route }: ScreenProps) {
  const session = useActivity(shell, () => new QueueMatchSession(shell, keyOf(route)));
  const { round, connection } = session.client;
  const menu = (
    <Button action="menu" back onClick={() => session.leave()}>
      {common('menu')}
    </Button>
  );
  const afterwards = (
    <>
      <NewRating session={session} />
      <Button action="queue-again" primary onClick={() => session.leaveGuard.leave('queue')}>
        {t('again')}
      </Button>
      {menu}
    </>
  );
  return (
    <>
      {round ? (
        <RoundView session={session} afterwards={afterwards}>
          <Introduction session={session} />
        </RoundView>
      ) : (
        <div class="introduction" role="status">
          <h1>{t('found')}</h1>
          <small>{t('waitingForOpponent')}</small>
          <div class="actions">{menu}</div>
        </div>
      )}
      {connection.status === 'reconnecting' && <Reconnecting lostAt={connection.lostAt} />}
      <Diagnostics session={session} />
    </>
  );
}
