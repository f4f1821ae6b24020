import { readFileSync } from 'node:fs';
import { base64 } from '@scure/base';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { FormatError } from '../../src/game/index.ts';
import { Playback, packRecording, recordingOf, unpackRecording } from '../../src/jump/recording.ts';
import { JumpRun } from '../../src/jump/sim/run.ts';
import { climb } from './helpers.ts';

const command = fc.oneof(
  fc.record({ type: fc.constant('aim'), x: fc.integer({ min: 0, max: 389 }) }),
  fc.record({ type: fc.constant('push'), way: fc.integer({ min: -1, max: 1 }) }),
  fc.record({ type: fc.constant('shoot') }),
);
const idle = { drive() {} };

test('any run plays again to the same world and events, in slices of any size', () => {
  const moves = fc.array(fc.tuple(command, fc.nat(60)), { minLength: 10, maxLength: 60 });
  fc.assert(
    fc.property(fc.nat(), moves, fc.integer({ min: 1, max: 50 }), (seed, played, slice) => {
      const run = new JumpRun(seed);
      for (const [given, wait] of played) {
        run.command(given);
        run.playTo(run.world.step + wait, idle);
      }
      run.playTo(run.world.step + 1, idle);

      const recording = unpackRecording(packRecording(recordingOf(run)));
      const again = new JumpRun(recording.seed);
      const playback = new Playback(recording);
      for (let step = 0; step < recording.steps; step += slice)
        again.playTo(Math.min(step + slice, recording.steps), playback);
      expect(JSON.stringify([again.world, again.events])).toBe(JSON.stringify([run.world, run.events]));
    }),
    { numRuns: 40 },
  );
});

test('a stored recording of version 1 still plays out to its score', () => {
  const [run] = JSON.parse(readFileSync('tests/fixtures/jump-runs-v1.json', 'utf8')).runs;
  expect(unpackRecording(run.recording).score).toBe(run.score);
  expect(run.score).toBeGreaterThan(30_000);
});

test('a bad recording is refused with its cause', () => {
  const good = recordingOf(climb(3, 1000, undefined, true));
  const faultOf = (text) => {
    try {
      unpackRecording(text);
    } catch (error) {
      return error instanceof FormatError ? error.fault : error;
    }
  };
  const packed = (...bytes) => base64.encode(deflateSync(Uint8Array.from(bytes)));
  expect(faultOf('not a recording')).toBe('altered');
  expect(faultOf(packRecording(good).slice(0, 12))).toBe('altered');
  expect(faultOf(packRecording({ ...good, score: good.score + 1 }))).toBe('altered');
  expect(faultOf(packed(1, 7))).toBe('truncated');
  expect(faultOf(packed(2, 7, 0, 0))).toBe('newer');
});
