// Tone's index opens a live context and a timer worker on import, and logs a banner. These modules do not.
import { Panner } from 'tone/build/esm/component/channel/Panner.js';
import { BiquadFilter } from 'tone/build/esm/component/filter/BiquadFilter.js';
import { Gain } from 'tone/build/esm/core/context/Gain.js';
import { setContext } from 'tone/build/esm/core/context/GlobalContext.js';
import { OfflineContext } from 'tone/build/esm/core/context/OfflineContext.js';
import { WaveShaper } from 'tone/build/esm/signal/WaveShaper.js';
import { ToneBufferSource } from 'tone/build/esm/source/buffer/ToneBufferSource.js';
import { ToneOscillatorNode } from 'tone/build/esm/source/oscillator/ToneOscillatorNode.js';
import { createNoise } from './noise.ts';
import type { Layer, Patch } from './patch.ts';

const SAMPLE_RATE = 44_100;
/** The share of a sample, at its end, that fades to nothing. */
const TAIL = 0.2;
/** A shorter loop of noise would be heard to repeat in rain and surf. */
const NOISE_SECONDS = 4;
/** A loop over a sample's values yields to the page after this many. */
const CHUNK_LENGTH = 32_768;
/** A wave shaper reads inputs from -1 to 1, so the layers are scaled down by this on their way in. */
const SHAPER_HEADROOM = 4;
const MIN_HZ = 30;

/** A rendered patch. Playing it at `gain` makes it peak at 1. */
export interface Sample {
  buffer: AudioBuffer;
  gain: number;
}

/** Awaited between steps of work, so that the page can draw a frame. */
type YieldToPage = () => Promise<void>;

let whiteNoise: AudioBuffer | undefined;

/** Tone's own `Noise` fills its buffer in one go, which costs a frame. */
async function makeWhiteNoise(yieldToPage: YieldToPage): Promise<AudioBuffer> {
  const buffer = new AudioBuffer({ length: NOISE_SECONDS * SAMPLE_RATE, sampleRate: SAMPLE_RATE });
  const samples = buffer.getChannelData(0);
  const noise = createNoise();
  for (let from = 0; from < samples.length; from += CHUNK_LENGTH) {
    await yieldToPage();
    const to = Math.min(samples.length, from + CHUNK_LENGTH);
    for (let index = from; index < to; index++) samples[index] = noise();
  }
  return buffer;
}

function modulator(hz: number, depth: number): Gain {
  const output = new Gain(depth);
  new ToneOscillatorNode(hz, 'sine').start(0).connect(output);
  return output;
}

function sourceOf(layer: Layer, patch: Patch): ToneBufferSource | ToneOscillatorNode {
  const { wave, ratio = 1, glide, fm, vibrato } = layer;
  if (wave === 'noise') {
    // Each layer starts elsewhere in the noise, so that two of them sound wide and not doubled.
    const offset = (NOISE_SECONDS * patch.layers.indexOf(layer)) / patch.layers.length;
    return new ToneBufferSource({ url: whiteNoise, loop: true }).start(0, offset);
  }
  const hz = 440 * 2 ** ((patch.root - 69) / 12) * ratio;
  const oscillator = new ToneOscillatorNode(hz, wave);
  if (glide) {
    oscillator.frequency.setValueAtTime(hz * glide.from, 0).exponentialRampToValueAtTime(hz, glide.seconds);
  }
  if (fm) {
    const depth = modulator(hz * fm.ratio, hz * fm.ratio * fm.index).connect(oscillator.frequency);
    depth.gain.setTargetAtTime(0, 0, fm.decay);
  }
  if (vibrato) {
    const depth = modulator(vibrato.hz, 0).connect(oscillator.detune);
    depth.gain.setValueAtTime(0, 0).linearRampToValueAtTime(vibrato.cents, vibrato.seconds);
  }
  return oscillator.start(0);
}

