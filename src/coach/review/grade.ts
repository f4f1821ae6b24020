import type { Choice, Placement } from '../../bot/index.ts';
import type { Game, Setup } from '../../game/index.ts';
import { countHoles } from '../exercises/judge.ts';
import { Comparison, type Shortfall, sameChoice } from './comparison.ts';
import { LinePlayer } from './line.ts';
import { nearMisses, type Slip } from './misdrop.ts';
import { setsUpPerfectClear, visiblePerfectClear } from './perfect-clears.ts';
import { type Branch, missedSpin, type Reason, reasonFor } from './reasons.ts';
import type { Purpose, Sequel } from './sequels.ts';
import { wellAfter } from './stack.ts';
import { gameAt, type Turn } from './turns.ts';

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** The least loss that earns each grade, where a row of attack is worth about 100. */
export const LOSS_FROM: Record<Grade, number> = {
  best: 0,
  good: 10,
  inaccuracy: 80,
  mistake: 150,
  blunder: 450,
};
/** A move with this loss counts as 37% accurate, and one with none as 100%. */
const ACCURACY_SCALE = 150;
/** A sound move that is merely less ambitious loses this share of what it gives up. */
const AMBITION_SHARE = 0.3;
/** Missing a perfect clear of at most this many pieces is a mistake. Missing a longer one is only an inaccuracy. */
const OBVIOUS_PERFECT = 3;
/** The pieces before a goal or the end of the time after which the stack no longer matters. */
const LAST_PIECES = 4;

export interface Advice {
  reason: Reason;
  /** The better placement, and those that follow it. */
  line: Placement[];
  /** Set if one press would have made it a good move, so that it was probably a misdrop and not a bad choice. */
  slip: Slip | null;
}

export interface Verdict {
  grade: Grade;
  loss: number;
  /** What the move was for, if that lay beyond the previews. */
  purpose?: Purpose;
  /** An inaccuracy and anything worse has advice. */
  advice?: Advice;
}

function verdictOf(loss: number): Verdict {
  return { grade: GRADES.findLast((grade) => loss >= LOSS_FROM[grade]) ?? 'best', loss };
}

export function isMistake(verdict?: Verdict): boolean {
  return verdict?.grade === 'mistake' || verdict?.grade === 'blunder';
}

/** From 0 to 100. A well without a move has made no mistake. */
export function accuracyOf(verdicts: readonly Verdict[]): number {
  const sum = verdicts.reduce((sum, { loss }) => sum + Math.exp(-loss / ACCURACY_SCALE), 0);
  return verdicts.length > 0 ? (100 * sum) / verdicts.length : 100;
}

/**
 * Only a move that both judges dislike can be a mistake. So nobody is faulted for stacking quads instead of T-spins,
 * nor for the overhang that a T-spin needs.
 */
export function lossOf({ aim, soundness, outcome }: Shortfall): number {
  const harm = Math.min(aim, soundness);
  const ambition = Math.min(outcome * AMBITION_SHARE, LOSS_FROM.mistake - 1);
  // Harm below an inaccuracy counts only as far as it is still there at the line's end.
  return Math.max(harm >= LOSS_FROM.inaccuracy ? harm : Math.min(harm, outcome), ambition);
}

/** A hole that does harm is at least a mistake, and a fault without a named reason is at most an inaccuracy. */
function lossByReason(loss: number, { kind }: Reason, harmless: boolean): number {
  if (kind === 'weaker') return Math.min(loss, LOSS_FROM.mistake - 1);
  const covers = kind === 'coveredHole' || kind === 'blockedWell';
  return covers && !harmless ? Math.max(loss, LOSS_FROM.mistake) : loss;
}

/** The judging of one move. */
class Judgement {
  private readonly comparison: Comparison;

  constructor(
    private readonly game: Game,
    private readonly played: Choice,
  ) {
    this.comparison = new Comparison(game);
  }

