import { QUALITIES, type Quality } from './quality.ts';

/** A longer gap between frames is a hidden tab or a sleeping machine. */
const MAX_FRAME_MS = 1000;
const BINS_PER_MS = 4;
/** This much play is evidence for a step down, and for a step up. */
const EVIDENCE_DOWN_MS = 3000;
const EVIDENCE_UP_MS = 30_000;
/** Few displays are slower than 50 Hz, so a steady longer frame is at first taken to be our own doing. */
const SLOWEST_DISPLAY_MS = 20;
/** A faster display may miss a refresh unnoticed while frames stay this short. */
const SMOOTH_FRAME_MS = 9;
/** A lower tier has helped if its slow frames take at most this share of the time. */
const HELPED = 0.85;

/**
 * Picks the tier from frame times. A tier that missed frames is not suggested again, unless the lowest
 * tier turns out to be no faster: then a cap on the frame rate, or another display, was the cause.
 */
export class QualityMeter {
  private readonly counts = new Uint32Array(MAX_FRAME_MS * BINS_PER_MS);
  private frames = 0;
  private elapsed = 0;
  /** The shortest steady frame of any game so far, which is the display's own. */
  private refreshMs = SLOWEST_DISPLAY_MS;
  /** Frames up to this long are not late, since no tier made them shorter. */
  private unavoidableMs = 0;
  private ceiling = QUALITIES.length - 1;
  /** How things stood before steps down that have not helped yet. */
  private before: { tier: number; ceiling: number; slowMs: number } | null = null;

  sample(frameMs: number): void {
    if (!(frameMs > 0 && frameMs < MAX_FRAME_MS)) return;
    this.counts[Math.floor(frameMs * BINS_PER_MS)]++;
    this.frames++;
    this.elapsed += frameMs;
  }

  /** Ask between games. Short games add up until they are evidence. */
  suggest(current: Quality): Quality {
    if (this.elapsed < EVIDENCE_DOWN_MS) return current;
    const slowMs = this.quantile(0.9);
    if (this.before && slowMs <= this.before.slowMs * HELPED) this.before = null;
    if (slowMs < this.unavoidableMs * HELPED ** 2) this.unavoidableMs = 0;
    this.refreshMs = Math.min(this.refreshMs, this.quantile(0.2));
    const lateMs = Math.max(this.refreshMs * 1.45, SMOOTH_FRAME_MS, this.unavoidableMs);
    let tier = QUALITIES.indexOf(current);
    if (slowMs > lateMs) tier = this.afterLateFrames(tier, slowMs);
    else if (this.elapsed < EVIDENCE_UP_MS) return current;
    else if (this.quantile(0.99) <= lateMs && tier < this.ceiling) tier++;
    this.counts.fill(0);
    this.frames = this.elapsed = 0;
    return QUALITIES[tier];
  }

  private afterLateFrames(tier: number, slowMs: number): number {
    const { before } = this;
    if (tier === 0 && before) {
      this.before = null;
      this.ceiling = before.ceiling;
      this.unavoidableMs = before.slowMs / HELPED;
      return before.tier;
    }
    if (tier > 0) this.before ??= { tier, ceiling: this.ceiling, slowMs };
    this.ceiling = Math.max(0, tier - (this.quantile(0.5) > 3 * SLOWEST_DISPLAY_MS ? 2 : 1));
    return this.ceiling;
  }

  private quantile(share: number): number {
    let bin = 0;
    for (let seen = this.counts[0]; seen < share * this.frames; seen += this.counts[bin]) bin++;
    return (bin + 0.5) / BINS_PER_MS;
  }
}
