import type { Tier } from '../quality.ts';

/** The passes that not every frame needs. */
export interface Passes {
  world: boolean;
  mirror: boolean;
  shadows: boolean;
  /** The small pictures of the sky, which gives fog its colour, and of the world, which cubes reflect. */
  panorama: boolean;
  probe: boolean;
}

/**
 * Without a GPU the world costs as much as several frames of the well, so it is drawn once in this many.
 * An interval in seconds would not do: on a slow machine, drawing the world would itself use the interval up.
 */
const SOFTWARE_WORLD_FRAMES = 10;
/** The probe has few pixels but all of the world's triangles, which is most of its cost without a GPU. */
const SOFTWARE_PROBE_FRAMES = 100;
/** While the camera rests, shadows are drawn at most once in so many seconds. What casts them in view moves slowly. */
const SHADOW_SECONDS = 0.06;
const NO_PASSES: Passes = { world: false, mirror: false, shadows: false, panorama: false, probe: false };

/** Decides which passes a frame draws, and which it takes from an earlier frame. */
export class PassSchedule {
  /** Seconds since each pass was drawn. */
  private readonly ages = { world: 0, mirror: 0, shadows: 0, reflections: 0 };
  private framesSinceWorld = 0;
  private framesSinceProbe = 0;

  constructor(
    public tier: Tier,
    private readonly software: boolean,
  ) {}

  /** Whether the coming frame draws the world even if the camera rests. */
  get worldDue(): boolean {
    const { worldPicture } = this.tier;
    if (!worldPicture) return true;
    const affordable = !this.software || this.framesSinceWorld >= SOFTWARE_WORLD_FRAMES;
    return affordable && this.ages.world >= worldPicture.seconds;
  }

  step(seconds: number): void {
    const { ages } = this;
    ages.world += seconds;
    ages.mirror += seconds;
    ages.shadows += seconds;
    ages.reflections += seconds;
    this.framesSinceWorld++;
    this.framesSinceProbe++;
  }

  /** Makes the next frame draw every pass. */
  refresh(): void {
    this.step(Number.POSITIVE_INFINITY);
    this.framesSinceWorld = this.framesSinceProbe = Number.POSITIVE_INFINITY;
  }

  /** Gives this frame's passes, and counts them as drawn. */
  take(cameraMoving: boolean): Passes {
    if (!cameraMoving && !this.worldDue) return NO_PASSES;
    const { ages, tier } = this;
    const mirror = cameraMoving || ages.mirror >= tier.mirrorSeconds;
    // Shadows wait for a frame without the mirror, so that all frames cost about the same.
    const shadows = cameraMoving || ages.shadows >= SHADOW_SECONDS * (mirror ? 2 : 1);
    const panorama = ages.reflections >= tier.reflectionSeconds;
    const sparing = this.software && tier.worldPicture !== null;
    const probe = panorama && (!sparing || this.framesSinceProbe >= SOFTWARE_PROBE_FRAMES);
    ages.world = this.framesSinceWorld = 0;
    if (mirror) ages.mirror = 0;
    if (shadows) ages.shadows = 0;
    if (panorama) ages.reflections = 0;
    if (probe) this.framesSinceProbe = 0;
    return { world: true, mirror, shadows, panorama, probe };
  }
}
