import { checksum, mixHash, readReplay, Tape } from '../../../src/game/index.ts';
import { Playback, unpackRecording } from '../../../src/jump/recording.ts';
import { JumpRun } from '../../../src/jump/sim/run.ts';

const JUMP_STEPS_A_SECOND = 120;

function wellChecksums(setup, record) {
  const tape = new Tape(setup, record);
  const found = [];
  tape.playOut(1000, () => found.push(checksum(tape.game)));
  return found;
}

/** JSON writes a number with every digit that it has, so the last bit of a position counts. */
const hashOf = (world) => new TextEncoder().encode(JSON.stringify(world)).reduce(mixHash, 0);

function jumpChecksums(recording) {
  const run = new JumpRun(recording.seed);
  const playback = new Playback(recording);
  return Array.from({ length: Math.floor(recording.steps / JUMP_STEPS_A_SECOND) }, (_, second) => {
    run.playTo((second + 1) * JUMP_STEPS_A_SECOND, playback);
    return hashOf(run.world);
  });
}

/** A checksum for each second of each well of these replay files, and of a packed run of Jump. */
export function checksumsOf({ replays, jump }) {
  const rounds = replays.flatMap((text) => readReplay(new TextEncoder().encode(text)).rounds);
  return {
    wells: rounds.flatMap(({ setup, wells }) => wells.map((record) => wellChecksums(setup, record))),
    jump: jumpChecksums(unpackRecording(jump)),
  };
}
