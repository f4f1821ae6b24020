import type { Patch } from './patch.ts';
import { renderPatch, type Sample } from './render.ts';

/** Outside play, steps of rendering run together for this long before the page gets a turn. */
const SLICE_MS = 12;
/** In play they run for this long, in the idle end of a frame. */
const BUSY_SLICE_MS = 1;
const IDLE_TIMEOUT_MS = 100;

/** The rendered patches. It renders one at a time, in the order asked. */
export class SampleStore {
  private readonly samples = new Map<Patch, Sample>();
  private readonly wanted = new Set<Patch>();
  private readonly isBusy: () => boolean;
  private readonly onError: (error: unknown) => void;
  private queue = Promise.resolve();
  private sliceEnd = 0;

  constructor(isBusy: () => boolean, onError: (error: unknown) => void) {
    this.isBusy = isBusy;
    this.onError = onError;
  }

  /** Resolves when all that was asked for so far is rendered or has failed. */
  prepare(patches: Iterable<Patch>): Promise<void> {
    for (const patch of patches) {
      if (this.wanted.has(patch)) continue;
      this.wanted.add(patch);
      this.queue = this.queue.then(() => this.render(patch)).catch(this.onError);
    }
    return this.queue;
  }

  /** Frees every other patch, and cancels its rendering if that has not begun. */
  keepOnly(patches: ReadonlySet<Patch>): void {
    for (const patch of this.wanted) {
      if (patches.has(patch)) continue;
      this.wanted.delete(patch);
      this.samples.delete(patch);
    }
  }

  hasAll(patches: readonly Patch[]): boolean {
    return patches.every((patch) => this.samples.has(patch));
  }

  /** An unstarted source of the patch at a MIDI pitch, with its gain, or null while the patch is not ready. */
  source(
    context: BaseAudioContext,
    patch: Patch,
    pitch: number,
  ): { source: AudioBufferSourceNode; gain: number } | null {
    const sample = this.samples.get(patch);
    if (!sample) return null;
    const playbackRate = 2 ** ((pitch - patch.root) / 12);
    return {
      source: new AudioBufferSourceNode(context, { buffer: sample.buffer, playbackRate }),
      gain: sample.gain,
    };
  }

  private async render(patch: Patch): Promise<void> {
    if (!this.wanted.has(patch) || this.samples.has(patch)) return;
    await this.giveWay();
    const sample = await renderPatch(patch, () => this.giveWay());
    if (this.wanted.has(patch)) this.samples.set(patch, sample);
  }

  private async giveWay(): Promise<void> {
    if (performance.now() < this.sliceEnd) return;
    await new Promise((resume) => {
      if (!this.isBusy()) setTimeout(resume);
      else if (typeof requestIdleCallback === 'function')
        requestIdleCallback(resume, { timeout: IDLE_TIMEOUT_MS });
      // Safari has no idle callbacks.
      else setTimeout(resume, SLICE_MS);
    });
    this.sliceEnd = performance.now() + (this.isBusy() ? BUSY_SLICE_MS : SLICE_MS);
  }
}
