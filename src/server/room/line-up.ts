import type { Request, RequestRefusal } from '../../net/index.ts';
import type { RoomControls } from './controls.ts';
import { countSides, infoOf, isRoomBot, type Member } from './roster.ts';

type LineUpRequest = Extract<Request, { type: 'sitOut' | 'team' | 'handicap' }>;

/** Why these players cannot play a round, if they cannot. */
export function refusalToPlay(players: readonly Member[]): RequestRefusal | null {
  if (players.length < 2) return 'tooFew';
  return countSides(players) < 2 ? 'oneTeam' : null;
}

/** Changes who plays, for which team or with which handicap. */
export function changeLineUp(
  room: RoomControls,
  sender: Member,
  request: LineUpRequest,
): RequestRefusal | null {
  const { roster, series } = room;
  const member = roster.withId(request.member);
  if (sender !== roster.host && (member !== sender || request.type === 'handicap')) return 'hostOnly';
  if (!member) return null;
  if (request.type === 'sitOut') return sitOut(room, member, request.sittingOut);
  if (series.phase !== 'lobby') return 'inRound';
  if (request.type === 'handicap') member.handicap = request.handicap;
  else if (request.team < room.settings.teams && request.team !== member.team) {
    member.team = request.team;
    series.handleTeamChange(member);
  } else return null;
  // Nobody has agreed to play in the new line-up.
  roster.withdraw();
  room.changed();
  return null;
}

function sitOut(room: RoomControls, member: Member, sittingOut: boolean): RequestRefusal | null {
  const { roster, series } = room;
  if (member.sittingOut === sittingOut) return null;
  if (!sittingOut && roster.players.length >= roster.size) return 'full';
  member.sittingOut = sittingOut;
  member.ready = isRoomBot(member);
  if (roster.proposer === member) roster.withdraw();
  room.say({ kind: sittingOut ? 'satOut' : 'satDown', who: infoOf(member) });
  if (series.endIfUnplayable()) room.say({ kind: 'endedSeries', who: infoOf(member) });
  room.changed();
  return null;
}
