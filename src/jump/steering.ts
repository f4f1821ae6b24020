import { type Action, isPlayAction } from '../input/index.ts';
import { shortWay, wrap } from './sim/rules.ts';
import type { Driver, JumpRun } from './sim/run.ts';

/** After the pointer jumps, the target closes in by this factor each step: nine tenths in a quarter of a second. */
const TARGET_EASING = 0.925;
/** A mouse that moves fewer units than this does not take over from the keys. */
const MIN_POINTER_TRAVEL = 12;

/** Turns a pointer and held controls into commands. Whichever was used last steers. */
export class Steering implements Driver {
  /** In units from the field's top left corner, and it may lie outside the field. Null until it has moved. */
  pointer: { x: number; y: number } | null = null;
  /** Where the pointer sends the hero. Null while keys steer. */
  target: number | null = null;

  private readonly held = new Map<string, Action>();
  /** A tap that is shorter than a step still counts for one. */
  private tapped: Action | null = null;
  private shotWanted = false;
  private pointing = false;
  /** Where the pointer lay when the keys took over. */
  private restingX: number | null = null;
  private pointerJumped = true;
  private pointerLost = false;
  /** How far the target still is from a pointer that jumped. */
  private offset = 0;

  /** `control` names the key or button, since several may hold one action down. */
  hold(control: string, action: Action): void {
    this.held.set(control, action);
    if (action !== 'left' && action !== 'right') {
      this.shotWanted ||= isShot(action);
      return;
    }
    this.tapped = action;
    this.pointing = false;
    this.restingX = this.pointer?.x ?? null;
  }

  release(control: string): void {
    this.held.delete(control);
  }

  shoot(): void {
    this.shotWanted = true;
  }

  point(x: number, y: number): void {
    this.pointer = { x, y };
    this.pointerJumped ||= this.pointerLost;
    this.pointerLost = false;
    if (this.restingX !== null && Math.abs(x - this.restingX) < MIN_POINTER_TRAVEL) return;
    this.restingX = null;
    this.pointing = true;
  }

  /** The pointer has left the window or been lifted, or the field has moved under it. The target stays. */
  losePointer(): void {
    this.pointerLost = true;
  }

  /** A new run waits for the pointer to move, and ignores taps made before it. */
  reset(): void {
    this.pointing = this.shotWanted = false;
    this.target = this.tapped = null;
  }

  drive(run: JumpRun): void {
    const { hero, step } = run.world;
    let pushed = this.tapped;
    let firing = this.shotWanted;
    for (const action of this.held.values()) {
      if (action === 'left' || action === 'right') pushed = action;
      firing ||= isShot(action);
    }
    this.tapped = null;
    // A shot that is asked for during a reload is fired when the reload ends.
    if (firing && step >= hero.reloadUntil) {
      run.command({ type: 'shoot' });
      this.shotWanted = false;
    }
    if (pushed || !this.pointing || !this.pointer) {
      this.target = null;
      run.command({ type: 'push', way: pushed === 'left' ? -1 : pushed === 'right' ? 1 : 0 });
      return;
    }
    if (this.pointerJumped || this.target === null)
      this.offset = shortWay(this.pointer.x, this.target ?? hero.x);
    this.pointerJumped = false;
    this.offset *= TARGET_EASING;
    this.target = wrap(this.pointer.x + this.offset);
    run.aim(this.target);
  }
}

/** Hard drop, hold and every turn shoot, so that any button under the thumb will do. */
function isShot(action: Action): boolean {
  return isPlayAction(action) && action !== 'left' && action !== 'right' && action !== 'soft';
}
