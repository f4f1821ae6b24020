import { type Rect, SHAPE, type Stage, type View } from '../../scene/index.ts';
import { approach, clamp01 } from '../../scene/motion.ts';
import { FIELD, SHOT, STEP, STEPS_A_SECOND, shortWay, wrap } from '../sim/rules.ts';
import type { JumpRun } from '../sim/run.ts';
import type { World } from '../sim/world.ts';
import type { Steering } from '../steering.ts';
import { Brush } from './brush.ts';
import { COLORS } from './colors.ts';
import { JumpEffects } from './effects.ts';
import { HeroFigure } from './hero.ts';
import { drawMonster } from './monsters.ts';
import { drawPlatform } from './platforms.ts';

const views = new WeakMap<Stage, JumpView>();

/** Draws a run. It only reads it, so nothing about the window can change the game. */
export class JumpView implements View {
  /** Where the field is, or null while it has no room. */
  field: Rect | null = null;
  /** Whose cursor to draw. */
  cursor: Steering | null = null;
  /** Whether time is passing in the run. */
  moving = false;
  readonly effects: JumpEffects;

  private readonly brush: Brush;
  private readonly hero = new HeroFigure();
  private run: JumpRun | null = null;
  private step = 0;
  private sinceEnd = 0;
  private rush = 0;

  /** A stage keeps a view's batch for good, so it gets one view however often the game is opened. */
  static of(stage: Stage): JumpView {
    const view = views.get(stage) ?? new JumpView(stage);
    views.set(stage, view);
    return view;
  }

  private constructor(private readonly stage: Stage) {
    this.brush = new Brush(stage);
    this.effects = new JumpEffects(this.brush);
  }

  /** The height of the field's bottom edge, as drawn. */
  get camera(): number {
    return this.brush.camera;
  }

  show(run: JumpRun): void {
    this.stage.show(this);
    this.stage.clearEffects();
    this.run = run;
    this.sinceEnd = this.rush = 0;
    this.effects.recoil.stop();
    this.brush.camera = run.world.camera;
    this.follow(1);
  }

  hidden(): void {
    this.run = this.cursor = null;
  }

  /** Moves to `share` of the way from the run's last step but one to its last. */
  follow(share: number): void {
    if (!this.run) return;
    const { brush, hero } = this;
    const { before, world } = this.run;
    const camera = before.camera + (world.camera - before.camera) * share;
    if (this.field) brush.field = this.field;
    brush.camera = camera;
    hero.x = wrap(before.x + shortWay(before.x, world.hero.x) * share);
    hero.y = before.y + (world.hero.y - before.y) * share;
    this.step = world.step - 1 + share;
  }

  beforeCamera(): void {
    if (this.field) this.stage.framing.floorLine = this.brush.yOf(0) - this.brush.knock;
  }

  draw(seconds: number): void {
    const { stage, brush, hero, effects, run } = this;
    if (!run || !this.field) return;
    const { world } = run;
    const { boost, speedY } = world.hero;
    if (world.end) this.sinceEnd += seconds;
    const step = this.step + this.sinceEnd * STEPS_A_SECOND;
    effects.recoil.step(seconds);
    brush.field = this.field;
    brush.knock = 0;
    this.rush = approach(this.rush, boost && !stage.still ? clamp01(speedY / 1100) : 0, 6, seconds);
    stage.atmosphere.dim = 0.3;
    stage.atmosphere.hurry(this.rush);

    brush.knock = effects.recoil.offset;
    brush.begin();
    this.drawCourse(world, step);
    hero.draw(brush, world, step, seconds);
    if (boost && this.moving) effects.trail(boost, hero.x, hero.y, seconds);
    brush.knock = 0;
    if (this.moving) this.drawCursor();
  }

  private drawCourse({ platforms, monsters, shots, end, step: lastStep }: World, step: number): void {
    const { brush, hero } = this;
    for (let n = 0; n < platforms.length; n++) {
      if (brush.sees(platforms[n].y + 14, platforms[n].swingY + 36)) drawPlatform(brush, platforms[n], step);
    }
    for (let n = 0; n < monsters.length; n++) drawMonster(brush, monsters[n], step, hero);
    for (let n = 0; !end && n < shots.length; n++) {
      this.drawShot(shots[n].x, shots[n].y + (step - lastStep) * STEP * SHOT.speed);
    }
  }

  private drawShot(x: number, y: number): void {
    const { brush } = this;
    brush.halo(x, y - 16, 30, 120, COLORS.shot, 1.5);
    brush.pose(x, y, y / 25);
    brush.box(0, 0, 0, 8, 13, 8, COLORS.shot, 0.7);
  }

  /** A sight on a plumb line where the hero is sent, and a small square at the pointer when that is elsewhere. */
  private drawCursor(): void {
    const { brush, cursor } = this;
    if (!cursor?.pointer || cursor.target === null) return;
    const { over, atmosphere } = this.stage;
    const top = brush.camera + FIELD.height;
    const sight = { x: cursor.target, y: top - Math.max(12, Math.min(FIELD.height - 12, cursor.pointer.y)) };
    const pointer = { x: cursor.pointer.x, y: top - cursor.pointer.y };
    const apart = clamp01(Math.hypot(pointer.x - sight.x, pointer.y - sight.y) / 20);
    const mark = (shape: number, at: typeof sight, size: number, color: number, power: number) =>
      over.add(brush.matrix, { shape, ...at, width: size, height: size, color, power });
    brush.shape(SHAPE.glow, cursor.target, top - FIELD.height / 2, 5, FIELD.height, atmosphere.accent, 0.5);
    mark(SHAPE.dashes, sight, 22, atmosphere.accent, 1.3);
    mark(SHAPE.bar, sight, 4, COLORS.white, 1);
    mark(SHAPE.tile, pointer, 15, COLORS.white, apart);
  }
}
