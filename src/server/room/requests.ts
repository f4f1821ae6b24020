import type { Batch, Request, RequestRefusal } from '../../net/index.ts';
import { PeerSession } from '../base-room.ts';
import { Bucket, RATES } from '../limits.ts';
import { type Peer, sendMessage } from '../peer-group.ts';
import { Refusal } from '../refusal.ts';
import type { RoomControls } from './controls.ts';
import { asHost } from './host-requests.ts';
import { changeLineUp } from './line-up.ts';
import { infoOf, type Member } from './roster.ts';
import type { SpectatorFeed } from './spectator-feed.ts';

/** What a room keeps for one peer. `member` is null for a spectator. */
export class RoomPeerSession extends PeerSession {
  readonly chat = new Bucket(RATES.chat);
  readonly replays = new Bucket(RATES.replays);
  /** The name that was last asked for, while the database is asked whether it is barred. */
  wantedName: string | null = null;

  constructor(
    peer: Peer,
    readonly member: Member | null,
    /** A spectator's feed, whose clock they are told. */
    readonly feed?: SpectatorFeed,
  ) {
    super(peer);
  }
}

/** The requests that change nothing about who plays what. A room that runs itself allows only these. */
const MATCH_NEUTRAL: readonly Request['type'][] = [
  'chat',
  'target',
  'resume',
  'replay',
  'closeResults',
  'leave',
];

export function handleRequest(
  room: RoomControls,
  session: RoomPeerSession,
  message: Request | Batch,
  now: number,
): void {
  const { peer, member } = session;
  const { referee } = room.series;
  if (message.type === 'ping') {
    const own = referee?.wellOf(member)?.state;
    const seat = own ? { epoch: own.epoch, nextBatch: own.nextBatch } : null;
    sendMessage(peer, {
      type: 'pong',
      sent: message.sent,
      now: Math.round(session.feed?.now() ?? now),
      seat,
    });
  } else if (!member) {
    throw new Refusal('forgery', 'A spectator cannot act');
  } else if (message.type === 'batch') {
    referee?.accept(member, message, now);
  } else {
    const refusal = asMember(room, session, member, message);
    if (refusal) sendMessage(peer, { type: 'refusal', refusal });
  }
}

function asMember(
  room: RoomControls,
  session: RoomPeerSession,
  member: Member,
  request: Request,
): RequestRefusal | null {
  const { roster, series } = room;
  if (!roster.wantsHost && !MATCH_NEUTRAL.includes(request.type)) return 'hostOnly';
  const now = room.env.now();
  switch (request.type) {
    case 'chat':
      if (!session.chat.take(now)) return 'slowDown';
      room.say({ kind: 'said', who: infoOf(member), text: request.text });
      return null;
    case 'target': {
      member.targeting = request.targeting;
      const well = series.referee?.wellOf(member);
      if (well) well.seat.targeting = request.targeting;
      return null;
    }
    case 'resume':
      series.referee?.resume(member, request.epoch, now);
      return null;
    case 'replay': {
      if (!session.replays.take(now)) return 'slowDown';
      const file = series.lastPlayed?.writeReplay();
      if (!file) return 'noReplay';
      sendMessage(session.peer, { type: 'replay', file });
      return null;
    }
    case 'closeResults':
      if (series.phase === 'lobby') member.closedResults = series.referee?.header.id ?? null;
      return null;
    case 'leave':
      room.removeMember(member, 'left');
      return null;
    case 'run':
    case 'playBot':
      throw new Refusal('malformed', `A room has no request "${request.type}"`);
    case 'rename':
      renameUnlessBarred(room, session, member, request.name);
      return null;
    case 'sitOut':
    case 'team':
    case 'handicap':
      return changeLineUp(room, member, request);
    case 'ready':
      if (series.phase !== 'lobby' || member.sittingOut) return null;
      roster.confirm(member);
      break;
    case 'decline':
      if (!roster.proposer || (member.sittingOut && member !== roster.host)) return null;
      room.say({ kind: roster.proposer === member ? 'withdrew' : 'declined', who: infoOf(member) });
      roster.withdraw();
      break;
    default:
      return member === roster.host ? asHost(room, member, request) : 'hostOnly';
  }
  room.changed();
  return null;
}

/** A peer has one question to the database at a time, and the name that it asked for last wins. */
function renameUnlessBarred(
  room: RoomControls,
  session: RoomPeerSession,
  member: Member,
  name: string,
): void {
  const asking = session.wantedName !== null;
  session.wantedName = name;
  if (asking) return;
  void room.env.results.isBarred(name, member.player).then((barred) => {
    const wanted = session.wantedName ?? name;
    session.wantedName = null;
    if (wanted !== name) renameUnlessBarred(room, session, member, wanted);
    else if (barred) sendMessage(member.peer, { type: 'refusal', refusal: 'barred' });
    else room.rename(member, name);
  });
}
