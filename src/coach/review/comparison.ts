import {
  type Choice,
  type Placement,
  rankChoices,
  type ScoredChoice,
  type SearchRequest,
  scoreChoice,
} from '../../bot/index.ts';
import { LOST_BELOW } from '../../bot/search.ts';
import { WEIGHTS } from '../../bot/weights.ts';
import { type Game, VISIBLE_ROWS, waitingRows } from '../../game/index.ts';
import { sameCells } from '../exercises/index.ts';
import { type Judges, judgesOf } from './aims.ts';

/** Nodes for finding the strongest choice and the soundest, for following one choice, and for a second look at one. */
const NODES = { strongest: 16_000, soundest: 2000, follow: 3000, recheck: 12_000 };
/** The soundest choice is one that a person would find, without counting on a long line. */
const SOUNDEST_DEPTH = 3;
/** One step of a line counts for at most this much, so that one top-out does not weigh as much as a hundred blunders. */
const MAX_GAP = 1500;
/** The weights for rules in which every piece spins are about twice as large as the others. */
const ALL_SPINS_SCALE = 0.55;
/** Scores grow with the square of a stack's height, so gaps shrink by this share for each row above half the well. */
const SHRINK_PER_ROW = 0.15;

/** What a choice gives up against the best ones. A row of attack is worth about 100. */
export interface Shortfall {
  /** By the mode's aim, on average along the line. */
  aim: number;
  /** By the mode's aim, at the line's end. */
  outcome: number;
  /** By the soundness of the stack, on average along the line. */
  soundness: number;
  /** Whether no line that was found after it survives. */
  loses: boolean;
}

type Scores = Record<keyof Judges, ScoredChoice>;

/**
 * Lines are compared at every length, and not only at their ends. A search mends nearly any hole within six pieces,
 * by moves that no person would find, so at the line's end the hole would seem to cost nothing.
 */
function meanGap(better: ScoredChoice, worse: ScoredChoice): number {
  const gaps = better.scores.map((score, n) => score - (worse.scores[n] ?? worse.score));
  return gaps.reduce((sum, gap) => sum + Math.max(-MAX_GAP, Math.min(MAX_GAP, gap)), 0) / gaps.length;
}

export function sameChoice(a: Choice, b: Choice): boolean {
  return a.holds === b.holds && sameCells(a.piece, b.piece) && a.spin === b.spin;
}

/** Compares choices in one position with the strongest and the soundest that the bot finds there. */
export class Comparison {
  readonly strongest: Choice;
  private readonly judges: Judges;
  private readonly scale: Record<keyof Judges, number>;
  private readonly known = new Map<Choice, Scores>();
  private soundest: Choice | undefined;

  constructor(game: Game) {
    this.judges = judgesOf(game);
    const { ambitious } = this.judges;
    [this.strongest] = rankChoices({ ...ambitious, nodes: NODES.strongest });
    const danger = Math.max(0, game.well.height + waitingRows(game) - VISIBLE_ROWS / 2);
    const sound = 1 / (1 + SHRINK_PER_ROW * danger);
    this.scale = {
      sound,
      ambitious: ambitious.weights === WEIGHTS.allSpins ? sound * ALL_SPINS_SCALE : sound,
    };
  }

  /** Every choice of the position, ranked without looking at later pieces. */
  choices(judge: keyof Judges): Choice[] {
    return rankChoices({ ...this.judges[judge], nodes: 0 });
  }

  /** The best line that follows a choice, by the mode's aim. */
  lineAfter(choice: Choice): Placement[] {
    return this.scoresOf(choice).ambitious.line;
  }

  shortfallOf(choice: Choice): Shortfall {
    const own = this.scoresOf(choice);
    const rivals = this.rivals().map((rival) => this.scoresOf(rival));
    const largest = (judge: keyof Judges, gap: typeof meanGap) =>
      this.scale[judge] * Math.max(0, ...rivals.map((rival) => gap(rival[judge], own[judge])));
    return {
      aim: largest('ambitious', meanGap),
      outcome: largest('ambitious', (better, worse) => Math.min(MAX_GAP, better.score - worse.score)),
      soundness: largest('sound', meanGap),
      loses: own.ambitious.score < LOST_BELOW && own.sound.score < LOST_BELOW,
    };
  }

  /** Whether a wider search finds a choice as strong as the strongest. Such a choice only looks bad. */
  holdsUp(choice: Choice): boolean {
    const request = { ...this.judges.ambitious, nodes: NODES.recheck };
    return scoreChoice(request, choice).score >= scoreChoice(request, this.strongest).score;
  }

  /** The rival that gains most on a choice, by both judges together or by the aim alone. */
  betterThan(choice: Choice, byAimAlone: boolean): Choice {
    const own = this.scoresOf(choice);
    const gain = (rival: Choice) => {
      const { ambitious, sound } = this.scoresOf(rival);
      if (sameChoice(rival, choice)) return Number.NEGATIVE_INFINITY;
      if (byAimAlone) return ambitious.score;
      return meanGap(ambitious, own.ambitious) + meanGap(sound, own.sound);
    };
    return this.rivals().reduce((best, rival) => (gain(rival) > gain(best) ? rival : best));
  }

  private rivals(): Choice[] {
    const { sound } = this.judges;
    const level = { ...sound.level, depth: SOUNDEST_DEPTH };
    this.soundest ??= rankChoices({ ...sound, level, nodes: NODES.soundest })[0];
    return sameChoice(this.soundest, this.strongest) ? [this.strongest] : [this.strongest, this.soundest];
  }

  private scoresOf(choice: Choice): Scores {
    const known = [...this.known].find(([other]) => sameChoice(other, choice));
    if (known) return known[1];
    const follow = (request: SearchRequest) => scoreChoice({ ...request, nodes: NODES.follow }, choice);
    const { ambitious, sound } = this.judges;
    const scores = { sound: follow(sound), ambitious: follow(ambitious) };
    this.known.set(choice, scores);
    return scores;
  }
}
