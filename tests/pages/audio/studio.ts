import { EFFECTS } from '../../../src/audio/effects/recipes.ts';
import { Engine } from '../../../src/audio/engine.ts';
import { SCORES } from '../../../src/audio/music/scores/index.ts';

// Renders the real engine offline, and measures what comes out.

export { EFFECTS, SCORES };

const RATE = 44_100;
const TICKS_A_SECOND = 10;

/** `onTick(engine, wishes, tick)` runs ten times for each second of sound. */
export async function record(seconds, wished = {}, onTick = () => {}) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const wishes = {
    busy: false,
    volumes: { master: 1, music: 1, effects: 1 },
    music: null,
    mood: { level: 1, danger: 0, scene: 'play' },
    replacements: new Map(),
    recipes: new Set(),
    ...wished,
  };
  const engine = new Engine(context, wishes, reportError);
  await engine.prepareEssentials();
  engine.update(false);
  await engine.bank.prepare([]);
  for (let tick = 0; tick < seconds * TICKS_A_SECOND; tick++) {
    context.suspend(tick / TICKS_A_SECOND).then(async () => {
      onTick(engine, wishes, tick);
      engine.update(true);
      await engine.bank.prepare([]);
      context.resume();
    });
  }
  return context.startRendering();
}

const slice = (buffer, channel, from, to) => buffer.getChannelData(channel).subarray(from * RATE, to * RATE);

/** The peak, and the mean power in dB below full scale, of both channels. */
export function levels(buffer, from = 0, to = buffer.duration) {
  let peak = 0;
  let power = 0;
  for (const channel of [0, 1]) {
    for (const sample of slice(buffer, channel, from, to)) {
      peak = Math.max(peak, Math.abs(sample));
      power += sample * sample;
    }
  }
  return { peak, decibels: 10 * Math.log10(power / (2 * (to - from) * RATE)) };
}

/** The power at a MIDI pitch, by Goertzel's method under a Hann window. */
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

function spectrum(buffer, from, to) {
  const samples = slice(buffer, 0, from, to).map(
    (sample, index, { length }) => sample * Math.sin((Math.PI * index) / length) ** 2,
  );
  return Array.from({ length: 60 }, (_, index) => ({
    pitch: 48 + index,
    power: powerAt(samples, 48 + index),
  }));
}

export function loudestPitch(buffer, from, to) {
  return spectrum(buffer, from, to).sort((a, b) => b.power - a.power)[0].pitch;
}

/** The share of the pitched power that falls on these pitch classes. */
export function shareOn(buffer, classes) {
  let on = 0;
  let all = 0;
  for (let from = 0; from + 0.25 <= buffer.duration; from += 0.25) {
    for (const { pitch, power } of spectrum(buffer, from, from + 0.25)) {
      all += power;
      if (classes.includes(pitch % 12)) on += power;
    }
  }
  return on / all;
}
