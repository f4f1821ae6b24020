import { mixHash, type PieceType } from '../game/index.ts';
import type { Columns } from './columns.ts';
import type { PackedPlacement } from './placements.ts';

/** Which piece a line starts with. All lines that start with one placement share this object. */
export interface FirstMove {
  from: 'falling' | 'hold';
}

/** A line of play: the game after some placements. */
export interface Line {
  columns: Columns;
  /** The piece that can be played instead of the next one. */
  spare: PieceType | null;
  combo: number;
  streak: number;
  /** Garbage in the meter, and garbage that has risen. Its holes are unknown, so it only lowers the ceiling. */
  waiting: number;
  risen: number;
  /** The rows up to this height are taken to be garbage. */
  garbageHeight: number;
  /** What its locks were worth. */
  earned: number;
  /** `earned`, plus what its position is worth. */
  value: number;
  firstMove: FirstMove | null;
  /** The line before its last placement, and that placement. The line that has placed nothing has no `previous`. */
  previous: Line | null;
  type: PieceType;
  packed: PackedPlacement;
}

function hashOf({ columns, spare, streak }: Line): number {
  let hash = (spare?.charCodeAt(0) ?? 0) * 2 + Math.min(1, streak);
  for (let x = 0; x < columns.length; x++) hash = mixHash(hash ^ (hash >>> 15), columns[x]);
  return hash >> 1;
}

/** Keeps the best lines that it is given, and only the best of those that reach the same position. */
export class Beam {
  /** A line worth no more than this would not be kept. */
  cutoff = Number.NEGATIVE_INFINITY;
  private readonly lines = new Map<number, Line>();

  constructor(private readonly width: number) {}

  add(line: Line): void {
    const hash = hashOf(line);
    const rival = this.lines.get(hash);
    if (!rival || rival.value < line.value) this.lines.set(hash, line);
    if (this.lines.size < this.width * 2) return;
    const values = Float64Array.from(this.lines.values(), (kept) => kept.value).sort();
    this.cutoff = values[this.width];
    for (const [key, kept] of this.lines) if (kept.value < this.cutoff) this.lines.delete(key);
  }

  /** The lines that were kept, best first. */
  ranked(): Line[] {
    return [...this.lines.values()].sort((a, b) => b.value - a.value).slice(0, this.width);
  }
}
