import { base64 } from '@scure/base';
import { deflateSync, inflateSync } from 'fflate';
import { ByteReader, ByteWriter, checkVersion, FormatError, MAX_SEED } from '../game/index.ts';
import { FIELD, JUMP_RULES_VERSION, STEPS_A_SECOND, wrap } from './sim/rules.ts';
import { type Driver, type JumpLog, JumpRun } from './sim/run.ts';
import type { JumpCommand } from './sim/world.ts';

/** All that it takes to play a run again. */
export interface Recording {
  seed: number;
  steps: number;
  score: number;
  log: JumpLog;
}

const MAX_STEPS = 24 * 3600 * STEPS_A_SECOND;
/** A command's code is its index here. Higher codes are aims, stored as differences, which compress well. */
const FIXED_COMMANDS: JumpCommand[] = [
  { type: 'push', way: -1 },
  { type: 'push', way: 0 },
  { type: 'push', way: 1 },
  { type: 'shoot' },
];

export function recordingOf({ seed, world, log }: JumpRun): Recording {
  return { seed, steps: world.step, score: world.score, log };
}

export function packRecording({ seed, steps, score, log }: Recording): string {
  const bytes = new ByteWriter().varint(JUMP_RULES_VERSION).varint(seed).varint(steps).varint(score);
  let lastStep = 0;
  let lastAim = 0;
  for (const { step, command } of log) {
    bytes.varint(step - lastStep);
    lastStep = step;
    if (command.type === 'aim') {
      bytes.varint(FIXED_COMMANDS.length + wrap(command.x - lastAim));
      lastAim = command.x;
    } else bytes.varint(command.type === 'push' ? command.way + 1 : FIXED_COMMANDS.length - 1);
  }
  return base64.encode(deflateSync(bytes.finish()));
}

function inflate(text: string): Uint8Array {
  try {
    return inflateSync(base64.decode(text));
  } catch {
    throw new FormatError('altered', 'The recording does not unpack');
  }
}

/** Throws a FormatError, also for a recording that does not play out to its own score. */
export function unpackRecording(text: string): Recording {
  const bytes = new ByteReader(inflate(text));
  checkVersion('Jump rules', bytes.varint(), JUMP_RULES_VERSION);
  const seed = bytes.varint(MAX_SEED);
  const recording: Recording = { seed, steps: bytes.varint(MAX_STEPS), score: bytes.varint(), log: [] };
  let step = 0;
  let x = 0;
  while (bytes.remaining > 0) {
    step += bytes.varint(MAX_STEPS);
    const code = bytes.varint(FIXED_COMMANDS.length + FIELD.width - 1);
    if (code >= FIXED_COMMANDS.length) x = wrap(x + code - FIXED_COMMANDS.length);
    recording.log.push({ step, command: FIXED_COMMANDS[code] ?? { type: 'aim', x } });
  }
  const run = new JumpRun(seed, false);
  run.playTo(recording.steps, new Playback(recording));
  if (run.world.score !== recording.score || run.world.step !== recording.steps)
    throw new FormatError('altered', 'The recording does not play out to its own score');
  return recording;
}

export class Playback implements Driver {
  private next = 0;

  constructor(readonly recording: Recording) {}

  drive(run: JumpRun): void {
    const { log } = this.recording;
    while (log[this.next]?.step === run.world.step) run.command(log[this.next++].command);
  }
}
