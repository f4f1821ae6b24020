import type { Patch } from './patch.ts';
import { renderPatch } from './render.ts';

/** Outside play, steps run together for this long before the page gets a turn. */
const SLICE_MS = 12;
/** In play, a step waits for the idle end of a frame, but no longer than this. */
const IDLE_WAIT_MS = 100;

/** The rendered patches. It renders each one once, in the order asked. */
export class Bank {
  private readonly samples = new Map<Patch, AudioBuffer>();
  private readonly asked = new Set<Patch>();
  private readonly isBusy: () => boolean;
  private readonly onError: (error: unknown) => void;
  private queue = Promise.resolve();
  private sliceEnd = 0;

  constructor(isBusy: () => boolean, onError: (error: unknown) => void) {
    this.isBusy = isBusy;
    this.onError = onError;
  }

  /** Resolves when all that was asked for so far is rendered or has failed. */
  prepare(patches: readonly Patch[]): Promise<void> {
    for (const patch of patches) {
      if (this.asked.has(patch)) continue;
      this.asked.add(patch);
      this.queue = this.queue.then(() => this.render(patch)).catch(this.onError);
    }
    return this.queue;
  }

  hasAll(patches: readonly Patch[]): boolean {
    return patches.every((patch) => this.samples.has(patch));
  }

  /** An unstarted source of the patch at a MIDI pitch, or null while the patch is not ready. */
  source(context: BaseAudioContext, patch: Patch, pitch: number): AudioBufferSourceNode | null {
    const buffer = this.samples.get(patch);
    if (!buffer) return null;
    return new AudioBufferSourceNode(context, { buffer, playbackRate: 2 ** ((pitch - patch.root) / 12) });
  }

  private async render(patch: Patch): Promise<void> {
    await this.rest();
    this.samples.set(patch, await renderPatch(patch, () => this.rest()));
  }

  private async rest(): Promise<void> {
    if (this.isBusy()) {
      await new Promise((resume) => {
        // Safari has no idle callbacks.
        if (typeof requestIdleCallback === 'function') requestIdleCallback(resume, { timeout: IDLE_WAIT_MS });
        else setTimeout(resume, SLICE_MS);
      });
    } else if (performance.now() > this.sliceEnd) {
      await new Promise((resume) => setTimeout(resume));
      this.sliceEnd = performance.now() + SLICE_MS;
    }
  }
}
