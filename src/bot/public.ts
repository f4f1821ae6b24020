// The package's `stackglow/bot`, which docs/bot.md describes. A name that was released stays here for good.

export type {
  BotOptions,
  BotPosition,
  Choice,
  Level,
  Placement,
  Plan,
  Planner,
  Port,
  RankedChoice,
  SearchRequest,
} from './index.ts';
export {
  Bot,
  LEVELS,
  planFirst,
  planMove,
  rankChoices,
  reachablePlacements,
  scoreChoice,
  searchRequestFor,
  servePlanner,
  workerPlanner,
} from './index.ts';
