import { randomInt } from 'node:crypto';
import { EventError, isPossibleScore, MIN_ENTRANTS, type RulingAction } from '../../net/events/index.ts';
import { isPaired, type PairedMatch } from './bracket.ts';
import type { RulingEntry } from './entries.ts';
import type { EventState } from './event-state.ts';
import { refuseIfStarted } from './player-actions.ts';

function refuse(detail: string): never {
  throw new EventError('outOfDate', detail);
}

function shuffled(ids: readonly number[]): number[] {
  const left = [...ids];
  return ids.flatMap(() => left.splice(randomInt(left.length), 1));
}

/** The ruling that draws the bracket for those who are checked in. */
export function startOf(state: EventState, by: RulingEntry['by'], reason?: string): RulingEntry {
  const { seeding } = state.settings;
  const seeds = state.entrants.rankedBy(seeding).flatMap(({ id, checkedIn }) => (checkedIn ? [id] : []));
  refuseIfStarted(state);
  if (seeds.length < MIN_ENTRANTS) throw new EventError('tooFew', 'Fewer than two entrants are checked in');
  return {
    type: 'ruling',
    by,
    action: { type: 'start', reason },
    seeds: seeding === 'random' ? shuffled(seeds) : seeds,
  };
}

function checkScore({ firstTo }: PairedMatch, wins: number[], winByTwo: boolean): void {
  if (!isPossibleScore({ firstTo, winByTwo }, wins))
    throw new EventError('malformed', `A match to ${firstTo} cannot stand at ${wins.join('–')}`);
}

function checkMatchRuling(state: EventState, match: PairedMatch, action: RulingAction): void {
  const { status, sides } = match;
  if (action.type === 'hold' && (status === 'held' || status === 'done')) refuse(`The match is ${status}`);
  if (action.type === 'release' && status !== 'held') refuse('The match is not held');
  if (action.type === 'replay' && action.scope === 'round' && status !== 'playing')
    refuse('No round of this match is running');
  if (action.type === 'forfeit' && !sides.includes(action.entrant))
    refuse('The entrant is not in this match');
  if (action.type === 'correct') checkScore(match, action.wins, state.settings.winByTwo);
}

function checkUndo(state: EventState, number: number): void {
  const ruling = state.rulings.find((ruling) => ruling.number === number);
  if (!ruling) refuse('There is no such ruling');
  if (state.undone.has(number)) refuse('That ruling is undone already');
  if (ruling.action.type === 'undo') refuse('An undo cannot be undone. Make the ruling again');
}

/** The entry for one of the desk's rulings. It throws if the ruling does not fit the event as it stands. */
export function rulingOf(state: EventState, action: RulingAction): RulingEntry {
  const entry: RulingEntry = { type: 'ruling', by: 'desk', action };
  const { bracket } = state;
  if (action.type === 'start') return startOf(state, 'desk', action.reason);
  if (action.type === 'undo') checkUndo(state, action.ruling);
  else if (action.type === 'disqualify') {
    if (!bracket?.seeds.includes(action.entrant)) refuse('The entrant is not in the bracket');
    if (bracket.outs.get(action.entrant)?.how === 'disqualified')
      refuse('The entrant is disqualified already');
  } else if (action.match === null) {
    if (state.held === (action.type === 'hold')) refuse(`The event is ${state.held ? '' : 'not '}held`);
  } else {
    const match = bracket?.match(action.match);
    if (!match || !isPaired(match)) refuse('That match does not have two players');
    checkMatchRuling(state, match, action);
    entry.sides = match.sides;
  }
  return entry;
}
