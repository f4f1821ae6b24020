import { FormatError, MAX_WAITING_ATTACKS, ROWS, type WaitingGarbage, WIDTH } from '../../game/index.ts';
import type { SourceAttack } from './file.ts';
import { grown, millisecondsOf, type Options } from './options.ts';
import { ParkMiller } from './random.ts';

/** The file has no holes. They are drawn as rows rise, and an attack that is cancelled uses up draws too. */
class Holes {
  constructor(
    private readonly options: Options,
    readonly random: ParkMiller,
    private column: number | null = null,
    /** Whether `column` was drawn for the row to come. */
    private unused = false,
  ) {}

  copy(): Holes {
    return new Holes(this.options, this.random.copy(), this.column, this.unused);
  }

  takeRow(): number {
    const moves = this.column === null || this.random.fraction() < this.options.messiness_inner;
    const column = this.column === null || (moves && !this.unused) ? this.draw() : this.column;
    this.column = column;
    this.unused = false;
    return column;
  }

  endAttack(): void {
    if (this.random.fraction() >= this.options.messiness_change) return;
    this.column = this.draw();
    this.unused = true;
  }

  private draw(): number {
    if (this.column === null || !this.options.messiness_nosame) return this.random.below(WIDTH);
    const other = this.random.below(WIDTH - 1);
    return other < this.column ? other : other + 1;
  }
}

interface Waiting {
  attack: SourceAttack;
  rows: number;
  /** The frame from which it may rise. It is unknown until the attack is confirmed. */
  readyFrom: number | null;
}

/** A well's garbage as TETR.IO handles it: what waits, what cancels, and what rises. */
export class Meter {
  private readonly holes: Holes;
  private readonly waiting: Waiting[] = [];
  /** This well's attacks that the opponent may not have seen, numbered from 1. */
  private readonly inFlight: { number: number; rows: number }[] = [];
  private attacksSent = 0;
  private rowsSent = 0;

  /** Attacks that cross in flight cancel only in a `duel`: with more wells, their targets would have to be known. */
  constructor(
    private readonly options: Options,
    private readonly duel: boolean,
  ) {
    this.holes = new Holes(options, new ParkMiller(options.seed));
  }

  /** Takes an attack in, and returns the rows that joined the meter. */
  receive(attack: SourceAttack): number {
    const { inFlight } = this;
    while (inFlight.length > 0 && inFlight[0].number <= attack.ackiid) inFlight.shift();
    let rows = attack.amt;
    while (rows > 0 && inFlight.length > 0) {
      const crossed = Math.min(rows, inFlight[0].rows);
      rows -= crossed;
      inFlight[0].rows -= crossed;
      if (inFlight[0].rows === 0) inFlight.shift();
    }
    if (rows > 0) this.waiting.push({ attack, rows, readyFrom: null });
    if (this.waiting.length > MAX_WAITING_ATTACKS)
      throw new FormatError(
        'endless',
        `The replay runs past the limit of ${MAX_WAITING_ATTACKS} waiting attacks`,
      );
    return rows;
  }

  confirm({ gameid, iid }: SourceAttack, frame: number): void {
    const found = this.waiting.find(({ attack }) => attack.gameid === gameid && attack.iid === iid);
    if (found) found.readyFrom = frame + this.options.garbagespeed;
  }

  /** Makes whole rows of an attack. Rounding at random draws from the same generator as the holes. */
  round(rows: number): number {
    const whole = Math.floor(rows);
    const up =
      this.options.roundmode === 'rng' && rows > whole && this.holes.random.fraction() < rows - whole;
    return up ? whole + 1 : whole;
  }

  /** Cancels what waits with an attack of the `piece`th piece, and returns the rows that go out. */
  send(attack: number, piece: number): number {
    const { openerphase, passthrough } = this.options;
    const waitingRows = this.waiting.reduce((sum, { rows }) => sum + rows, 0);
    const doubled = piece <= openerphase && waitingRows >= this.rowsSent;
    const rows = this.cancel(attack);
    if (doubled) this.cancel(attack);
    if (rows === 0) return 0;
    this.rowsSent += rows;
    this.attacksSent++;
    if (this.duel && (passthrough === 'zero' || passthrough === 'consistent'))
      this.inFlight.push({ number: this.attacksSent, rows });
    return rows;
  }

  /** Takes out the rows that rise at a lock in this frame, and returns their holes. */
  rise(frame: number): number[] {
    const { garbagecap, garbagecapincrease, garbagecapmargin, garbagecapmax } = this.options;
    const cap = Math.min(grown(garbagecap, garbagecapincrease, garbagecapmargin, frame), garbagecapmax, ROWS);
    const holes: number[] = [];
    while (holes.length + 1 <= cap) {
      const index = this.waiting.findIndex(({ readyFrom }) => readyFrom !== null && readyFrom <= frame);
      if (index < 0) break;
      holes.push(this.holes.takeRow());
      this.remove(index, 1);
    }
    return holes;
  }

  /** The first attacks that wait, each with the hole that it will have if nothing is cancelled. */
  forecast(frame: number): WaitingGarbage[] {
    const holes = this.holes.copy();
    return this.waiting.slice(0, ROWS).map(({ rows, readyFrom }) => {
      const hole = holes.takeRow();
      for (let row = 1; row < Math.min(rows, ROWS); row++) holes.takeRow();
      holes.endAttack();
      return { rows, hole, readyAt: millisecondsOf(readyFrom ?? frame + this.options.garbagespeed) };
    });
  }

  private cancel(attack: number): number {
    let left = attack;
    while (left > 0 && this.waiting.length > 0) {
      const rows = Math.min(left, this.waiting[0].rows);
      left -= rows;
      this.remove(0, rows);
    }
    return left;
  }

  private remove(index: number, rows: number): void {
    this.waiting[index].rows -= rows;
    if (this.waiting[index].rows > 0) return;
    this.waiting.splice(index, 1);
    this.holes.endAttack();
  }
}
