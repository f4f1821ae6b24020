// Tone's index opens a live context and a timer worker on import, and logs a banner. These modules do not.
import { BiquadFilter } from 'tone/build/esm/component/filter/BiquadFilter.js';
import { Gain } from 'tone/build/esm/core/context/Gain.js';
import { setContext } from 'tone/build/esm/core/context/GlobalContext.js';
import { OfflineContext } from 'tone/build/esm/core/context/OfflineContext.js';
import { ToneBufferSource } from 'tone/build/esm/source/buffer/ToneBufferSource.js';
import { Oscillator } from 'tone/build/esm/source/oscillator/Oscillator.js';
import type { Layer, Patch } from './patch.ts';

const SAMPLE_RATE = 44_100;
/** The share of a sample, at its end, that fades to nothing. */
const TAIL = 0.2;

let noise: AudioBuffer | undefined;

/** Tone's own `Noise` first fills ten times as many samples, which costs a frame. */
function whiteNoise(): AudioBuffer {
  const buffer = new AudioBuffer({ length: SAMPLE_RATE, sampleRate: SAMPLE_RATE });
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return buffer;
}

function sourceOf({ wave, ratio = 1, glide }: Layer, patch: Patch): ToneBufferSource | Oscillator {
  if (wave === 'noise') {
    noise ??= whiteNoise();
    return new ToneBufferSource({ url: noise, loop: true });
  }
  const frequency = 440 * 2 ** ((patch.root - 69) / 12) * ratio;
  const oscillator = new Oscillator(frequency, wave);
  if (glide) {
    oscillator.frequency
      .setValueAtTime(frequency * glide.from, 0)
      .exponentialRampToValueAtTime(frequency, glide.seconds);
  }
  return oscillator;
}

function addLayer(layer: Layer, patch: Patch, output: AudioNode): void {
  const { level = 1, attack = 0.002, decay, sustain = 0, filter } = layer;
  const envelope = new Gain(0).connect(output);
  envelope.gain
    .setValueAtTime(0, 0)
    .linearRampToValueAtTime(level, attack)
    .setTargetAtTime(level * sustain, attack, decay);
  const source = sourceOf(layer, patch).start(0);
  if (!filter) {
    source.connect(envelope);
    return;
  }
  const { type, from, to = from, seconds = patch.seconds, q = 1 } = filter;
  const biquad = new BiquadFilter({ type, frequency: from, Q: q });
  biquad.frequency.setValueAtTime(from, 0).exponentialRampToValueAtTime(to, seconds);
  source.chain(biquad, envelope);
}

function normalize(samples: Float32Array): void {
  let peak = 1e-6;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  const tail = samples.length * TAIL;
  for (let index = 0; index < samples.length; index++) {
    samples[index] *= Math.min(1, (samples.length - 1 - index) / tail) / peak;
  }
}

/**
 * Synthesizes a patch with Tone.js, and awaits `rest` between steps. One at a time: Tone's context is global.
 * Around a native context, and with no transport to simulate, the rendering itself is off the main thread.
 */
export async function renderPatch(patch: Patch, rest: () => Promise<void>): Promise<AudioBuffer> {
  const native = new OfflineAudioContext(1, Math.ceil(patch.seconds * SAMPLE_RATE), SAMPLE_RATE);
  setContext(new OfflineContext(native));
  for (const layer of patch.layers) {
    await rest();
    addLayer(layer, patch, native.destination);
  }
  const buffer = await native.startRendering();
  await rest();
  normalize(buffer.getChannelData(0));
  return buffer;
}
