export { Bot, type BotOptions } from './bot.ts';
export { LEVELS, type Level, shareBudget } from './levels.ts';
export { type Placement, reachablePlacements } from './placements.ts';
export { type Plan, type Question, questionFor } from './question.ts';
export { planFor, think } from './think.ts';
export { type Port, serveThinker, type Thinker, workerThinker } from './thinker.ts';
