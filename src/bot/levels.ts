export interface Level {
  piecesPerSecond: number;
  /** Positions that it judges for each piece. */
  nodes: number;
  /** Pieces that it looks through, the falling one included, as far as the previews go. */
  depth: number;
  holds: boolean;
  /** Whether it sets up T-spins and keeps a well for quads, or only keeps its stack tidy. */
  builds: boolean;
  /** How far it may misjudge a placement. A row of attack is worth about 100. */
  misjudgement: number;
  /** The share of pieces that it drops one column off. */
  slips: number;
  /** Whether it taps its way to a wall instead of sliding. */
  taps: boolean;
  /** How far the time for one piece strays from the mean, as a share of it. */
  unevenness: number;
}

// biome-ignore format: a table
export const LEVELS: readonly Level[] = [
  { piecesPerSecond: 0.4, nodes: 40,     depth: 1, holds: false, builds: false, misjudgement: 520, slips: 0.14,  taps: true,  unevenness: 0.6 },
  { piecesPerSecond: 0.6, nodes: 40,     depth: 1, holds: false, builds: false, misjudgement: 320, slips: 0.09,  taps: true,  unevenness: 0.6 },
  { piecesPerSecond: 0.8, nodes: 80,     depth: 1, holds: true,  builds: false, misjudgement: 160, slips: 0.05,  taps: true,  unevenness: 0.5 },
  { piecesPerSecond: 1,   nodes: 250,    depth: 2, holds: true,  builds: true,  misjudgement: 70,  slips: 0.02,  taps: true,  unevenness: 0.5 },
  { piecesPerSecond: 1.2, nodes: 500,    depth: 2, holds: true,  builds: true,  misjudgement: 50,  slips: 0.008, taps: false, unevenness: 0.4 },
  { piecesPerSecond: 1.5, nodes: 1000,   depth: 3, holds: true,  builds: true,  misjudgement: 30,  slips: 0.003, taps: false, unevenness: 0.3 },
  { piecesPerSecond: 1.8, nodes: 2500,   depth: 4, holds: true,  builds: true,  misjudgement: 15,  slips: 0,     taps: false, unevenness: 0.3 },
  { piecesPerSecond: 2.2, nodes: 7000,   depth: 5, holds: true,  builds: true,  misjudgement: 8,   slips: 0,     taps: false, unevenness: 0.2 },
  { piecesPerSecond: 2.8, nodes: 20_000, depth: 6, holds: true,  builds: true,  misjudgement: 4,   slips: 0,     taps: false, unevenness: 0.15 },
  { piecesPerSecond: 3.5, nodes: 70_000, depth: 7, holds: true,  builds: true,  misjudgement: 2,   slips: 0,     taps: false, unevenness: 0.1 },
];

/** Levels count from 1. */
export function levelOf(level: number): Level {
  const found = LEVELS[level - 1];
  if (!found)
    throw new RangeError(`A bot's level is a whole number from 1 to ${LEVELS.length}, not ${level}`);
  return found;
}

/** What the bots of one match may search between them: about a third of a core. */
export const NODES_PER_SECOND = 500_000;

/** A bot's skill, and its speed if that is not the level's own. */
export interface BotSpec {
  level: number;
  piecesPerSecond?: number;
}

/**
 * The nodes a piece for each bot of a match, given as a spec or as a bare level.
 * Bots that need less than an equal share leave the rest to the others.
 */
export function shareBudget(specs: readonly (BotSpec | number)[]): number[] {
  const bots = specs.map((spec) => {
    const { level, piecesPerSecond }: BotSpec = typeof spec === 'number' ? { level: spec } : spec;
    const skill = levelOf(level);
    return { nodes: skill.nodes, piecesPerSecond: piecesPerSecond ?? skill.piecesPerSecond };
  });
  const needs = bots.map((bot) => bot.nodes * bot.piecesPerSecond).sort((a, b) => a - b);
  let left = NODES_PER_SECOND;
  let served = 0;
  while (served < needs.length && needs[served] <= left / (needs.length - served)) left -= needs[served++];
  if (served === needs.length) return bots.map((bot) => bot.nodes);
  const share = left / (needs.length - served);
  return bots.map((bot) => Math.min(bot.nodes, Math.floor(share / bot.piecesPerSecond)));
}
