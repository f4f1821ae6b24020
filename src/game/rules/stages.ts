import type { Setup } from '../engine/state.ts';
import type { Course, Difficulty, Leg, Movement } from './course.ts';
import { RULE_SETS } from './rule-sets.ts';

/** One world's part of a Journey. */
export interface WorldStage {
  /** The id of a theme. */
  world: string;
  /** Where its speeds lie between a difficulty's slowest, at 0, and its fastest, at 1. */
  speed: number;
  /** Each movement with its lines, before a difficulty scales them. */
  movements: [Movement, number][];
}

// biome-ignore format: a table
export const STAGES: readonly WorldStage[] = [
  { world: 'nebula',   speed: 0,    movements: [['calm', 14],    ['flowing', 18], ['surge', 12]] },
  { world: 'outrun',   speed: 0.25, movements: [['flowing', 20], ['surge', 18],   ['flowing', 16]] },
  { world: 'abyss',    speed: 0.1,  movements: [['calm', 22],    ['flowing', 20], ['calm', 14]] },
  { world: 'aurora',   speed: 0.4,  movements: [['flowing', 20], ['calm', 18],    ['surge', 18]] },
  { world: 'ember',    speed: 0.7,  movements: [['flowing', 22], ['surge', 24],   ['flowing', 16]] },
  { world: 'lantern',  speed: 0.3,  movements: [['calm', 24],    ['flowing', 22], ['calm', 14]] },
  { world: 'downpour', speed: 0.6,  movements: [['flowing', 24], ['surge', 22],   ['calm', 18]] },
  { world: 'warp',     speed: 0.9,  movements: [['surge', 22],   ['flowing', 20], ['surge', 24]] },
  { world: 'blossom',  speed: 0.5,  movements: [['calm', 26],    ['flowing', 20], ['calm', 16]] },
  { world: 'eclipse',  speed: 1,    movements: [['calm', 20],    ['flowing', 26], ['surge', 30]] },
];

interface Tuning {
  /** The factor on every movement's lines. */
  length: number;
  /** The level of a calm movement in the slowest world, and in the fastest. */
  calmLevels: [slowest: number, fastest: number];
  /** The levels that each movement adds to that. */
  lift: Record<Movement, number>;
  rescues: Course['rescues'];
}

/** The lengths give about 25 minutes at 0.5, 1 and 1.6 pieces a second: see bench/journey.bench.ts. */
const TUNINGS: Record<Difficulty, Tuning> = {
  gentle: { length: 0.4, calmLevels: [1, 2], lift: { calm: 0, flowing: 1, surge: 3 }, rescues: null },
  bold: { length: 1, calmLevels: [2, 6], lift: { calm: 0, flowing: 2, surge: 4 }, rescues: 3 },
  fierce: { length: 1.6, calmLevels: [5, 9], lift: { calm: 0, flowing: 3, surge: 6 }, rescues: 0 },
};

function courseThrough(stages: readonly WorldStage[], difficulty: Difficulty, tuning: Tuning): Course {
  const { length, calmLevels, lift, rescues } = tuning;
  const [slowest, fastest] = calmLevels;
  const legs: Leg[] = [];
  for (const { world, speed, movements } of stages) {
    const calmLevel = Math.round(slowest + (fastest - slowest) * speed);
    for (const [movement, lines] of movements) {
      const until = (legs.at(-1)?.until ?? 0) + Math.round(lines * length);
      legs.push({ until, level: calmLevel + lift[movement], world, movement });
    }
  }
  return { difficulty, legs, rescues };
}

/** The course from the stage with this index to the end. */
export function courseOf(difficulty: Difficulty, firstStage = 0): Course {
  return courseThrough(STAGES.slice(firstStage), difficulty, TUNINGS[difficulty]);
}

const SHORT_WORLDS = ['nebula', 'ember', 'eclipse'];

/** The kiosk's Journey, which a newcomer can finish within the usual limit of five minutes. */
export function shortCourse(): Course {
  const stages = STAGES.filter(({ world }) => SHORT_WORLDS.includes(world));
  return courseThrough(stages, 'gentle', { ...TUNINGS.gentle, length: 0.2, rescues: 2 });
}

/** A Journey is always played by the modern rules, for which its levels were chosen. */
export function journeySetup(course: Course, seed: number): Setup {
  return { mode: 'journey', rules: RULE_SETS.modern, seed, course };
}
