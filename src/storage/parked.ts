import * as v from 'valibot';
import { RecordSchema } from './records.ts';

const PREFIX = 'stackglow.parked.';
const Game = v.object({ record: v.omit(RecordSchema, ['id']), replay: v.string() });
const Parked = v.pipe(v.string(), v.parseJson(), Game);
type ParkedGame = v.InferOutput<typeof Game>;

/** Writes a game at once, for a later page to move into the library. */
export function park(game: ParkedGame): undefined {
  try {
    localStorage.setItem(`${PREFIX}${game.record.date}`, JSON.stringify(game));
  } catch {
    // The page is closing, so there is nobody to tell.
  }
}

/** Takes the parked games out. What cannot be read stays where it is. */
export function takeParked(): ParkedGame[] {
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
