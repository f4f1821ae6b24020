import { signal } from '@preact/signals';
import type { Press } from '../input/index.ts';
import type { Phase } from '../shell/activity.ts';
import { Session, type SessionAction } from './session.ts';

/** A session on this page's own clock, which waits for the stage and can be paused. */
export abstract class LocalSession extends Session {
  /** The action that the pause sheet asks the player to confirm. */
  readonly question = signal<'restart' | 'menu' | null>(null);
  /** The page's time up to which the game has been played. */
  protected playedTo = 0;
  protected stageReady = false;

  /** Sets up a new game, and calls `startClock` when it is to begin. */
  abstract restart(): void;

  /** Plays the game on by this many milliseconds of the page's time. */
  protected abstract advance(elapsed: number): void;

  /** Shows the game as it now stands. */
  protected abstract present(now: number): void;

  get paused(): boolean {
    return this.phase.peek() === 'paused';
  }

  start(): void {
    this.restart();
  }

  frame(now: number): void {
    this.playTo(now);
    this.present(now);
  }

  pause(now = this.shell.now()): void {
    this.playTo(now);
    if (this.live) this.phase.value = 'paused';
  }

  resume(now = this.shell.now()): void {
    if (!this.paused) return;
    this.playedTo = now;
    this.question.value = null;
    this.phase.value = this.runningPhase;
  }

  interrupt(): void {
    this.pause();
  }

  /** Pauses and asks, if leaving now would destroy much. It returns whether it has asked. */
  askBeforeLeaving(): boolean {
    if (!this.needsConfirming || this.question.peek() === 'menu') return false;
    this.pause();
    if (this.paused) this.question.value = 'menu';
    return this.paused;
  }

  /** The phase that the session is in while it is neither paused nor over. */
  protected get runningPhase(): Phase {
    return 'playing';
  }

  /** Whether restarting or leaving would destroy so much that one press must not do it. */
  protected get needsConfirming(): boolean {
    return false;
  }

  /** Lets time pass, from the moment that the stage is ready. */
  protected startClock(): void {
    this.stageReady = false;
    this.question.value = null;
    this.phase.value = this.runningPhase;
    this.whenStageReady(() => {
      this.stageReady = true;
      this.playedTo = this.shell.now();
    });
    if (this.shell.isHidden()) this.interrupt();
  }

  /** A press plays up to its own time first, so that a game is the same at any frame rate. */
  protected playTo(now: number): void {
    if (!this.live || !this.stageReady) return;
    // A press can be stamped before the frame that was last drawn.
    const elapsed = Math.max(0, now - this.playedTo);
    this.playedTo = Math.max(now, this.playedTo);
    this.advance(elapsed);
  }

  protected override handleSessionAction(press: Press, action: SessionAction): boolean {
    // Escape closes the pause sheet as it closes any other, whatever it is bound to.
    if (this.paused && (action === 'pause' || press.control === 'Escape')) {
      this.resume(press.time);
    } else if (action === 'pause') {
      this.pause(press.time);
      // A finished game has no pause, and leaves a pad's Start to the results' buttons.
      return this.paused;
    } else if (this.needsConfirming) {
      this.pause(press.time);
      if (this.paused) this.question.value = action;
    } else if (action === 'restart') {
      this.restart();
    } else {
      this.shell.go('');
    }
    return true;
  }
}