  verdict(sequel: Sequel): Verdict {
    const { game, played, comparison } = this;
    const measured = sameChoice(played, comparison.strongest) ? null : comparison.shortfallOf(played);
    const purpose =
      sequel.purpose ?? (sequel.roofsSpin && this.holesMadeBy(played) === 1 ? 'spinSetup' : null);
    if (purpose)
      return { grade: measured && lossOf(measured) >= LOSS_FROM.good ? 'good' : 'best', loss: 0, purpose };

    const looksBad = measured && Math.max(lossOf(measured), measured.aim) >= LOSS_FROM.inaccuracy;
    const shortfall = looksBad && comparison.holdsUp(played) ? null : measured;
    const loss = shortfall ? lossOf(shortfall) : 0;
    const fault = this.fault(shortfall, loss);
    if (!fault) return verdictOf(Math.min(loss, LOSS_FROM.inaccuracy - 1));
    if (this.comesTooLate(fault.advice, sequel)) return { grade: 'good', loss: 0, purpose: 'finish' };
    if (setsUpPerfectClear(game, played)) return { grade: 'good', loss: 0, purpose: 'perfectSetup' };
    return { ...verdictOf(fault.loss), advice: fault.advice };
  }

  /** What is wrong with the move, if anything is worth telling. */
  private fault(shortfall: Shortfall | null, loss: number): { loss: number; advice: Advice } | null {
    const { game, comparison } = this;
    const perfect = this.missedPerfect();
    if (perfect && (loss < LOSS_FROM.mistake || perfect.line.length <= OBVIOUS_PERFECT)) {
      const least = perfect.line.length <= OBVIOUS_PERFECT ? LOSS_FROM.mistake : LOSS_FROM.inaccuracy;
      return { loss: Math.max(loss, least), advice: perfect };
    }
    if (!shortfall || Math.max(loss, shortfall.aim) < LOSS_FROM.inaccuracy) return null;

    const harmless = Math.min(shortfall.aim, shortfall.soundness) < LOSS_FROM.inaccuracy;
    const alternatives = {
      game,
      played: this.branch(this.played),
      better: this.branch(comparison.betterThan(this.played, harmless)),
    };
    // Nothing could be done in a well that was already lost, or with keys that the review's rules do not have.
    if (alternatives.better.locks.length === 0 || comparison.shortfallOf(alternatives.better.choice).loses)
      return null;
    const spin = missedSpin(alternatives)
      ? Math.min(shortfall.aim, shortfall.outcome, LOSS_FROM.blunder - 1)
      : 0;
    const total = Math.max(loss, spin, shortfall.loses ? LOSS_FROM.blunder : 0);
    if (total < LOSS_FROM.inaccuracy) return null;

    const reason: Reason = shortfall.loses ? { kind: 'topOut' } : reasonFor(alternatives);
    const finalLoss = lossByReason(total, reason, harmless);
    const slipped = finalLoss >= LOSS_FROM.mistake && !spin ? this.slip() : null;
    const { choice, locks } = slipped ? this.branch(slipped.choice) : alternatives.better;
    const line = comparison.lineAfter(choice).slice(0, locks.length);
    return { loss: finalLoss, advice: { reason, line, slip: slipped?.slip ?? null } };
  }

  private missedPerfect(): Advice | null {
    const { game, played } = this;
    const line = visiblePerfectClear(game);
    if (!line || setsUpPerfectClear(game, played)) return null;
    return { reason: { kind: 'missedPerfect', count: line.length }, line, slip: null };
  }

  /** A good place that is one press away, where the move itself covered cells. */
  private slip(): { slip: Slip; choice: Choice } | undefined {
    const { game, played, comparison } = this;
    if (this.holesMadeBy(played) <= 0) return undefined;
    return nearMisses(game, played).find(
      ({ choice }) =>
        this.holesMadeBy(choice) <= 0 &&
        lossOf(comparison.shortfallOf(choice)) < LOSS_FROM.inaccuracy / 2 &&
        this.branch(choice).locks.length > 0,
    );
  }

  private branch(choice: Choice): Branch {
    return { choice, locks: new LinePlayer(this.game, this.comparison.lineAfter(choice)).playOut().locks };
  }

  private holesMadeBy({ piece }: Choice): number {
    const { well } = this.game;
    return countHoles(wellAfter(well, piece)) - countHoles(well);
  }

  /** Whether the game is about to end, and the advice would not end it sooner. */
  private comesTooLate({ line }: Advice, { piecesLeft }: Sequel): boolean {
    if (piecesLeft === null || piecesLeft > LAST_PIECES) return false;
    const { game, locks } = new LinePlayer(this.game, line).playOut();
    return game.end !== 'goal' || locks.length >= piecesLeft;
  }
}

/** Grades one move by what the player could see. The same turn always gets the same verdict. */
export function gradeTurn(setup: Setup, turn: Turn, sequel: Sequel): Verdict {
  return new Judgement(gameAt(setup, turn), turn.played).verdict(sequel);
}
