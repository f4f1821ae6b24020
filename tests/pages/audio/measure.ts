import { RATE } from './record.ts';

const slice = (buffer, channel, from, to) => buffer.getChannelData(channel).subarray(from * RATE, to * RATE);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const decibels = (power) => 10 * Math.log10(power);

/** The highest sample of a channel, or of both. */
export function peakOf(buffer, from = 0, to = buffer.duration, channels = [0, 1]) {
  let peak = 0;
  for (const channel of channels) {
    const samples = slice(buffer, channel, from, to);
    for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  }
  return peak;
}

function biquad(samples, [b0, b1, b2, a1, a2]) {
  const output = new Float32Array(samples.length);
  let first = 0;
  let second = 0;
  for (let index = 0; index < samples.length; index++) {
    // The offset keeps a decaying tail out of the denormal numbers, which are many times slower.
    const input = samples[index] + 1e-12;
    const value = b0 * input + first;
    first = b1 * input - a1 * value + second;
    second = b2 * input - a2 * value;
    output[index] = value;
  }
  return output;
}

/** The power of both channels together after some filters, for each frame of so many seconds. */
function powers(buffer, filters, seconds) {
  const length = Math.round(seconds * RATE);
  const frames = Array(Math.floor(buffer.length / length)).fill(0);
  for (const channel of [0, 1]) {
    const samples = filters.reduce(biquad, buffer.getChannelData(channel));
    for (let frame = 0; frame < frames.length; frame++) {
      let sum = 0;
      for (let index = frame * length; index < (frame + 1) * length; index++) sum += samples[index] ** 2;
      frames[frame] += sum / length;
    }
  }
  return frames;
}

/** The two stages of BS.1770's K-weighting at 48 kHz. */
const K_WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];
const lufs = (power) => decibels(power) - 0.691;

/** Loudness by ITU-R BS.1770, in LUFS: of each 400 ms block, 100 ms apart, and gated over the whole. */
export function loudnessOf(buffer) {
  const frames = powers(buffer, K_WEIGHTING, 0.1);
  const blocks = frames.slice(3).map((_, index) => mean(frames.slice(index, index + 4)));
  const audible = blocks.filter((power) => lufs(power) > -70);
  const gate = mean(audible) / 10;
  return { integrated: lufs(mean(audible.filter((power) => power > gate))), momentary: blocks.map(lufs) };
}

export const OCTAVES = [63, 125, 250, 500, 1000, 2000, 4000, 8000];
export const FRAME_SECONDS = 0.05;

/** The power in each octave band, for each frame of 50 ms. */
export function octavePowers(buffer) {
  return OCTAVES.map((hz) => {
    const angle = (2 * Math.PI * hz) / RATE;
    const alpha = Math.sin(angle) / (2 * Math.SQRT2);
    const filter = [alpha, 0, -alpha, -2 * Math.cos(angle), 1 - alpha].map((value) => value / (1 + alpha));
    return powers(buffer, [filter], FRAME_SECONDS);
  });
}

/** The mean level of each octave band, in dB. */
export const octaveLevels = (buffer) => octavePowers(buffer).map((frames) => decibels(mean(frames)));

/** The power of the difference between the channels against that of their sum, in dB. Mono is -Infinity. */
export function widthOf(buffer) {
  const [left, right] = [0, 1].map((channel) => buffer.getChannelData(channel));
  let side = 0;
  let middle = 0;
  for (let index = 0; index < left.length; index++) {
    side += (left[index] - right[index]) ** 2;
    middle += (left[index] + right[index]) ** 2;
  }
  return decibels(side / middle);
}

/** The power at a MIDI pitch, by Goertzel's method. */
function powerAt(samples, pitch) {
  const factor = 2 * Math.cos((2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / RATE);
  let last = 0;
  let before = 0;
  for (let index = 0; index < samples.length; index++) {
    const next = samples[index] + factor * last - before;
    before = last;
    last = next;
  }
  return last * last + before * before - factor * last * before;
}

/** The strongest MIDI note from C2 to B7, under a Hann window. */
export function loudestPitch(buffer, from, to) {
  const samples = slice(buffer, 0, from, to).map(
    (sample, index, { length }) => sample * Math.sin((Math.PI * index) / length) ** 2,
  );
  const spectrum = Array.from({ length: 72 }, (_, index) => powerAt(samples, 36 + index));
  return 36 + spectrum.indexOf(Math.max(...spectrum));
}
