import { QUALITIES, type Quality } from './quality.ts';

/** Longer gaps are a hidden tab or a sleeping machine. */
const LONGEST_FRAME = 1000;
const BINS_PER_MS = 4;
/** Milliseconds of play that are evidence for a step down, and for a step up. */
const EVIDENCE_DOWN = 3000;
const EVIDENCE_UP = 30_000;
/** No display in use is slower than 50 Hz, so a steady longer frame is our own doing. */
const SLOWEST_DISPLAY = 20;
/** A faster display may miss a refresh unnoticed while frames stay this short. */
const SMOOTH_FRAME = 9;

/** Picks the tier from frame times. A tier that missed frames is not suggested again. */
export class QualityMeter {
  private readonly counts = new Uint32Array(LONGEST_FRAME * BINS_PER_MS);
  private frames = 0;
  private elapsed = 0;
  /** The shortest steady frame of any game so far, which is the display's own. */
  private refresh = SLOWEST_DISPLAY;
  private ceiling = QUALITIES.length - 1;

  sample(frameMs: number): void {
    if (!(frameMs > 0 && frameMs < LONGEST_FRAME)) return;
    this.counts[Math.floor(frameMs * BINS_PER_MS)]++;
    this.frames++;
    this.elapsed += frameMs;
  }

  /** Ask between games. Short games add up until they are evidence. */
  suggest(current: Quality): Quality {
    if (this.elapsed < EVIDENCE_DOWN) return current;
    this.refresh = Math.min(this.refresh, this.quantile(0.2));
    const late = Math.max(this.refresh * 1.45, SMOOTH_FRAME);
    let tier = QUALITIES.indexOf(current);
    if (this.quantile(0.9) > late) {
      tier = Math.max(0, tier - (this.quantile(0.5) > 3 * SLOWEST_DISPLAY ? 2 : 1));
      this.ceiling = tier;
    } else if (this.elapsed < EVIDENCE_UP) {
      return current;
    } else if (this.quantile(0.99) <= late && tier < this.ceiling) {
      tier++;
    }
    this.counts.fill(0);
    this.frames = this.elapsed = 0;
    return QUALITIES[tier];
  }

  private quantile(share: number): number {
    let bin = 0;
    for (let seen = this.counts[0]; seen < share * this.frames; seen += this.counts[bin]) bin++;
    return (bin + 0.5) / BINS_PER_MS;
  }
}
