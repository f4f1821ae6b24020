import { MathUtils, PerspectiveCamera } from 'three';
import { approach, clamp01, easeInOut } from '../motion.ts';
import type { Framing } from './framing.ts';
import { applyPose, mixPoses, type Pose } from './pose.ts';
import { REST, type Shot } from './shots.ts';

const NEAR = 1;
const FAR = 4000;
/** Radians. Worlds are built to be seen from within these. */
const DRAG_LIMITS = { yaw: 1.25, pitchDown: 0.8, pitchUp: -0.08 };
/** The camera counts as wholly off to one side from this many radians. */
const OFF_SQUARE = 0.3;

/** How play moves the eye, in world units. The window stays, so the wells do not move with it. */
export interface Sway {
  x: number;
  y: number;
  forward: number;
}

export const NO_SWAY: Sway = { x: 0, y: 0, forward: 0 };

/** Moves the camera: it flies from one shot to the next, and adds play's sway and the viewer's drag. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(40, 1, NEAR, FAR);
  /** A still camera stays at rest, whatever the shot. */
  still = false;
  sway = NO_SWAY;
  pose: Pose;
  /** Whether the plane z = 0 is exactly where the page's layout has it. */
  resting = true;
  shot: Shot = REST;
  private from: Pose;
  private age = 0;
  private flightSeconds = 0;
  private readonly dragGoal = { yaw: 0, pitch: 0 };
  private readonly dragged = { yaw: 0, pitch: 0 };

  constructor(private readonly framing: Framing) {
    this.pose = this.from = framing.restPose();
  }

  /** 1 while the camera faces the wells squarely, and 0 once it looks from the side or from above. */
  get squareness(): number {
    return 1 - clamp01(Math.hypot(this.pose.yaw, this.pose.pitch) / OFF_SQUARE);
  }

  /** Flies to a shot, or with no seconds cuts to it. Either ends the viewer's drag. */
  flyTo(shot: Shot, seconds = 0): void {
    this.from = this.pose;
    this.shot = shot;
    this.age = 0;
    this.flightSeconds = seconds;
    this.dragGoal.yaw = this.dragGoal.pitch = this.dragged.yaw = this.dragged.pitch = 0;
  }

  /** Orbits by so many radians, on top of the shot. */
  drag(yaw: number, pitch: number): void {
    const goal = this.dragGoal;
    goal.yaw = MathUtils.clamp(goal.yaw + yaw, -DRAG_LIMITS.yaw, DRAG_LIMITS.yaw);
    goal.pitch = MathUtils.clamp(goal.pitch + pitch, DRAG_LIMITS.pitchUp, DRAG_LIMITS.pitchDown);
  }

  step(seconds: number): void {
    const { framing, dragged, dragGoal, sway } = this;
    const rest = framing.restPose();
    this.age += seconds;
    dragged.yaw = approach(dragged.yaw, dragGoal.yaw, 14, seconds);
    dragged.pitch = approach(dragged.pitch, dragGoal.pitch, 14, seconds);
    const flying = this.age < this.flightSeconds;
    const turn = Math.hypot(dragged.yaw, dragged.pitch);
    this.resting = this.still || (this.shot === REST && !flying && turn === 0);

    let pose = this.resting ? rest : this.shot(rest, this.age, framing);
    if (!this.resting) {
      if (flying) pose = mixPoses(this.from, pose, easeInOut(this.age / this.flightSeconds));
      // A turned well's near edge looks taller, so the view widens to keep all of it.
      const size = pose.size * (1 + 0.2 * Math.min(1, turn * 2));
      pose = { ...pose, size, yaw: pose.yaw + dragged.yaw, pitch: pose.pitch + dragged.pitch };
    }
    this.pose = pose;
    const swayed = { ...pose, eyeX: pose.eyeX + sway.x, eyeY: pose.eyeY + sway.y };
    swayed.distance -= (sway.forward * pose.distance) / rest.distance;
    applyPose(this.camera, this.still ? pose : swayed, framing.width / framing.height);
  }
}
