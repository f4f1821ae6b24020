import { PLAIN_EFFECTS } from '../../../src/audio/effects/plain.ts';
import { stepsPerBar } from '../../../src/audio/music/bar.ts';
import { barsIn, ORDER } from '../../../src/audio/music/form.ts';
import { loadPiece } from '../../../src/audio/pieces.ts';
import { FRAME_SECONDS, octavePowers, peakOf } from './measure.ts';
import { choose, record } from './record.ts';

export const barSecondsOf = (score) => (stepsPerBar(score) * 15) / score.bpm;

const TAIL_SECONDS = 4;
/** A request this long before a bar line is in time for it, given the look-ahead and the recorder's tick. */
const NOTICE_SECONDS = 0.65;

/** A piece from its intro to its ending, as a game at level 1 would hear it. */
export async function recordWhole(track) {
  const { score } = await loadPiece(track);
  const secondsOf = (section) => barsIn(score, section) * barSecondsOf(score);
  const endingAt = ORDER.reduce((sum, section) => sum + secondsOf(section), 0);
  const seconds = endingAt + secondsOf('ending');
  const buffer = await record(seconds + TAIL_SECONDS, { music: choose(track) }, (_, controls, now) => {
    if (now >= endingAt - NOTICE_SECONDS) controls.override = { track, movement: 'ending' };
  });
  return { buffer, seconds };
}

/** The start of each of some movements, for so many seconds each. */
export function recordMovements(track, movements, seconds, asked) {
  const override = { track, movement: movements[0] };
  return record(seconds * movements.length, { music: choose(track), override, ...asked }, (_, __, now) => {
    override.movement = movements[Math.floor(now / seconds)];
  });
}

/** The volumes that a new player has. */
export const DEFAULT_VOLUMES = { master: 0.8, music: 0.7, effects: 0.9 };

/**
 * Renders effects one by one, without reverb or music. Each gets its peak, and the octave band in which its
 * loudest 50 ms lie, with their level in dB.
 */
export async function measureEffects(music, names = Object.keys(PLAIN_EFFECTS), apart = 2) {
  const asked = { busy: true, music, volumes: { ...DEFAULT_VOLUMES, music: 0 } };
  const buffer = await record(apart * (names.length + 1), asked, (engine, _, now) => {
    const name = names[now / apart - 1];
    if (name) engine.effects.play(name, { column: 4 });
  });
  const bands = octavePowers(buffer);
  return names.map((name, index) => {
    const [from, to] = [apart * (index + 1), apart * (index + 2)];
    const loudest = bands.map((frames) =>
      Math.max(...frames.slice(from / FRAME_SECONDS, to / FRAME_SECONDS)),
    );
    const power = Math.max(...loudest);
    return {
      name,
      peak: peakOf(buffer, from, to),
      band: loudest.indexOf(power),
      level: 10 * Math.log10(power),
    };
  });
}

/** A buffer's channels as 16-bit samples in base64, which is the cheapest way out of the page. */
export function exportChannels(buffer) {
  return [0, 1].map((channel) => {
    const samples = Int16Array.from(buffer.getChannelData(channel), (sample) => Math.round(sample * 32_767));
    return new Uint8Array(samples.buffer).toBase64();
  });
}
