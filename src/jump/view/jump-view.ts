import { Matrix4 } from 'three';
import { VISIBLE_ROWS, WIDTH } from '../../game/index.ts';
import type { Rect, Stage, View } from '../../scene/index.ts';
import { approach, clamp01 } from '../../scene/motion.ts';
import { anchorTransform } from '../../scene/wells/anchor.ts';
import { GROUND_DEPTH } from '../sim/engine.ts';
import { BOOSTS, FIELD, SHOT, STEP, STEPS_A_SECOND, shortWay, wrap } from '../sim/rules.ts';
import type { JumpRun } from '../sim/run.ts';
import type { World } from '../sim/world.ts';
import type { Steering } from '../steering.ts';
import { altitudeOf } from './altitude.ts';
import { Brush } from './brush.ts';
import { COLORS } from './colors.ts';
import { drawCursor } from './cursor.ts';
import { JumpEffects } from './effects.ts';
import { HeroFigure } from './hero.ts';
import { drawMonster } from './monsters.ts';
import { drawPlatform } from './platforms.ts';
import { Scenery } from './scenery/scenery.ts';
import { Shaft } from './shaft.ts';

/** The orbit at the end of a run keeps about this many of the game's units around the hero in view. */
const ORBIT_HEIGHT = 340;
/** When a run is left, the camera's flight starts no higher than this, in world units, since worlds are not made to be seen from afar. */
const MAX_EXIT_HEIGHT = 30;
/** The lamp is this far above the hero's middle, where it lights platforms and does not dazzle on the hero's face. */
const LAMP = { color: 0xffe2a0, above: 34, power: 0.9 };
/** The field's own light falls on the theme's world from this many world units behind it. */
const SPILL_DEPTH = 6;

const views = new WeakMap<Stage, JumpView>();

/** Draws a run. It only reads it, so nothing about the window can change the game. */
export class JumpView implements View {
  /** Where the field is, or null while it has no room. */
  field: Rect | null = null;
  /** Whose cursor to draw. */
  cursor: Steering | null = null;
  /** Whether time is passing in the run. */
  moving = false;
  /** Gets the CSS transform that lays an element of the field's size on the field, or '' while the camera rests. */
  onMoved: ((transform: string) => void) | null = null;
  readonly effects: JumpEffects;

  private readonly brush: Brush;
  private readonly shaft: Shaft;
  private readonly scenery: Scenery;
  private readonly hero = new HeroFigure();
  private run: JumpRun | null = null;
  private step = 0;
  private altitude = 0;
  /** How fast a boost carries the hero, from 0 to 1. */
  private rush = 0;

  /** A stage keeps a view's objects for good, so it gets one view however often the game is opened. */
  static of(stage: Stage): JumpView {
    const view = views.get(stage) ?? new JumpView(stage);
    views.set(stage, view);
    return view;
  }

  private constructor(private readonly stage: Stage) {
    this.brush = new Brush(stage);
    this.effects = new JumpEffects(this.brush);
    this.shaft = new Shaft(stage);
    this.scenery = new Scenery(stage);
  }

  /** The height of the field's bottom edge, as drawn. */
  get camera(): number {
    return this.brush.camera;
  }

  get hidesWorld(): boolean {
    return this.scenery.hidesWorld;
  }

  show(run: JumpRun): void {
    this.stage.show(this);
    this.stage.clearEffects();
    this.lowerCamera();
    this.run = run;
    this.hero.sinceEnd = this.rush = 0;
    this.effects.recoil.stop();
    this.scenery.cut();
    this.follow(1);
  }

  hidden(): void {
    this.run = this.cursor = this.onMoved = null;
    this.shaft.hide();
    this.scenery.hide();
    this.lowerCamera();
  }

  /** Moves to `share` of the way from the run's last step but one to its last. */
  follow(share: number): void {
    if (!this.run) return;
    const { brush, hero } = this;
    const { before, world } = this.run;
    brush.camera = before.camera + (world.camera - before.camera) * share;
    hero.x = wrap(before.x + shortWay(before.x, world.hero.x) * share);
    hero.y = before.y + (world.hero.y - before.y) * share;
    this.step = world.step - 1 + share;
  }

