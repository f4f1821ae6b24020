import type { GameEvent } from '../../game/index.ts';
import { clamp } from '../clamp.ts';
import type { Mood, Movement } from '../names.ts';
import type { MusicRequest } from './form.ts';
import type { Direction } from './sequencer.ts';

/** From this level on, the calm sections are left out. */
const LIVELY_LEVEL = 8;
const SURGE_DANGER = 0.5;
/** A big clear asks for a surge for this long. That is longer than any bar, so the request lasts until a bar line. */
const BIG_CLEAR_SECONDS = 4;
/** A strong player makes big clears all the time, and would otherwise hear nothing but the surge. */
const BIG_CLEAR_GAP_SECONDS = 60;
const BIG_COMBO = 4;

/** The factor on a score's tempo: a tenth faster by level 17, and 4% more in full danger. */
export function paceOf({ level, danger, scene }: Mood): number {
  return scene === 'menu' ? 1 : (1 + clamp(level - 1, 0, 16) / 160) * (1 + 0.04 * clamp(danger, 0, 1));
}

/** Turns the state of play into what the music should do. */
export class MusicDirector {
  private bigClearAt = Number.NEGATIVE_INFINITY;
  private wantsEnding = false;
  private wasInMenu = true;

  /** Takes the events of the player's own well. */
  handleEvents(events: readonly GameEvent[], now: number): void {
    for (const event of events) {
      if (event.type === 'end') this.wantsEnding = event.reason === 'goal' || event.reason === 'time';
      if (event.type !== 'lock' || event.lines === 0 || now - this.bigClearAt < BIG_CLEAR_GAP_SECONDS)
        continue;
      if (event.perfect || event.backToBack || event.combo >= BIG_COMBO) this.bigClearAt = now;
    }
  }

  /** The piece plays its ending when the game is over, and then goes back to its calm sections. */
  handleWin(): void {
    this.wantsEnding = true;
  }

  /** `movement` is what a game mode insists on, if it does. */
  direct(mood: Mood, movement: Movement | undefined, hasEnded: boolean, now: number): Direction {
    const isInMenu = mood.scene === 'menu';
    if (hasEnded || (this.wasInMenu && !isInMenu)) this.wantsEnding = false;
    this.wasInMenu = isInMenu;
    const alarm = !isInMenu && mood.danger >= SURGE_DANGER && movement !== 'ending';
    return { request: movement ?? this.requestFor(mood, now), pace: paceOf(mood), alarm };
  }

  private requestFor({ scene, level, danger }: Mood, now: number): MusicRequest {
    if (scene === 'menu') return this.wantsEnding ? 'ending' : 'calm';
    if (danger >= SURGE_DANGER || now - this.bigClearAt < BIG_CLEAR_SECONDS) return 'surge';
    return level >= LIVELY_LEVEL ? 'lively' : 'any';
  }
}
