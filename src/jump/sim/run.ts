import { advance, applyCommand, createWorld } from './engine.ts';
import { FIELD, wrap } from './rules.ts';
import type { JumpCommand, JumpEvent, World } from './world.ts';

/** Commands in order, each with the number of steps that had been played before it. */
export type JumpLog = { step: number; command: JumpCommand }[];

/** Whatever gives a run its commands: a player, the autopilot or a recording. */
export interface Driver {
  /** Called before each step. */
  drive(run: JumpRun): void;
}

/** A world with the log that made it. */
export class JumpRun {
  readonly world: World;
  readonly log: JumpLog = [];
  /** Events gather here until the presenter takes them. */
  readonly events: JumpEvent[] = [];
  /** The hero and the camera a step ago, for drawing between steps. */
  readonly before = { x: 0, y: 0, camera: 0 };

  /** A run that is not `recorded` keeps no log, so its memory does not grow however long it lasts. */
  constructor(
    readonly seed: number,
    private readonly recorded = true,
  ) {
    this.world = createWorld(seed);
    this.notePrevious();
  }

  /** Steers toward `x`, which is rounded so that a recording holds it exactly. */
  aim(x: number): void {
    this.command({ type: 'aim', x: Math.round(wrap(x)) % FIELD.width });
  }

  command(command: JumpCommand): void {
    const { world } = this;
    if (applyCommand(world, command, this.events) && this.recorded)
      this.log.push({ step: world.step, command });
  }

  /** Plays until that many steps are done, or the run ends. */
  playTo(step: number, driver: Driver): void {
    while (this.world.step < step && !this.world.end) {
      driver.drive(this);
      this.notePrevious();
      advance(this.world, this.events);
    }
  }

  private notePrevious(): void {
    const { before, world } = this;
    before.x = world.hero.x;
    before.y = world.hero.y;
    before.camera = world.camera;
  }
}
