import type { Batch, ChatLine, Request, RequestRefusal, RoomSettings } from '../../net/index.ts';
import { PeerSession } from '../base-room.ts';
import type { ServerEnv } from '../env.ts';
import { Bucket, RATES } from '../limits.ts';
import { type Peer, sendMessage } from '../peer-group.ts';
import { Refusal } from '../refusal.ts';
import { infoOf, type Member, type Roster } from './roster.ts';
import type { SeriesRunner } from './series-runner.ts';
import type { SpectatorFeed } from './spectator-feed.ts';

/** The parts of a room that requests act on. */
export interface RoomControls {
  readonly env: ServerEnv;
  readonly roster: Roster;
  readonly series: SeriesRunner;
  readonly feed: SpectatorFeed;
  settings: RoomSettings;
  swapped: boolean;
  openFeed(): SpectatorFeed;
  rename(member: Member, name: string): void;
  removeMember(member: Member, how: 'left' | 'removed'): void;
  say(line: ChatLine): void;
  changed(): void;
}

/** What a room keeps for one peer. `member` is null for a spectator. */
export class RoomPeerSession extends PeerSession {
  readonly chat = new Bucket(RATES.chat);
  readonly replays = new Bucket(RATES.replays);
  /** The name that was last asked for, while the database is asked whether it is barred. */
  wantedName: string | null = null;

  constructor(
    peer: Peer,
    readonly member: Member | null,
  ) {
    super(peer);
  }
}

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
      now: Math.round(member ? now : room.feed.now()),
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
      throw new Refusal('malformed', 'A room has no ranked runs');
    case 'rename':
      renameUnlessBarred(room, session, member, request.name);
      return null;
    case 'ready':
      if (series.phase !== 'lobby') return null;
      roster.confirm(member);
      break;
    case 'decline':
      if (!roster.proposer) return null;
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

function asHost(room: RoomControls, host: Member, request: Request): RequestRefusal | null {
  const { roster, series } = room;
  const inLobby = series.phase === 'lobby';
  const memberWith = (id: number) => roster.members.find((member) => member.id === id);
  switch (request.type) {
    case 'settings':
      if (!inLobby) return 'inRound';
      room.settings = request.settings;
      series.handleSettings(request.settings);
      // Nobody has agreed to play by the new settings.
      roster.withdraw();
      break;
    case 'addBots':
      if (request.count > roster.freeSeats) return 'full';
      if (request.count > room.env.botsLeft()) return 'botLimit';
      for (let n = 0; n < request.count; n++) roster.add('Bot', request.level, null, request.piecesPerSecond);
      break;
    case 'remove': {
      const member = memberWith(request.member);
      if (!member || member === host) break;
      // A host must not win a round of two by removing the opponent.
      if (series.referee?.isUndecidedBetweenTwo(member)) series.abort();
      room.removeMember(member, 'removed');
      break;
    }
    case 'start':
      if (roster.members.length < 2) return 'tooFew';
      if (!inLobby) break;
      roster.confirm(host);
      series.start(room.settings);
      break;
    case 'restart':
      if (roster.members.length < 2) return 'tooFew';
      if (series.isHoldingResult) return 'decided';
      if (series.phase !== 'round') return null;
      room.say({ kind: 'restarted', who: infoOf(host) });
      series.startRound(room.settings);
      break;
    case 'abort':
      if (series.isHoldingResult) return 'decided';
      if (!inLobby) room.say({ kind: 'aborted', who: infoOf(host) });
      series.abort();
      break;
    case 'swap':
      room.swapped = !room.swapped;
      break;
    case 'score': {
      if (series.isHoldingResult) return 'decided';
      if (roster.members.length < 2) return 'tooFew';
      const member = memberWith(request.member);
      if (!member || !series.correct(member, request.wins, room.settings)) break;
      room.say({ kind: 'corrected', who: infoOf(member), wins: series.winsOf(member) });
      break;
    }
    case 'delay':
      room.openFeed().setDelay(request.seconds * 1000);
      break;
  }
  room.changed();
  return null;
}
