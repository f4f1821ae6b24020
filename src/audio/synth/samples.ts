import type { Patch } from './patch.ts';
import { renderPatches, type Sample } from './render.ts';

/** Outside play, steps of rendering run together for this long before the page gets a turn. */
const SLICE_MS = 12;
/** In play they run for this long, in the idle time after a frame. */
const BUSY_SLICE_MS = 1;
const IDLE_TIMEOUT_MS = 100;
/** Every patch of a batch takes as much memory and time as the longest, so batches are split at these lengths. */
const BATCH_SECONDS = [1, 3, Number.POSITIVE_INFINITY];
/** A context may have only 32 channels, and a patch takes one or two. */
const MAX_BATCH_SIZE = 16;

function batchesOf(patches: readonly Patch[]): Patch[][] {
  return BATCH_SECONDS.flatMap((limit) => {
    const alike = patches.filter(
      (patch) => BATCH_SECONDS.find((seconds) => patch.seconds <= seconds) === limit,
    );
    const length = Math.ceil(alike.length / MAX_BATCH_SIZE);
    return Array.from({ length }, (_, index) =>
      alike.slice(index * MAX_BATCH_SIZE, (index + 1) * MAX_BATCH_SIZE),
    );
  });
}

/** The rendered patches. It renders one batch at a time, in the order asked. */
export class SampleStore {
  private readonly samples = new Map<Patch, Sample>();
  private readonly wanted = new Set<Patch>();
  private queue = Promise.resolve();
  private sliceEnd = 0;

  constructor(
    private readonly isBusy: () => boolean,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Resolves when all that was asked for so far is rendered or has failed. */
  prepare(patches: Iterable<Patch>): Promise<void> {
    const added = [...new Set(patches)].filter((patch) => !this.wanted.has(patch));
    for (const patch of added) this.wanted.add(patch);
    for (const batch of batchesOf(added))
      this.queue = this.queue.then(() => this.render(batch)).catch(this.onError);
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

  private async render(batch: readonly Patch[]): Promise<void> {
    await this.yieldToPage();
    const patches = batch.filter((patch) => this.wanted.has(patch) && !this.samples.has(patch));
    if (patches.length === 0) return;
    const samples = await renderPatches(patches, () => this.yieldToPage());
    for (const [index, patch] of patches.entries())
      if (this.wanted.has(patch)) this.samples.set(patch, samples[index]);
  }

  private async yieldToPage(): Promise<void> {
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