  beforeCamera(seconds: number): void {
    const { stage, brush, hero, effects, run, field } = this;
    if (!run || !field) return;
    const { end, score, hero: body } = run.world;
    const height = brush.camera + GROUND_DEPTH;
    const altitude = stage.still ? 0 : altitudeOf(height);
    // Sparks keep their places in the world, so after the altitude wraps around, the old ones would hang overhead.
    if (altitude < this.altitude - FIELD.height) stage.sparks.clear();
    this.altitude = altitude;
    stage.framing.floorLine = field.y + field.height + (altitude * field.width) / FIELD.width;

    if (end) hero.sinceEnd += seconds;
    effects.recoil.step(seconds);
    const boosted = body.boost && this.moving && !stage.still;
    this.rush = approach(this.rush, boosted ? clamp01(body.speedY / BOOSTS.rocket.cruise) : 0, 6, seconds);
    brush.place(field, effects.recoil.offset);
    const subjectHeight = ORBIT_HEIGHT * brush.matrix.getMaxScaleOnAxis();
    stage.framing.subject = { ...brush.toWorld(hero.centre(brush.camera)), yaw: 0, height: subjectHeight };
    const base = stage.framing.yOf(field.y + field.height);
    this.scenery.follow({ height, score, base, rush: this.rush }, seconds);
  }

  draw(seconds: number): void {
    const { stage, brush, hero, run, field, rush } = this;
    if (!run || !field) {
      this.shaft.hide();
      return;
    }
    const { world } = run;
    const step = this.step + hero.sinceEnd * STEPS_A_SECOND;
    stage.atmosphere.dim = 0.3;
    stage.atmosphere.hurry(rush);
    brush.findEye();
    this.drawCourse(world, step);
    hero.draw(brush, world, step, seconds);
    if (world.hero.boost && this.moving) this.effects.trail(world.hero.boost, hero.x, hero.y, seconds);
    if (this.cursor && this.moving) drawCursor(brush, this.cursor);

    const lamp = hero.centre(brush.camera);
    const lampInWorld = brush.toWorld({ x: lamp.x, y: lamp.y + LAMP.above });
    stage.lights.placeLamp(lampInWorld, LAMP.color, LAMP.power + rush);
    stage.lights.placeSpill({ ...lampInWorld, z: -SPILL_DEPTH }, stage.atmosphere.accent, 0.7);
    this.shaft.show(field, { camera: brush.camera, lamp, rush, grounded: 1 - this.scenery.cover });
    this.onMoved?.(stage.rig.resting ? '' : this.labelTransform(field));
  }

  private drawCourse({ platforms, monsters, shots, end, step: lastStep }: World, step: number): void {
    const { brush, hero } = this;
    for (const platform of platforms) {
      if (brush.sees(platform.y + 14, platform.swingY + 36)) drawPlatform(brush, platform, step);
    }
    for (const monster of monsters) drawMonster(brush, monster, step, hero);
    if (end) return;
    for (const { x, y } of shots) this.drawShot(x, y + (step - lastStep) * STEP * SHOT.speed);
  }

  private drawShot(x: number, y: number): void {
    const { brush } = this;
    brush.halo(x, y - 16, 30, 120, COLORS.shot, 1.5);
    brush.pose({ x, y, yaw: y / 25 });
    brush.box(0, 0, 0, 8, 13, 8, COLORS.shot, 0.7);
  }

  /** Anchors the text as a well's panel is anchored, using an imaginary well with the field's width and top left corner. */
  private labelTransform(field: Rect): string {
    const { framing, rig } = this.stage;
    const cell = field.width / framing.pixelsPerUnit / WIDTH;
    const well = new Matrix4()
      .makeScale(cell, cell, cell)
      .setPosition(framing.xOf(field.x), framing.yOf(field.y) - VISIBLE_ROWS * cell, 0);
    return anchorTransform(well, field, rig.camera, framing);
  }

  private lowerCamera(): void {
    const { rig } = this.stage;
    rig.pose = { ...rig.pose, y: Math.min(rig.pose.y, MAX_EXIT_HEIGHT) };
  }
}
