// What the tests, the benchmark and the WAV script use in the page.
export { PLAIN_EFFECTS } from '../../../src/audio/effects/plain.ts';
export { loadPiece } from '../../../src/audio/pieces.ts';
export * from './measure.ts';
export * from './pieces.ts';
export * from './record.ts';
