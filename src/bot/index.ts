export { Bot, type BotOptions } from './bot.ts';
export { LEVELS, type Level, shareBudget } from './levels.ts';
export { type Placement, reachablePlacements } from './placements.ts';
export { planFor, planMove } from './plan.ts';
export {
  type Planner,
  type Planner as Thinker,
  type Port,
  servePlanner,
  workerPlanner,
  workerPlanner as workerThinker,
} from './planner.ts';
export {
  type Plan,
  type SearchRequest,
  searchRequestFor,
  searchRequestFor as questionFor,
} from './search-request.ts';
