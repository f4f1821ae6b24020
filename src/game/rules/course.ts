export const DIFFICULTIES = ['gentle', 'bold', 'fierce'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const MOVEMENTS = ['calm', 'flowing', 'surge'] as const;
export type Movement = (typeof MOVEMENTS)[number];

/** A stretch of a course that is played at one level. Its world and movement change nothing in the game. */
export interface Leg {
  /** The game's count of lines at which the leg ends. */
  until: number;
  level: number;
  world: string;
  movement: Movement;
}

/** What a Journey goes through. It is a part of the setup, so a replay does not depend on today's stages. */
export interface Course {
  difficulty: Difficulty;
  legs: Leg[];
  /** How many times a full well is emptied before one ends the game, or null for no limit. */
  rescues: number | null;
}

/** The index of the leg that is played with this many lines cleared. The last leg holds from there on. */
export function legIndexAt({ legs }: Course, lines: number): number {
  let index = 0;
  while (index < legs.length - 1 && lines >= legs[index].until) index++;
  return index;
}

export function levelAt(course: Course, lines: number): number {
  return course.legs[legIndexAt(course, lines)].level;
}
