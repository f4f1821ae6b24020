import { type Command, isMove, type Move, type MoveCommand } from '../engine/commands.ts';
import { MAX_PLAYERS } from '../match/round.ts';
import { ORIENTATIONS } from '../rules/piece.ts';
import { MAX_ATTACK } from '../rules/rules.ts';
import { ROWS, WIDTH } from '../rules/well.ts';
import type { ByteReader, ByteWriter } from './bytes.ts';
import { FormatError } from './format-error.ts';
import { parseJson, validate } from './json-file.ts';
import { EditSchema, ImportedStepSchema } from './schemas.ts';

// Commands as bytes, for replays and for the network. Each starts with one varint: the milliseconds
// since the command before × 32, plus a code. Stored replays depend on the codes, and 30 and 31 are free.
const CODES = 32;
/** Codes 0 to 11, and 12 to 23 for their repeats. The list is full, so any later move is a NAMED_MOVE. */
// biome-ignore format: a table
const CODED_MOVES: readonly Move[] = [
  'left', 'right', 'slideLeft', 'slideRight', 'soft', 'sonic', 'hard', 'hold', 'cw', 'ccw', 'cw180', 'ccw180',
];
const REPEAT = 12;
const GARBAGE = 24;
const FORFEIT = 25;
const EDIT = 26;
const NAMED_MOVE = 27;
const PUT = 28;
const IMPORTED_STEP = 29;
const CODED_SPINS = ['none', 'mini', 'full'] as const;
/** The corner of a piece's box lies at most this far outside the well. */
const MARGIN = 2;
const MAX_JSON_BYTES = 50_000;
const MAX_NAME_BYTES = 32;

function writeMove(writer: ByteWriter, head: number, { type, repeat }: MoveCommand): void {
  const code = CODED_MOVES.indexOf(type);
  if (code >= 0) {
    writer.varint(head + code + (repeat ? REPEAT : 0));
    return;
  }
  if (!isMove(type)) throw new RangeError(`${JSON.stringify(type)} is not a command`);
  writer.varint(head + NAMED_MOVE).text(type);
  writer.byte(repeat ? 1 : 0);
}

/** `since` is a time no later than the first command, which the reader must know too. */
export function writeCommands(writer: ByteWriter, commands: readonly Command[], since = 0): void {
  writer.varint(commands.length);
  let time = since;
  for (const command of commands) {
    const head = (command.at - time) * CODES;
    time = command.at;
    switch (command.type) {
      case 'garbage':
        writer.varint(head + GARBAGE).varint(command.rows, MAX_ATTACK);
        writer.varint(command.hole, WIDTH - 1).varint(command.from, MAX_PLAYERS - 1);
        writer.varint(command.seen);
        break;
      case 'forfeit':
        writer.varint(head + FORFEIT);
        break;
      case 'paint':
      case 'load':
      case 'gravity':
        writer.varint(head + EDIT).text(JSON.stringify(validate(EditSchema, command)));
        break;
      case 'put':
        writer
          .varint(head + PUT)
          .varint(command.x + MARGIN)
          .varint(command.y + MARGIN);
        writer.varint(command.orientation + 4 * Number(command.soft) + 8 * CODED_SPINS.indexOf(command.spin));
        break;
      case 'place':
      case 'lose':
        writer.varint(head + IMPORTED_STEP).text(JSON.stringify(validate(ImportedStepSchema, command)));
        break;
      default:
        writeMove(writer, head, command);
    }
  }
}

function readNamedMove(reader: ByteReader, at: number): Command {
  const type = reader.text(MAX_NAME_BYTES);
  if (!isMove(type))
    throw new FormatError('newer', `It needs a newer Stackglow, which has the move "${type}"`);
  return { type, at, repeat: reader.byte() !== 0 };
}

function readPut(reader: ByteReader, at: number): Command {
  const x = reader.varint(WIDTH + MARGIN) - MARGIN;
  const y = reader.varint(ROWS + MARGIN) - MARGIN;
  const bits = reader.varint(8 * CODED_SPINS.length - 1);
  const [orientation, spin] = [ORIENTATIONS[bits % 4], CODED_SPINS[bits >> 3]];
  return { type: 'put', at, x, y, orientation, soft: (bits & 4) !== 0, spin };
}

function readCommand(reader: ByteReader, code: number, at: number): Command {
  if (code < GARBAGE) return { type: CODED_MOVES[code % REPEAT], at, repeat: code >= REPEAT };
  if (code === FORFEIT) return { type: 'forfeit', at };
  if (code === EDIT) return { ...validate(EditSchema, parseJson(reader.text(MAX_JSON_BYTES))), at };
  if (code === NAMED_MOVE) return readNamedMove(reader, at);
  if (code === PUT) return readPut(reader, at);
  if (code === IMPORTED_STEP)
    return { ...validate(ImportedStepSchema, parseJson(reader.text(MAX_JSON_BYTES))), at };
  if (code !== GARBAGE) throw new FormatError('invalid', `${code} is not the code of a command`);
  const rows = reader.varint(MAX_ATTACK);
  const hole = reader.varint(WIDTH - 1);
  return { type: 'garbage', at, rows, hole, from: reader.varint(MAX_PLAYERS - 1), seen: reader.varint() };
}

function readCount(reader: ByteReader): number {
  const count = reader.varint();
  if (count > reader.remaining) throw new FormatError('truncated', 'The commands end too early');
  return count;
}

function readNext(reader: ByteReader, since: number): Command {
  const head = reader.varint();
  return readCommand(reader, head % CODES, since + Math.floor(head / CODES));
}

export function readCommands(reader: ByteReader, since = 0, maxCount = reader.remaining): Command[] {
  const count = readCount(reader);
  if (count > maxCount) throw new FormatError('tooLarge', `There are more than ${maxCount} commands`);
  const commands: Command[] = [];
  while (commands.length < count) commands.push(readNext(reader, commands.at(-1)?.at ?? since));
  return commands;
}

/** A place in a log. */
export interface LogCursor {
  /** The command at this place, unless the log has ended. */
  readonly command: Command | undefined;
  step(): void;
  copy(): LogCursor;
}

/** Decodes commands one at a time, so that a long log is never in memory as objects. */
export class PackedCursor implements LogCursor {
  constructor(
    private readonly reader: ByteReader,
    private left = readCount(reader),
    public command = left > 0 ? readNext(reader, 0) : undefined,
  ) {}

  step(): void {
    this.command = this.command && --this.left > 0 ? readNext(this.reader, this.command.at) : undefined;
  }

  copy(): LogCursor {
    return new PackedCursor(this.reader.copy(), this.left, this.command);
  }
}
