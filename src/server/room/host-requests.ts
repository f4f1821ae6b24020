import type { Request, RequestRefusal } from '../../net/index.ts';
import type { RoomControls } from './controls.ts';
import { refusalToPlay } from './line-up.ts';
import { infoOf, type Member } from './roster.ts';

/** Carries out a request that only the host may make. */
export function asHost(room: RoomControls, host: Member, request: Request): RequestRefusal | null {
  const refusal = 'member' in request ? onMember(room, host, request) : onRoom(room, host, request);
  if (!refusal) room.changed();
  return refusal;
}

function onRoom(room: RoomControls, host: Member, request: Request): RequestRefusal | null {
  const { roster, series } = room;
  const inLobby = series.phase === 'lobby';
  const cannotPlay = refusalToPlay(roster.players);
  switch (request.type) {
    case 'settings':
      if (!inLobby) return 'inRound';
      room.settings = request.settings;
      roster.setTeams(request.settings.teams);
      series.handleSettings(request.settings);
      // Nobody has agreed to play by the new settings.
      roster.withdraw();
      break;
    case 'size':
      roster.size = request.size;
      break;
    case 'lock':
      roster.locked = request.locked;
      break;
    case 'addBots':
      if (request.count > roster.freeSeats) return 'full';
      if (request.count > room.env.botsLeft()) return 'botLimit';
      for (let n = 0; n < request.count; n++) roster.add('Bot', request.level, null, request.piecesPerSecond);
      break;
    case 'start':
      if (cannotPlay) return cannotPlay;
      if (!inLobby) break;
      roster.confirm(host);
      series.start(room.settings);
      break;
    case 'restart':
      if (cannotPlay) return cannotPlay;
      if (series.isHoldingResult) return 'decided';
      if (series.phase !== 'round') break;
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
    case 'delay':
      room.openFeed().setDelay(request.seconds * 1000);
      break;
  }
  return null;
}

function onMember(
  room: RoomControls,
  host: Member,
  request: Extract<Request, { member: number }>,
): RequestRefusal | null {
  const { roster, series } = room;
  const member = roster.withId(request.member);
  if (!member) return null;
  const who = infoOf(member);
  switch (request.type) {
    case 'remove':
      if (member === host) break;
      // A host must not win a round by removing the only opponent.
      if (series.referee?.isOnlyOpponent(member)) series.abort();
      room.removeMember(member, request.forGood ? 'banned' : 'removed');
      break;
    case 'handOver':
      if (member === host || member.level !== null) break;
      roster.host = member;
      room.say({ kind: 'hosts', who });
      break;
    case 'forfeit':
      if (series.isHoldingResult) return 'decided';
      if (!series.forfeit(member, room.settings, 'awarded')) return 'noSeries';
      room.say({ kind: 'forfeited', who });
      break;
    case 'score':
      if (series.isHoldingResult) return 'decided';
      if (roster.players.length < 2) return 'tooFew';
      if (series.correct(member, request.wins, room.settings))
        room.say({ kind: 'corrected', who, wins: series.winsOf(member) });
      break;
  }
  return null;
}
