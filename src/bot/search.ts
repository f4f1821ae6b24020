import {
  ATTACK_TABLES,
  type AttackTable,
  attackOf,
  enteringPiece,
  judgeSpin,
  kindOf,
  type Piece,
  type PieceType,
  type Random,
  randomFraction,
  shifted,
  spawnPiece,
  streakAfter,
  surgeOf,
  VISIBLE_ROWS,
} from '../game/index.ts';
import { Beam, type FirstMove, type Line } from './beam.ts';
import { type Columns, columnsOf, lockInto, peakOf } from './columns.ts';
import { dangerAt, evaluate } from './evaluate.ts';
import { FORMS, turnTableOf } from './forms.ts';
import {
  bottomOf,
  findPlacements,
  leftOf,
  type Movement,
  orientationOf,
  type PackedPlacement,
  type Placement,
  packPlacement,
  spinOf,
} from './placements.ts';
import type { SearchRequest } from './search-request.ts';

const ATTACK_VALUE = 100;
const DEATH = -100_000;
/** A spawn that is blocked but lifted leaves the game alive, though the search cannot see further. */
const LIFTED_SPAWN = DEATH / 4;
/** A line that scores less than this has died, or lives only by a lifted spawn. */
export const LOST_BELOW = LIFTED_SPAWN * 0.8;
/** About how many placements a line has, with and without the spare piece. It sets the beam's width. */
const BRANCHES = { holding: 36, plain: 18 };
/** The search looks one piece further only if the budget has this many nodes for each piece. */
const NODES_PER_LAYER = 200;

/** The attack table to search with. In a mode that is ranked by score, it is one that orders clears as their points do. */
function tableOf({ rules, aim }: SearchRequest): AttackTable {
  if (aim === 'score' && rules.scoring === 'plain') return ATTACK_TABLES.lines;
  return rules.attack ?? ATTACK_TABLES.bonus;
}

/** A beam search through the visible pieces. A node is one placement judged. */
export class Search {
  nodes = 0;
  private readonly table: AttackTable;
  private readonly movement: Movement;
  private readonly placements: PackedPlacement[] = [];
  private readonly after: Columns;
  private readonly start: Line;
  /** The piece that each layer brings. */
  private readonly queue: PieceType[];

  constructor(
    private readonly request: SearchRequest,
    private readonly random: Random,
  ) {
    const { piece, previews, hold, level, combo, streak, waiting, garbageHeight } = request;
    this.table = tableOf(request);
    this.movement = {
      table: turnTableOf(request.rules),
      halfTurns: true,
      grounded: request.handling.grounded,
    };
    this.after = columnsOf(request.masks);
    // With an empty hold, the choice is between this piece and the next, as if this one were held.
    const borrows = level.holds && !hold && !request.holdUsed && previews.length > 0;
    this.queue = borrows ? previews : [piece.type, ...previews];
    const spare = borrows ? piece.type : level.holds ? hold : null;
    const columns = [...this.after];
    this.start = {
      columns,
      spare,
      combo,
      streak,
      waiting,
      risen: 0,
      garbageHeight,
      earned: 0,
      value: 0,
      firstMove: null,
      previous: null,
      type: piece.type,
      packed: 0,
    };
  }

  /** For each first move, the best line that the search followed furthest. The best of all comes first. */
  bestLines(): Line[] {
    // Once every line starts alike, looking further cannot change the choice.
    const layers = this.deepen(this.firstLayer(), (lines) =>
      lines.every((line) => line.firstMove === lines[0].firstMove),
    );
    const best = new Map<FirstMove | null, Line>();
    for (const lines of layers.reverse()) {
      for (const line of lines) if (!best.has(line.firstMove)) best.set(line.firstMove, line);
    }
    return [...best.values()];
  }

  /** The best line of each length that starts with this placement, as far as the level and the budget allow. */
  bestLinesAfter(placement: Placement, from: FirstMove['from']): Line[] {
    const beam = new Beam(1);
    this.placements[0] = packPlacement(placement);
    this.judge(this.start, placement.piece.type, 1, this.spareAfter(from), beam, from);
    return this.deepen(beam.ranked(), () => false).map(([best]) => best);
  }

  /** Returns the lines of each layer, best first. */
  private deepen(first: Line[], isSettled: (lines: Line[]) => boolean): Line[][] {
    const { level, nodes } = this.request;
    const depth = Math.min(level.depth, this.queue.length, 1 + Math.floor(nodes / NODES_PER_LAYER));
    const branches = this.start.spare ? BRANCHES.holding : BRANCHES.plain;
    const layers = [first];
    for (let layer = 1, lines = first; layer < depth && !isSettled(lines); layer++) {
      const share = (nodes - this.nodes) / (depth - layer);
      const beam = new Beam(layer === depth - 1 ? 1 : Math.ceil(share / branches));
      const limit = this.nodes + share;
      for (let n = 0; n < lines.length && this.nodes < limit; n++) this.extend(lines[n], layer, beam);
      lines = beam.ranked();
      if (lines.length === 0) break;
      layers.push(lines);
    }
    return layers;
  }

  /** The piece that a hold would bring now. */
  private otherPiece(): PieceType | null {
    const { hold, holdUsed, previews } = this.request;
    return this.start.spare && !holdUsed ? (hold ?? previews[0]) : null;
  }

