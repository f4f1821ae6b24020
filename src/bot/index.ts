export { Bot, type BotOptions } from './bot.ts';
export { type BotSpec, LEVELS, type Level, shareBudget } from './levels.ts';
export { type Placement, reachablePlacements } from './placements.ts';
export { planFirst, planFor, planMove } from './plan.ts';
export { type Planner, type Port, servePlanner, workerPlanner } from './planner.ts';
export { type Choice, type RankedChoice, rankChoices, type ScoredChoice, scoreChoice } from './rank.ts';
export { type BotPosition, type Plan, type SearchRequest, searchRequestFor } from './search-request.ts';
