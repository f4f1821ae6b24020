import { entryAt, MAX_ATTACK, type Spin } from '../../game/index.ts';
import type { Meter } from './meter.ts';
import { grown, type Options } from './options.ts';

// Lists go by lines cleared.
const ATTACKS: Record<Spin, number[]> = {
  none: [0, 0, 1, 2, 4],
  mini: [0, 0, 1, 2, 4],
  full: [0, 2, 4, 6, 10],
};
const POINTS: Record<Spin, number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400, 800, 1600],
  full: [400, 800, 1200, 1600, 2600],
};
const COMBO_POINTS = 50;
const PERFECT_POINTS = 3500;

/** Rows that are added, by combo. */
const COMBO_TABLES = {
  none: [0],
  'classic guideline': [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  'modern guideline': [0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4],
};

export interface SourceClear {
  lines: number;
  spin: Spin;
  perfect: boolean;
  /** Whether a cleared row held garbage. */
  garbage: boolean;
}

export interface Worth {
  points: number;
  attack: number;
  sent: number[];
}

/** What back-to-back adds under "chaining", where it grows with the streak. */
function chainBonus(streak: number): number {
  const growth = Math.log1p(0.8 * (streak - 1));
  return 1 + Math.floor(growth) + (streak === 2 ? 0 : (1 + (growth % 1)) / 3);
}

/** Counts a well's locks as TETR.IO does: combo, streak, level, points and attack. */
export class Tally {
  pieces = 0;
  lines = 0;
  level: number;
  /** -1 while no combo runs. */
  combo = -1;
  private streak = 0;
  private linesInLevel = 0;

  constructor(
    private readonly options: Options,
    private readonly meter: Meter,
  ) {
    this.level = options.startinglevel;
  }

  /** Rows a frame. */
  gravity(frame: number): number {
    const { levels, levelgbase, levelgspeed, g, gincrease, gmargin } = this.options;
    if (!levels) return grown(g, gincrease, gmargin, frame);
    const secondsPerRow = Math.max(0, levelgbase - (this.level - 1) * levelgspeed) ** (this.level - 1);
    return 1 / (60 * Math.max(secondsPerRow, 1e-6));
  }

  count(clear: SourceClear, frame: number): Worth {
    const { lines, spin } = clear;
    this.pieces++;
    this.lines += lines;
    this.combo = lines > 0 ? this.combo + 1 : -1;
    const worth: Worth = { points: POINTS[spin][0] * this.level, attack: 0, sent: [] };
    if (lines === 0) return worth;

    const { options } = this;
    const perfect = clear.perfect && options.allclears;
    const difficult = lines >= 4 || spin !== 'none';
    const factor = grown(options.garbagemultiplier, options.garbageincrease, options.garbagemargin, frame);
    const attackWith = (rows: number) => {
      worth.attack += rows;
      const left = this.meter.send(Math.min(rows, MAX_ATTACK), this.pieces);
      if (left > 0) worth.sent.push(left);
    };

    const forPerfect = perfect ? options.allclear_b2b : 0;
    const gain = options.allclear_b2b_dupes
      ? forPerfect + Number(difficult)
      : Math.max(forPerfect, Number(difficult));
    if (gain === 0) for (const rows of this.surge(factor)) attackWith(rows);
    this.streak = gain > 0 ? this.streak + gain : 0;
    const backToBack = this.streak > 1 && (gain !== forPerfect || options.allclear_b2b_sends);

    const bonus = options.garbagespecialbonus && clear.garbage && difficult ? 1 : 0;
    attackWith(this.meter.round(this.attackOf(clear, backToBack) * factor) + bonus);
    if (perfect) attackWith(this.meter.round(options.allclear_garbage * factor));

    // A clear scores at the level that it reaches.
    if (options.levels) this.raiseLevel(lines);
    const points = entryAt(POINTS[spin], lines) * (backToBack ? 1.5 : 1) + COMBO_POINTS * this.combo;
    worth.points = (points + (perfect ? PERFECT_POINTS : 0)) * this.level;
    return worth;
  }

  private attackOf({ lines, spin }: SourceClear, backToBack: boolean): number {
    const { b2bchaining, combotable } = this.options;
    let rows = entryAt(ATTACKS[spin], lines);
    if (backToBack) rows += b2bchaining ? chainBonus(this.streak) : 1;
    if (combotable !== 'multiplier') return rows + entryAt(COMBO_TABLES[combotable], this.combo);
    return Math.max(rows * (1 + this.combo / 4), this.combo >= 2 ? Math.log1p(1.25 * this.combo) : 0);
  }

  /** The attacks that ending the streak releases. */
  private surge(factor: number): number[] {
    const { b2bcharging, b2bcharge_at, b2bcharge_base } = this.options;
    if (!b2bcharging || this.streak <= b2bcharge_at) return [];
    const rows = Math.floor((this.streak - b2bcharge_at + b2bcharge_base) * factor);
    const third = Math.round(rows / 3);
    return [third, third, rows - 2 * third];
  }

  private raiseLevel(lines: number): void {
    const { levelstatic, levelstaticspeed, levelspeed } = this.options;
    const needed = () => Math.max(1, Math.ceil(levelstatic ? levelstaticspeed : this.level * levelspeed * 5));
    this.linesInLevel += lines;
    while (this.linesInLevel >= needed()) {
      this.linesInLevel -= needed();
      this.level++;
    }
  }
}
