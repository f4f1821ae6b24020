import { EventError, MAX_ENTRANTS, MOVE_CODE_LENGTH, type PlayerAction } from '../../net/events/index.ts';
import { playerIdOf } from '../database/players.ts';
import { randomCode } from '../random-code.ts';
import { isUnderWay, pairingOf } from './bracket.ts';
import { type StoredEntrant, validCodeOf } from './entrant-list.ts';
import type { Entry, Holder } from './entries.ts';
import type { EventState } from './event-state.ts';

/** These two keep a log from growing without end. The first counts withdrawn names too. */
const MAX_NAMES_EVER = 2000;
const MAX_CLAIMS = 50;

export function entrantWith(state: EventState, token: string): StoredEntrant {
  const entrant = state.entrants.heldBy(token);
  if (!entrant) throw new EventError('notAllowed', 'No entrant has this token');
  return entrant;
}

export function refuseIfStarted({ bracket }: EventState): void {
  if (bracket) throw new EventError('started', 'The event has started');
}

/** The entries that put new names on the list. */
export function listNames(state: EventState, names: string[], by: StoredEntrant['listedBy']): Entry[] {
  const { all, lastId } = state.entrants;
  refuseIfStarted(state);
  if (all.length + names.length > MAX_ENTRANTS)
    throw new EventError('full', `An event takes ${MAX_ENTRANTS} entrants, and this one has ${all.length}`);
  if (lastId + names.length > MAX_NAMES_EVER)
    throw new EventError('full', `An event takes ${MAX_NAMES_EVER} sign-ups, with those that were withdrawn`);
  return names.map((name, n) => ({ type: 'list', entrant: lastId + 1 + n, name, by }));
}

export function issueCode(entrant: StoredEntrant, now: number): Entry[] {
  if (validCodeOf(entrant, now)) return [];
  return [{ type: 'code', entrant: entrant.id, code: randomCode(MOVE_CODE_LENGTH) }];
}

function checkClaims({ claims }: StoredEntrant): void {
  if (claims >= MAX_CLAIMS) throw new EventError('outOfDate', 'This place has changed hands too often');
}

function signUp(state: EventState, name: string, level: number | null, holder: Holder): Entry[] {
  const { entrants, settings, bracket } = state;
  const listed = entrants.named(name);
  if (entrants.heldBy(holder.token)) return [];
  if (!listed) refuseIfStarted(state);
  if (listed?.token) throw new EventError('nameTaken', 'Another player has this name');
  if (!listed && !settings.openSignUp)
    throw new EventError('notListed', "This name is not on the desk's list");
  if (listed) checkClaims(listed);
  const entrant = listed?.id ?? entrants.lastId + 1;
  const entries = listed ? [] : listNames(state, [name], 'player');
  entries.push({ type: 'claim', entrant, level, ...holder });
  if (settings.openCheckIn && !bracket)
    entries.push({ type: 'checkIn', entrants: [entrant], checkedIn: true });
  return entries;
}

function move(state: EventState, typed: string, holder: Holder, now: number): Entry[] {
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  const moving = state.entrants.all.find((entrant) => validCodeOf(entrant, now)?.code === code);
  if (state.entrants.heldBy(holder.token)) return [];
  if (!moving) throw new EventError('badCode', 'No entrant has this code, or it has run out');
  checkClaims(moving);
  return [{ type: 'claim', entrant: moving.id, level: moving.level, ...holder }];
}

/** The entries that a player's request adds to the log. A request that has been carried out already adds none. */
export function entriesOfPlayer(
  state: EventState,
  token: string,
  action: PlayerAction,
  now: number,
): Entry[] {
  if (action.type === 'signUp' || action.type === 'move') {
    const holder = { token, player: action.secret ? playerIdOf(action.secret) : null };
    if (action.type === 'move') return move(state, action.code, holder, now);
    return signUp(state, action.name, action.level ?? null, holder);
  }
  const self = entrantWith(state, token);
  const { bracket } = state;
  switch (action.type) {
    case 'checkIn':
      if (self.checkedIn) return [];
      refuseIfStarted(state);
      if (!state.settings.openCheckIn) throw new EventError('checkInClosed', 'Check-in is not open');
      return [{ type: 'checkIn', entrants: [self.id], checkedIn: true }];
    case 'askForCode':
      return issueCode(self, now);
    case 'withdraw':
      if (!bracket) return [{ type: self.listedBy === 'desk' ? 'unclaim' : 'remove', entrant: self.id }];
      if (!state.standings.some(({ entrant, playing }) => entrant === self.id && playing)) return [];
      return [{ type: 'ruling', by: 'player', action: { type: 'withdraw', entrant: self.id } }];
    case 'confirm': {
      const match = bracket?.match(action.match);
      const side = match?.sides.indexOf(self.id) ?? -1;
      if (!match || !isUnderWay(match) || side < 0)
        throw new EventError('outOfDate', 'The player is not called to this match');
      return match.confirmed[side] ? [] : [{ type: 'confirm', ...pairingOf(match), side }];
    }
  }
}
