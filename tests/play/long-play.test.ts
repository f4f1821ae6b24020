import { expect, onTestFinished, test, vi } from 'vitest';
import { MAX_VOICES, Voices } from '../../src/audio/effects/voices.ts';

/** Audio nodes on a fake clock. A browser keeps a node for as long as it feeds a bus. */
function fakeMixer() {
  const context = { currentTime: 0 };
  const effects = { dry: {}, wet: {} };
  const onBuses = new Set();
  const playing = new Set();
  class Node {
    gain = { setTargetAtTime() {} };
    connect(to) {
      if (to === effects.dry || to === effects.wet) onBuses.add(this);
      return to;
    }
    disconnect = () => onBuses.delete(this);
  }
  for (const name of ['GainNode', 'StereoPannerNode']) vi.stubGlobal(name, Node);
  onTestFinished(() => vi.unstubAllGlobals());

  const sourceOf = (seconds) => {
    const source = new Node();
    source.stop = (at) => Object.assign(source, { endsAt: at });
    source.start = (at) => playing.add(source.stop(at + seconds));
    return source;
  };
  const pass = (seconds) => {
    context.currentTime += seconds;
    for (const source of playing)
      if (source.endsAt <= context.currentTime && playing.delete(source)) source.onended();
  };
  return { context, effects, onBuses, sourceOf, pass };
}

test.each([
  [0.5, 4],
  [10, MAX_VOICES],
])(
  '8 notes a second for 30 minutes, each %d s long, keep %i voices and leave no node behind',
  (seconds, most) => {
    const mixer = fakeMixer();
    const voices = new Voices(mixer);
    let mostNodes = 0;
    for (let note = 0; note < 8 * 30 * 60; note++) {
      const parts = [0, 1 / 16].map((at) => ({ source: mixer.sourceOf(seconds), gain: 1, at }));
      voices.start(parts, 0.3, {});
      mixer.pass(1 / 8);
      mostNodes = Math.max(mostNodes, mixer.onBuses.size);
    }
    mixer.pass(seconds);
    // Each voice feeds both buses.
    expect([mostNodes, mixer.onBuses.size]).toEqual([2 * most, 0]);
  },
);
