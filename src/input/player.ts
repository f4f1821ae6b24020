import type { Run } from '../game/index.ts';
import { ACTIONS, type Action, actionOf, type Bindings, isPlayAction, type PlayAction } from './bindings.ts';
import { Controller, type Handling } from './controller.ts';
import type { Press } from './press.ts';

export interface Profile {
  keys: Bindings;
  pad: Bindings;
  handling: Handling;
}

/** The action that a press means under a profile. With `pad` set, other pads mean nothing. */
export function actionFor(profile: Profile, press: Press, pad?: number): Action | undefined {
  if (press.device === 'touch') return ACTIONS.find((action) => action === press.control);
  if (press.device === 'keys') return actionOf(profile.keys, press.control);
  return pad === undefined || pad === press.pad ? actionOf(profile.pad, press.control) : undefined;
}

const REPEATING: PlayAction[] = ['left', 'right', 'soft'];

/** One person's hands. They outlast a game, so that a key held through a restart charges DAS. */
export class Player {
  private controller: Controller | null = null;
  private readonly down = new Map<string, PlayAction>();

  constructor(
    private profile: Profile,
    private readonly pad?: number,
  ) {}

  setProfile(profile: Profile): void {
    this.profile = profile;
    if (this.controller) this.controller.handling = profile.handling;
  }

  /** `time` is negative: the start of the countdown. */
  attach(run: Run, time: number): void {
    this.controller = new Controller(run, this.profile.handling);
    for (const action of this.down.values()) this.controller.press(action, Math.min(time, -1));
  }

  update(time: number): void {
    this.controller?.update(time);
  }

  actionOf(press: Press): Action | undefined {
    return actionFor(this.profile, press, this.pad);
  }

  /**
   * Plays a press at the game time `time`. Pause, restart and menu are left to the caller.
   * While the game is not `live`, only what repeats is noted, so that it repeats once play goes on.
   */
  hear(press: Press, time: number, live = true): void {
    const control = `${press.device}${press.pad}${press.control}`;
    const action = press.down ? this.actionOf(press) : this.down.get(control);
    if (!action || !isPlayAction(action) || (press.down && !live && !REPEATING.includes(action))) return;
    if (press.down) this.down.set(control, action);
    else this.down.delete(control);
    if (!press.down && [...this.down.values()].includes(action)) return;
    if (!live) this.controller?.note(action, press.down, time);
    else if (press.down) this.controller?.press(action, time);
    else this.controller?.release(action, time);
  }
}
