import type { Run } from '../game/index.ts';
import { ACTIONS, type Action, actionOf, type Bindings, isPlayAction, type PlayAction } from './bindings.ts';
import { Controller } from './controller.ts';
import type { Handling } from './handling.ts';
import { controlIdOf, type Press } from './press.ts';
import { Rumble, vibratePhone } from './rumble.ts';

/** One player's controls. */
export interface Profile {
  keys: Bindings;
  pad: Bindings;
  handling: Handling;
  /** How hard a pad rumbles or a phone vibrates, from 0 to 1. */
  rumble: number;
}

/** The action that a press means under a profile. With `pad` set, other pads mean nothing. */
export function actionFor(profile: Profile, press: Press, pad?: number): Action | undefined {
  if (press.device === 'touch') return ACTIONS.find((action) => action === press.control);
  if (press.device === 'keys') return actionOf(profile.keys, press.control);
  return pad === undefined || pad === press.pad ? actionOf(profile.pad, press.control) : undefined;
}

const REPEATING: PlayAction[] = ['left', 'right', 'soft'];

/** Plays one player's presses into a run. It outlasts a game, so that a key held through a restart charges DAS. */
export class PlayerInput {
  private controller: Controller | null = null;
  /** The action of each control that is down. */
  private readonly down = new Map<string, PlayAction>();
  private readonly rumble = new Rumble();

  constructor(
    private profile: Profile,
    private readonly pad?: number,
  ) {}

  setProfile(profile: Profile): void {
    this.profile = profile;
    if (this.controller) this.controller.handling = profile.handling;
  }

  /** Starts on a new run. `time` is negative: the start of the countdown. */
  attach(run: Run, time: number): void {
    this.controller = new Controller(run, this.profile.handling, (event) => this.rumble.handleEvent(event));
    for (const action of this.down.values()) this.controller.press(action, Math.min(time, -1));
  }

  update(time: number): void {
    this.controller?.update(time);
    this.rumble.flush(this.profile.rumble);
  }

  actionOf(press: Press): Action | undefined {
    return actionFor(this.profile, press, this.pad);
  }

  /**
   * Plays a press at the game time `time`. Pause, restart and menu are left to the caller.
   * While the game is not `live`, only directions and soft drop are recorded, to repeat once play goes on.
   */
  handlePress(press: Press, time: number, live = true): void {
    const control = controlIdOf(press);
    const action = press.down ? this.actionOf(press) : this.down.get(control);
    if (!action || !isPlayAction(action) || (press.down && !live && !REPEATING.includes(action))) return;
    if (press.down) {
      this.down.set(control, action);
      this.rumble.device = press.device === 'touch' ? vibratePhone : press.rumble;
    } else {
      this.down.delete(control);
      if ([...this.down.values()].includes(action)) return;
    }
    if (!live) this.controller?.setHeld(action, press.down, time);
    else if (press.down) this.controller?.press(action, time, press.time);
    else this.controller?.release(action, time, press.time);
    this.rumble.flush(this.profile.rumble);
  }
}