function addLayer(layer: Layer, patch: Patch, output: Gain): void {
  const { level = 1, attack = 0.002, decay, sustain = 0, filter, pan } = layer;
  const envelope = new Gain(0);
  envelope.connect(pan === undefined ? output : new Panner(pan).connect(output));
  envelope.gain
    .setValueAtTime(0, 0)
    .linearRampToValueAtTime(level, attack)
    .setTargetAtTime(level * sustain, attack, decay);
  const source = sourceOf(layer, patch);
  if (!filter) {
    source.connect(envelope);
    return;
  }
  const { type, from, to = from, seconds = patch.seconds, q = 1 } = filter;
  const biquad = new BiquadFilter({ type, frequency: from, Q: q });
  biquad.frequency.setValueAtTime(from, 0).exponentialRampToValueAtTime(to, seconds);
  source.chain(biquad, envelope);
}

/** The node that the layers go into, which leads through the patch's distortion and its closing fade. */
function outputOf({ seconds, layers, distortion }: Patch, destination: AudioNode): Gain {
  const fade = new Gain(1);
  // Frequency modulation leaves a constant offset, which would thump at each note's end.
  if (layers.some((layer) => layer.fm)) fade.chain(new BiquadFilter(MIN_HZ, 'highpass'), destination);
  else fade.connect(destination);
  fade.gain.setValueAtTime(1, seconds * (1 - TAIL)).linearRampToValueAtTime(0, seconds);
  if (!distortion) return fade;
  const shaper = new WaveShaper((input) => Math.tanh(input * SHAPER_HEADROOM * distortion.drive), 2049);
  shaper.oversample = '4x';
  const lowpass = new BiquadFilter({ type: 'lowpass', frequency: distortion.hz });
  return new Gain(1 / SHAPER_HEADROOM).chain(shaper, lowpass, fade);
}

function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}

const channelsOf = (patch: Patch) => (patch.layers.some((layer) => layer.pan !== undefined) ? 2 : 1);

/** Copies a patch's channels out of the buffer that it shares with others, and finds its peak. */
async function cutOut(
  shared: AudioBuffer,
  firstChannel: number,
  patch: Patch,
  yieldToPage: YieldToPage,
): Promise<Sample> {
  const length = Math.ceil(patch.seconds * SAMPLE_RATE);
  const buffer = new AudioBuffer({ length, numberOfChannels: channelsOf(patch), sampleRate: SAMPLE_RATE });
  let peak = 1e-6;
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = shared.getChannelData(firstChannel + channel).subarray(0, length);
    for (let from = 0; from < length; from += CHUNK_LENGTH) {
      await yieldToPage();
      const chunk = samples.subarray(from, from + CHUNK_LENGTH);
      buffer.copyToChannel(chunk, channel, from);
      peak = Math.max(peak, peakOf(chunk));
    }
  }
  return { buffer, gain: 1 / peak };
}

/**
 * Synthesizes patches with Tone.js, each on channels of its own in one offline context. A context for each
 * patch would cost far more, since every context builds its own oscillator tables on the main thread. The rendering itself is off the main thread.
 * Tone's context is global, so only one call may run at a time.
 */
export async function renderPatches(patches: readonly Patch[], yieldToPage: YieldToPage): Promise<Sample[]> {
  const hasNoise = patches.some(({ layers }) => layers.some(({ wave }) => wave === 'noise'));
  if (hasNoise) whiteNoise ??= await makeWhiteNoise(yieldToPage);
  const channelsBefore = (index: number) =>
    patches.slice(0, index).reduce((sum, patch) => sum + channelsOf(patch), 0);
  const channels = channelsBefore(patches.length);
  const seconds = Math.max(...patches.map((patch) => patch.seconds));
  const native = new OfflineAudioContext(channels, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  setContext(new OfflineContext(native));
  const merger = new ChannelMergerNode(native, { numberOfInputs: channels });
  merger.connect(native.destination);
  for (const [index, patch] of patches.entries()) {
    const splitter = new ChannelSplitterNode(native, { numberOfOutputs: channelsOf(patch) });
    for (let channel = 0; channel < channelsOf(patch); channel++) {
      splitter.connect(merger, channel, channelsBefore(index) + channel);
    }
    const output = outputOf(patch, splitter);
    for (const layer of patch.layers) {
      await yieldToPage();
      addLayer(layer, patch, output);
    }
  }
  await yieldToPage();
  const shared = await native.startRendering();
  const samples: Sample[] = [];
  for (const [index, patch] of patches.entries())
    samples.push(await cutOut(shared, channelsBefore(index), patch, yieldToPage));
  return samples;
}
