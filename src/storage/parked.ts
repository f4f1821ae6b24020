import * as v from 'valibot';
import { type SavedGame, SavedGameSchema } from './records.ts';

const PREFIX = 'stackglow.parked.';
const Parked = v.pipe(v.string(), v.parseJson(), SavedGameSchema);

/** Writes a game to localStorage, which is synchronous. A later visit moves it into the library. */
export function park(game: SavedGame): undefined {
  try {
    localStorage.setItem(`${PREFIX}${game.record.date}`, JSON.stringify(game));
  } catch {
    // The page is closing, so there is nobody to tell.
  }
}

/** Takes the parked games out. What cannot be read stays where it is. */
export function takeParked(): SavedGame[] {
  try {
    return Object.keys(localStorage).flatMap((key) => {
      const parked = key.startsWith(PREFIX) ? v.safeParse(Parked, localStorage.getItem(key)) : null;
      if (!parked?.success) return [];
      localStorage.removeItem(key);
      return [parked.output];
    });
  } catch {
    // Blocked storage holds nothing, and the settings have already reported it.
    return [];
  }
}
