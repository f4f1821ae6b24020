import type { ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Press } from '../input/index.ts';
import type { Shot } from '../scene/index.ts';

/** What `<html data-phase>` says. */
export type Phase = 'menu' | 'lobby' | 'attract' | 'countdown' | 'playing' | 'paused' | 'over';

/** A shot, and the seconds that the camera takes to fly to it. A new object starts a new flight. */
export interface CameraCue {
  shot: Shot;
  seconds: number;
}

/** Whatever a screen runs on the stage. The shell runs one at a time. */
export interface Activity {
  readonly phase: ReadonlySignal<Phase>;
  /** It shows a replay or other people's games, so nobody at this screen steers a piece. */
  readonly spectating?: boolean;
  /** While it has one, this directs the camera, and the phase does not. */
  readonly cameraCue?: CameraCue | null;
  start?(): void;
  stop?(): void;
  frame?(now: number): void;
  /** Returns true if it used the press. Otherwise the press goes to the menus. */
  handlePress?(press: Press): boolean;
  /** The player has left the window, or a pad has come out. */
  interrupt?(): void;
  /** The page is closing: this is the last chance to store a game. */
  close?(): void;
}

export interface ActivityRunner {
  /** Starts an activity, and returns the function that stops it. */
  run(activity: Activity): () => void;
}

/** Runs an activity while the component is on screen. Its constructor runs during a render, so it must have no side effects. */
export function useActivity<T extends Activity>(shell: ActivityRunner, make: () => T): T {
  const [activity] = useState(make);
  useLayoutEffect(() => shell.run(activity), [shell, activity]);
  return activity;
}
