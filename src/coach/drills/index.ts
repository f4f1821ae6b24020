import type { Random } from '../../game/index.ts';
import type { Exercise } from '../exercises/exercise.ts';
import { fourWideExercise } from './combo-drill.ts';
import { finesseExercise } from './finesse-drill.ts';
import { perfectExercise } from './perfect-drill.ts';
import { spinExercise } from './spin-drill.ts';
import { returnedExercise, timedExercise } from './survival-drill.ts';

export interface Drill {
  /** Each deals one round. */
  rounds: ((random: Random) => Exercise)[];
  /** Whether topping out ends the drill. */
  survival?: boolean;
}

const TABLE = {
  finesse: { rounds: [(random) => finesseExercise(30, random)] },
  spins: {
    rounds: [
      ...[0, 1, 1, 2, 2].map((missing) => (random: Random) => spinExercise('spinDouble', missing, random)),
      ...[0, 1, 2].map((missing) => (random: Random) => spinExercise('spinTriple', missing, random)),
    ],
  },
  perfects: { rounds: [2, 3, 3, 4, 5, 6].map((pieces) => (random) => perfectExercise(pieces, random)) },
  fourWide: { rounds: [6, 12, 18].map((count) => (random) => fourWideExercise(count, random)) },
  timed: { survival: true, rounds: [12, 24, 40].map((rate) => (random) => timedExercise(60, rate, random)) },
  returned: {
    survival: true,
    rounds: [
      (random) => returnedExercise(10, 50, random),
      (random) => returnedExercise(20, 75, random),
      (random) => returnedExercise(40, 100, random),
    ],
  },
} satisfies Record<string, Drill>;

export type DrillName = keyof typeof TABLE;
export const DRILLS: Record<DrillName, Drill> = TABLE;
export const DRILL_NAMES = Object.keys(TABLE) as readonly DrillName[];

export { type FumenRound, fumenRounds } from './fumen-drill.ts';
export { searchingGuide } from './guide.ts';
export { openerExercise } from './opener-drill.ts';
export * from './openers.ts';
