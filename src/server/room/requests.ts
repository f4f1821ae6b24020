import { FormatError } from '../../game/index.ts';
import type { Batch, Request, RequestRefusal } from '../../net/index.ts';
import { PeerSession } from '../base-room.ts';
import { Bucket, RATES } from '../limits.ts';
import { type Peer, sendMessage } from '../peer-group.ts';
import { Refusal } from '../refusal.ts';
import type { Room } from './room.ts';
import { type Member, personOf } from './roster.ts';

/** A connection's standing in a room. `member` is null for a spectator. */
export class RoomSession extends PeerSession {
  readonly chat = new Bucket(RATES.chat);
  readonly replays = new Bucket(RATES.replays);

  constructor(
    peer: Peer,
    readonly member: Member | null,
  ) {
    super(peer);
  }
}

export function handle(room: Room, session: RoomSession, message: Request | Batch, now: number): void {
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
    const refusal = asPlayer(room, session, member, message);
    if (refusal) sendMessage(peer, { type: 'refusal', refusal });
  }
}

function asPlayer(room: Room, session: RoomSession, member: Member, request: Request): RequestRefusal | null {
  const { roster, series } = room;
  const now = room.env.now();
  switch (request.type) {
    case 'chat':
      if (!session.chat.take(now)) return 'slowDown';
      room.say({ kind: 'said', who: personOf(member), text: request.text });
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
    case 'replay':
      return session.replays.take(now) ? sendReplay(room, session.peer) : 'slowDown';
    case 'leave':
      room.unseat(member, 'left');
      return null;
    case 'run':
      throw new Refusal('malformed', 'A room has no ranked runs');
    case 'rename':
      member.name = request.name;
      break;
    case 'ready':
      if (series.phase !== 'lobby') return null;
      roster.confirm(member);
      break;
    case 'decline':
      if (!roster.proposer) return null;
      if (roster.proposer !== member) room.say({ kind: 'declined', who: personOf(member) });
      roster.withdraw();
      break;
    default:
      return member === roster.host ? asHost(room, member, request) : 'hostOnly';
  }
  room.changed();
  return null;
}

function asHost(room: Room, host: Member, request: Request): RequestRefusal | null {
  const { roster, series } = room;
  const inLobby = series.phase === 'lobby';
  switch (request.type) {
    case 'settings':
      if (!inLobby) return 'inRound';
      room.settings = request.settings;
      // Nobody has agreed to play by these.
      roster.withdraw();
      break;
    case 'addBots':
      if (request.count > roster.freeSeats) return 'full';
      if (request.count > room.env.botsLeft()) return 'botLimit';
      for (let n = 0; n < request.count; n++) roster.add('Bot', request.level, null);
      break;
    case 'remove': {
      const member = roster.members.find(({ id }) => id === request.member);
      if (!member || member === host) break;
      series.referee?.noteRemoval(member);
      room.unseat(member, 'removed');
      break;
    }
    case 'start':
      if (roster.members.length < 2) return 'tooFew';
      if (inLobby) series.start(room.settings);
      break;
    case 'restart':
      if (roster.members.length < 2) return 'tooFew';
      if (series.phase !== 'round') return null;
      room.say({ kind: 'restarted', who: personOf(host) });
      series.startRound(room.settings);
      break;
    case 'abort':
      if (!inLobby) room.say({ kind: 'aborted', who: personOf(host) });
      series.abort();
      break;
    case 'swap':
      room.swapped = !room.swapped;
      break;
    case 'score': {
      const member = roster.members.find(({ id }) => id === request.member);
      if (member) series.correct(member, request.wins, room.settings);
      break;
    }
    case 'delay':
      room.openFeed().setDelay(request.seconds * 1000);
      break;
  }
  room.changed();
  return null;
}

function sendReplay({ series, env }: Room, peer: Peer): RequestRefusal | null {
  if (!series.finished) return 'noReplay';
  try {
    sendMessage(peer, { type: 'replay', file: series.finished.replay(env.date()) });
    return null;
  } catch (error) {
    // A round that no file can hold is not the fault of whoever asks for it.
    if (error instanceof FormatError) return 'noReplay';
    throw error;
  }
}
