import { type Command, MOVES } from '../engine/commands.ts';
import { MAX_PLAYERS } from '../match/round.ts';
import { WIDTH } from '../rules/well.ts';
import type { ByteReader, ByteWriter } from './bytes.ts';
import { FormatError } from './format-error.ts';
import { parseJson, validate } from './json-file.ts';
import { EditSchema, MAX_ATTACK } from './schemas.ts';

// Commands as bytes, for replays and for the network. Each is one varint, of the milliseconds
// since the command before × 32 + a code. Stored replays depend on these codes and on the order of MOVES.
const CODES = 32;
const REPEAT = 12;
const GARBAGE = 24;
const FORFEIT = 25;
const EDIT = 26;
const MAX_EDIT_BYTES = 50_000;

/** `since` is a time no later than the first command, which the reader must know too. */
export function writeCommands(writer: ByteWriter, commands: readonly Command[], since = 0): void {
  writer.varint(commands.length);
  let time = since;
  for (const command of commands) {
    const head = (command.at - time) * CODES;
    time = command.at;
    if ('repeat' in command) {
      writer.varint(head + MOVES.indexOf(command.type) + (command.repeat ? REPEAT : 0));
    } else if (command.type === 'garbage') {
      writer
        .varint(head + GARBAGE)
        .varint(command.rows)
        .byte(command.hole)
        .varint(command.from)
        .varint(command.seen);
    } else if (command.type === 'forfeit') {
      writer.varint(head + FORFEIT);
    } else {
      writer.varint(head + EDIT).text(JSON.stringify(validate(EditSchema, command)));
    }
  }
}

function readCommand(reader: ByteReader, code: number, at: number): Command {
  if (code < GARBAGE) return { type: MOVES[code % REPEAT], at, repeat: code >= REPEAT };
  if (code === FORFEIT) return { type: 'forfeit', at };
  if (code === EDIT) return { ...validate(EditSchema, parseJson(reader.text(MAX_EDIT_BYTES))), at };
  if (code !== GARBAGE) throw new FormatError('invalid', `${code} is not the code of a command`);
  const rows = reader.varint(MAX_ATTACK);
  const hole = reader.varint(WIDTH - 1);
  return { type: 'garbage', at, rows, hole, from: reader.varint(MAX_PLAYERS - 1), seen: reader.varint() };
}

export function readCommands(reader: ByteReader, since = 0, most = reader.remaining): Command[] {
  const count = reader.varint();
  if (count > reader.remaining) throw new FormatError('truncated', 'The commands end too early');
  if (count > most) throw new FormatError('tooLarge', `There are more than ${most} commands`);
  const commands: Command[] = [];
  let time = since;
  while (commands.length < count) {
    const head = reader.varint();
    time += Math.floor(head / CODES);
    commands.push(readCommand(reader, head % CODES, time));
  }
  return commands;
}
