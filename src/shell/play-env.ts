import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Sound } from '../audio/index.ts';
import type { Press } from '../input/index.ts';
import type { Stage, WellsView } from '../scene/index.ts';
import type { Library, Settings } from '../storage/index.ts';

/** All that a session knows of the page. The shell implements it, and tests give a fake with its own clock. */
export interface PlayEnv {
  /** Milliseconds, on the clock that stamps presses and frames. */
  now(): number;
  isHidden(): boolean;
  /** Opens another screen. */
  go(path: string): void;
  /** Resolves when the stage's shaders are compiled, so that no game starts with a stall. */
  prepareStage(): Promise<void>;
  showTitle(): void;
  /** Routes a press as if a device had sent it. The touch controls use this. */
  handlePress(press: Press): boolean;
  readonly device: ReadonlySignal<Press['device']>;
  readonly preferences: {
    readonly current: ReadonlySignal<Settings>;
    readonly gameTheme: Signal<string | null>;
  };
  readonly stage: Stage;
  readonly wells: WellsView;
  readonly sound: Pick<
    Sound,
    'play' | 'handleEvents' | 'overrideMusic' | 'preloadMusic' | 'secondsToNextBar'
  >;
  readonly library: Library;
}
