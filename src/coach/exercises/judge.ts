import { sameCells } from '../../bot/same-cells.ts';
import { FULL_ROW, type Game, kindOf, type LockEvent, type Piece, type Well } from '../../game/index.ts';
import type { Exercise, Forbidden, Miss, Objective } from './exercise.ts';

/** How far an attempt has come. Each lock makes a new one. */
export interface Standing {
  /** The index of the current objective. */
  readonly objective: number;
  /** How much of it is done, out of `targetOf(objective)`. */
  readonly done: number;
  /** Every piece that has locked. */
  readonly placed: readonly Piece[];
  /** Null while the attempt goes on. */
  readonly outcome: 'solved' | Miss | null;
}

export const START: Standing = { objective: 0, done: 0, placed: [], outcome: null };

/** One lock, with what the well was like before it. */
export interface JudgedLock {
  lock: LockEvent;
  before: { holes: number; combo: number; streak: number };
  /** The game after the lock. */
  game: Game;
  garbageRose: boolean;
  toppedOut: boolean;
}

/** Empty cells that have a filled one somewhere above them. */
export function countHoles({ masks, height }: Pick<Well, 'masks' | 'height'>): number {
  let holes = 0;
  for (let y = height - 1, covered = 0; y >= 0; covered |= masks[y--]) {
    for (let rest = covered & ~masks[y] & FULL_ROW; rest !== 0; rest &= rest - 1) holes++;
  }
  return holes;
}

/** The value of `Standing.done` at which an objective is met. */
export function targetOf(objective: Objective): number {
  if (objective.kind === 'place') return objective.pieces.length;
  return 'count' in objective ? objective.count : 1;
}

/** The places that the current objective still wants filled. */
export function openPlaces({ objectives }: Exercise, { objective, done, placed }: Standing): Piece[] {
  const current = objectives.at(objective);
  if (current?.kind !== 'place') return [];
  const filled = placed.slice(placed.length - done);
  return current.pieces.filter((place) => !filled.some((piece) => sameCells(piece, place)));
}

const BREAKS: Record<Forbidden, (judged: JudgedLock) => boolean> = {
  hole: ({ before, game }) => countHoles(game.well) > before.holes,
  finesse: ({ lock }) => lock.fault !== null,
  comboBreak: ({ before, lock }) => before.combo >= 0 && lock.lines === 0,
  streakBreak: ({ before, game }) => game.streak < before.streak,
  rise: ({ garbageRose }) => garbageRose,
};

function doneAfter(objective: Objective, done: number, { lock, game }: JudgedLock): number {
  switch (objective.kind) {
    case 'place':
    case 'choose':
    case 'pieces':
      return done + 1;
    case 'lines':
      return done + lock.lines;
    case 'attack':
      return done + lock.attack;
    case 'combo':
      return lock.lines > 0 ? done + 1 : 0;
    case 'backToBack':
      return done + Number(lock.backToBack);
    case 'clear':
      return done + Number(kindOf(lock) === objective.clear);
    case 'perfect':
      return Number(lock.perfect);
    case 'dig':
      return Number(!game.well.cells.some((row) => row.includes('G')));
    case 'survive':
      return done;
  }
}

function missOf(exercise: Exercise, standing: Standing, judged: JudgedLock): Miss | undefined {
  if (judged.toppedOut) return 'topOut';
  const objective = exercise.objectives[standing.objective];
  if (objective.kind === 'place' || objective.kind === 'choose') {
    const allowed = objective.kind === 'choose' ? objective.among : openPlaces(exercise, standing);
    if (!allowed.some((place) => sameCells(place, judged.lock.piece))) return 'misplaced';
  }
  return exercise.forbids?.find((forbidden) => BREAKS[forbidden](judged));
}

/** The standing once the current objective has been met. */
export function afterObjective({ objectives }: Exercise, standing: Standing): Standing {
  if (standing.objective < objectives.length - 1)
    return { ...standing, objective: standing.objective + 1, done: 0 };
  return { ...standing, done: targetOf(objectives[standing.objective]), outcome: 'solved' };
}

export function judge(exercise: Exercise, before: Standing, judged: JudgedLock): Standing {
  const placed = [...before.placed, judged.lock.piece];
  const miss = missOf(exercise, before, judged);
  if (miss) return { ...before, placed, outcome: miss };
  const objective = exercise.objectives[before.objective];
  const counted = { ...before, placed, done: doneAfter(objective, before.done, judged) };
  const after = counted.done >= targetOf(objective) ? afterObjective(exercise, counted) : counted;
  const spent = !after.outcome && placed.length === exercise.maxPieces;
  return spent ? { ...after, outcome: 'outOfPieces' } : after;
}
