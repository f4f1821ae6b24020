import { isDeepStrictEqual } from 'node:util';
import { type DeskAction, EventError, type EventSettings, RUNNING_SETTINGS } from '../../net/events/index.ts';
import type { StoredEntrant } from './entrant-list.ts';
import type { Entry } from './entries.ts';
import type { EventState } from './event-state.ts';
import { readNameList } from './name-list.ts';
import { issueCode, listNames, refuseIfStarted } from './player-actions.ts';
import { rulingOf } from './rulings.ts';

/** The largest round robin needs about 400,000 entries when every match goes to three rounds. */
const MAX_LOG_ENTRIES = 1_000_000;

function findEntrant(state: EventState, id: number): StoredEntrant {
  const entrant = state.entrants.get(id);
  if (!entrant) throw new EventError('outOfDate', 'There is no such entrant');
  return entrant;
}

function changeSettings(state: EventState, wanted: Partial<EventSettings>): Entry[] {
  const changed = (Object.keys(wanted) as (keyof EventSettings)[]).filter(
    (key) => wanted[key] !== undefined && !isDeepStrictEqual(wanted[key], state.settings[key]),
  );
  const fixed = state.bracket && changed.find((key) => !RUNNING_SETTINGS.includes(key));
  if (fixed) throw new EventError('started', `The setting "${fixed}" is fixed once the event has started`);
  const settings = Object.fromEntries(changed.map((key) => [key, wanted[key]]));
  return changed.length > 0 ? [{ type: 'settings', settings }] : [];
}

/** The entries that a request of the desk adds to the log. */
export function entriesOfDesk(state: EventState, action: DeskAction, now: number): Entry[] {
  if (state.log.length >= MAX_LOG_ENTRIES) throw new EventError('full', "The event's log is full");
  switch (action.type) {
    case 'settings':
      return changeSettings(state, action.settings);
    case 'logo':
      return [{ type: 'logo', present: action.image !== null }];
    case 'addNames': {
      const added = readNameList(action.text).filter((name) => !state.entrants.named(name));
      return listNames(state, added, 'desk');
    }
    case 'rename': {
      const entrant = findEntrant(state, action.entrant);
      if ((state.entrants.named(action.name) ?? entrant) !== entrant)
        throw new EventError('nameTaken', 'Another entrant has this name');
      return [action];
    }
    case 'checkIn':
      refuseIfStarted(state);
      return [action];
    case 'remove':
      refuseIfStarted(state);
      return [{ type: 'remove', entrant: findEntrant(state, action.entrant).id }];
    case 'issueCode':
      return issueCode(findEntrant(state, action.entrant), now);
    case 'seed': {
      refuseIfStarted(state);
      const shown = state.entrants.rankedBy(state.settings.seeding).map(({ id }) => id);
      const order = [...new Set([...action.order, ...shown])];
      return [{ type: 'order', order }, ...changeSettings(state, { seeding: 'manual' })];
    }
    case 'pin':
      if (!action.matches.every((id) => state.bracket?.match(id)))
        throw new EventError('outOfDate', 'There is no such match');
      return [{ type: 'pin', matches: [...new Set(action.matches)] }];
    default:
      return [rulingOf(state, action)];
  }
}
