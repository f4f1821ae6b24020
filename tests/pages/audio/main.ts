import * as audio from '../../../src/audio/index.ts';
import { CLEAR, wav } from './fixtures.ts';

// Counts what the live context is asked to play.
const sources = { started: 0, sounding: 0, last: null };
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when = 0, ...rest) {
  if (this.context instanceof AudioContext) {
    sources.started++;
    sources.sounding++;
    sources.last = { delay: when - this.context.currentTime, seconds: this.buffer.duration, loop: this.loop };
    this.addEventListener('ended', () => sources.sounding--);
  }
  start.call(this, when, ...rest);
};

const states = [];
const sound = new audio.Sound((state) => states.push(state));
addEventListener('keydown', () => sound.unlock());
addEventListener('pointerup', () => sound.unlock());

Object.assign(window, { audio, sound, states, sources, wav, CLEAR, offline: () => import('./offline.ts') });

// Before a test's first `evaluate`, which counts as a gesture. This `unlock` has none, like a pad's in some browsers.
if (location.hash === '#load') {
  sound.load();
  sound.unlock();
}
