import { signal } from '@preact/signals';
import { type Action, isPlayAction, type PlayAction, type Press } from '../input/index.ts';
import type { Activity, Phase } from '../shell/activity.ts';
import type { PlayEnv } from '../shell/play-env.ts';

/** The actions that steer the session itself, and not a piece. */
export type SessionAction = Exclude<Action, PlayAction>;

/** The root of everything that plays or shows a game. It routes presses, and undoes on `stop` what it set up. */
export abstract class Session implements Activity {
  readonly phase = signal<Phase>('lobby');
  private readonly cleanups: (() => void)[] = [];
  private stageRequests = 0;

  constructor(readonly shell: PlayEnv) {}

  /** Whether game time is passing. */
  get live(): boolean {
    const phase = this.phase.peek();
    return phase === 'playing' || phase === 'countdown' || phase === 'attract';
  }

  abstract start(): void;

  abstract frame(now: number): void;

  stop(): void {
    this.stageRequests++;
    for (const cleanup of this.cleanups.splice(0).reverse()) cleanup();
  }

  /** Returns true if the press was used. Only play actions are told of releases. */
  handlePress(press: Press): boolean {
    const action = this.actionOf(press);
    if (action && isPlayAction(action)) return this.handlePlayAction(press, action);
    if (!press.down) return false;
    return action ? this.handleSessionAction(press, action) : this.handleUnboundPress(press);
  }

  /** What a press means under the players' bindings. */
  protected actionOf(_press: Press): Action | undefined {
    return undefined;
  }

  protected handlePlayAction(_press: Press, _action: PlayAction): boolean {
    return false;
  }

  protected handleSessionAction(_press: Press, _action: SessionAction): boolean {
    return false;
  }

  /** A screen's own shortcuts go here, so that they give way to a player's bindings. */
  protected handleUnboundPress(_press: Press): boolean {
    return false;
  }

  /** Calls `ready` once the shaders are compiled, unless the session has stopped or asked again by then. */
  protected whenStageReady(ready: () => void): void {
    const request = ++this.stageRequests;
    void this.prepareStage().then(() => request === this.stageRequests && ready());
  }

  protected prepareStage(): Promise<void> {
    return this.shell.prepareStage();
  }

  protected onStop(cleanup: () => void): void {
    this.cleanups.push(cleanup);
  }

  /** Ticks until the session stops. A timer goes on where frames do not, as in a hidden tab. */
  protected every(ms: number, tick: (now: number) => void): void {
    const timer = setInterval(() => tick(this.shell.now()), ms);
    this.onStop(() => clearInterval(timer));
  }
}
