import { fallTime, type Game, MAX_QUEUE, type Piece, positionOf, type Setup } from '../../game/index.ts';
import { type Exercise, type Objective, sameCells } from '../exercises/index.ts';
import { Comparison } from './comparison.ts';
import { type Advice, LOSS_FROM, lossOf } from './grade.ts';
import { gameAt, type PlayedWell, type Turn } from './turns.ts';

/** This many of each judge's first choices are tried as answers to a puzzle. */
const ANSWERS_TRIED = 10;
/** A game that is taken over has to outlast the recorded one by `beyond`, but never lasts longer than `most`. */
const TAKE_OVER_MS = { beyond: 10_000, most: 300_000 };

/** An exercise of one objective, which is to find a good move, make a spin or empty the well. */
export type MistakePuzzle = Pick<Exercise, 'position' | 'rules' | 'seed' | 'maxPieces'> & {
  objectives: [Extract<Objective, { kind: 'choose' | 'clear' | 'perfect' }>];
  solution: Piece[];
};

function startOf(game: Game): Pick<Exercise, 'position' | 'rules' | 'seed'> {
  const { rules, seed } = game.setup;
  return { position: positionOf(game), rules, seed };
}

/** The placements that a review would call good or best, the advised one first. */
function answersTo(game: Game, { played }: Turn, { line }: Advice): Piece[] {
  const comparison = new Comparison(game);
  const answers = [line[0].piece];
  const tried = (['ambitious', 'sound'] as const).flatMap((judge) =>
    comparison.choices(judge).slice(0, ANSWERS_TRIED),
  );
  for (const choice of [comparison.strongest, ...tried]) {
    if ([played.piece, ...answers].some((piece) => sameCells(piece, choice.piece))) continue;
    if (lossOf(comparison.shortfallOf(choice)) < LOSS_FROM.inaccuracy) answers.push(choice.piece);
  }
  return answers;
}

/** A mistake as a puzzle. A missed perfect clear or spin has to be made, and otherwise any good move will do. */
export function puzzleOf(setup: Setup, turn: Turn, advice: Advice): MistakePuzzle {
  const game = gameAt(setup, turn);
  const { reason, line } = advice;
  const pieces = line.map(({ piece }) => piece);
  const start = startOf(game);
  if (reason.kind === 'missedPerfect') {
    return { ...start, objectives: [{ kind: 'perfect' }], maxPieces: line.length, solution: pieces };
  }
  const solution = pieces.slice(0, 1);
  if (reason.kind === 'missedSpin' && reason.clear) {
    return {
      ...start,
      objectives: [{ kind: 'clear', clear: reason.clear, count: 1 }],
      maxPieces: 1,
      solution,
    };
  }
  return { ...start, objectives: [{ kind: 'choose', among: answersTo(game, turn, advice) }], solution };
}

/**
 * The rest of a battle from one turn on. The attacks arrive when they did and with their holes, at the gravity of that
 * moment, and the aim is to outlast them.
 */
export function takeOverOf({ setup, record, turns, attacks, last }: PlayedWell, index: number): Exercise {
  const { at: from, snapshot } = turns[index];
  // What arrived during this turn is among the attacks, so the meter is the one at its spawn.
  const game = gameAt(setup, { snapshot });
  const { position, seed } = startOf(game);
  // An imported game's pieces come from its log, and not from a bag of ours.
  const dealt = record.log.flatMap((command) => (command.type === 'place' ? command.dealt : [])).slice(index);
  const until = Math.min(last.time - from + TAKE_OVER_MS.beyond, TAKE_OVER_MS.most);
  return {
    position: { ...position, queue: (position.queue + dealt.join('')).slice(0, MAX_QUEUE) },
    seed,
    rules: { ...setup.rules, fallTimes: [fallTime(game)] },
    gravity: true,
    attacks: attacks
      .filter(({ turn }) => turn >= index)
      .map(({ at, rows, hole }) => ({ at: at - from, rows, hole })),
    objectives: [{ kind: 'survive', until: Math.ceil(until / 1000) * 1000 }],
  };
}