  private spareAfter(from: FirstMove['from']): PieceType | null {
    const { piece, hold } = this.request;
    if (from === 'hold') return piece.type;
    return hold ? this.start.spare : this.otherPiece();
  }

  private firstLayer(): Line[] {
    const { piece, level, masks, gravity, liftsSpawn } = this.request;
    const beam = new Beam(Number.POSITIVE_INFINITY);
    const other = this.otherPiece();
    this.place(this.start, piece, this.spareAfter('falling'), beam, 'falling');
    if (other && other !== piece.type) {
      const entering = enteringPiece(masks, other, gravity, liftsSpawn);
      this.place(this.start, entering, this.spareAfter('hold'), beam, 'hold');
    }
    const lines = beam.ranked();
    for (const line of lines) {
      const error = level.misjudgement * (randomFraction(this.random) - randomFraction(this.random));
      line.earned += error;
      line.value += error;
    }
    return lines.sort((a, b) => b.value - a.value);
  }

  private extend(line: Line, layer: number, beam: Beam): void {
    if (line.earned < DEATH / 2) return;
    const next = this.queue[layer];
    const entry = (type: PieceType) => shifted(spawnPiece(type), 0, -line.risen);
    this.place(line, entry(next), line.spare, beam);
    if (line.spare && line.spare !== next) this.place(line, entry(line.spare), next, beam);
  }

  /** What a running streak and combo promise for the clears to come. */
  private runValue(streak: number, combo: number): number {
    const { rules, weights } = this.request;
    let value = streak > 0 ? weights.backToBack * this.table.backToBack : 0;
    if (rules.surgeFrom !== null) {
      value +=
        weights.streakStep * Math.min(streak, rules.surgeFrom) + weights.surgeRow * surgeOf(rules, streak);
    }
    return this.table.comboPercent ? value + weights.comboStep * (combo + 1) : value;
  }

  /** Offers the beam every placement of one piece. */
  private place(
    line: Line,
    piece: Piece,
    spare: PieceType | null,
    beam: Beam,
    from?: FirstMove['from'],
  ): void {
    const count = findPlacements(this.placements, line.columns, piece, this.movement);
    this.judge(line, piece.type, count, spare, beam, from);
  }

  /** Offers the beam the first `count` of `placements`. */
  private judge(
    line: Line,
    type: PieceType,
    count: number,
    spare: PieceType | null,
    beam: Beam,
    from?: FirstMove['from'],
  ): void {
    const { after, placements, table } = this;
    const { rules, weights, solidRows } = this.request;
    const forms = FORMS[type];
    const spinsAhead = rules.spins === 'none' || weights.slotDouble === 0 ? 0 : spare === 'T' ? 2 : 1;
    const spareValue = spare === 'T' ? weights.heldT : spare === 'I' ? weights.heldI : 0;
    const exposure = weights.exposure * dangerAt(peakOf(line.columns) + line.risen + line.waiting);
    this.nodes += count;

    for (let n = 0; n < count; n++) {
      const packed = placements[n];
      const { stamp } = forms[orientationOf(packed)];
      const lines = lockInto(after, line.columns, stamp, leftOf(packed), bottomOf(packed), solidRows);
      const spin = judgeSpin(rules, spinOf(packed), lines);
      const perfect = lines > 0 && after.every((column) => column === 0);
      const streak = streakAfter(rules, line.streak, spin, lines, perfect);
      const combo = lines > 0 ? line.combo + 1 : -1;
      let { waiting, risen, garbageHeight } = line;
      let earned = line.earned + exposure;

      if (lines > 0) {
        const dug = Math.min(lines, Math.max(0, garbageHeight - bottomOf(packed)));
        const backToBack = streak > line.streak && streak > 1;
        const clear = { lines, spin, combo, perfect, backToBack, garbage: dug > 0 };
        const attack = attackOf(table, clear) + (streak === 0 ? surgeOf(rules, line.streak) : 0);
        earned += ATTACK_VALUE * attack + weights[kindOf(clear) ?? 'single'];
        earned += weights.comboClear * combo + weights.dugRow * dug;
        if (spin !== 'none' && type !== 'T') earned += weights.otherSpin;
        if (rules.cancels) waiting = Math.max(0, waiting - attack);
        garbageHeight -= dug;
      } else {
        if (rules.lockOut && bottomOf(packed) + risen >= VISIBLE_ROWS) earned += DEATH;
        const rising = Math.min(waiting, rules.garbageCap);
        risen += rising;
        waiting -= rising;
      }
      if (type === 'T' && (lines === 0 || spin !== 'full')) earned += weights.wastedT;
      const underSpawn = after[3] | after[4] | after[5] | after[6];
      if (risen >= VISIBLE_ROWS || underSpawn >> (VISIBLE_ROWS - risen) !== 0)
        earned += rules.liftsSpawn && lines > 0 ? LIFTED_SPAWN : DEATH;

      const value =
        earned +
        spareValue +
        this.runValue(streak, combo) +
        evaluate(after, solidRows, risen + waiting, spinsAhead, weights);
      if (value <= beam.cutoff) continue;
      const firstMove = from ? { from } : line.firstMove;
      beam.add({
        columns: after.slice(),
        spare,
        combo,
        streak,
        waiting,
        risen,
        garbageHeight,
        earned,
        value,
        firstMove,
        previous: line,
        type,
        packed,
      });
    }
  }
}
