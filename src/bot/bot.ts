import {
  createRandom,
  fits,
  type Game,
  MAX_SEED,
  type Move,
  NEVER,
  nextTimerAt,
  type Piece,
  type Random,
  type Run,
  randomBelow,
} from '../game/index.ts';
import { jitter, keyTimes, timeAboveStack } from './key-timing.ts';
import { type Level, levelOf } from './levels.ts';
import type { Placement } from './placements.ts';
import { planMove } from './plan.ts';
import type { Planner } from './planner.ts';
import { achieves, findRoute, follow } from './route.ts';
import { handlingOf, type Plan, type SearchRequest, searchRequestFor } from './search-request.ts';

export interface BotOptions {
  /** Its skill, from 1 to 10. */
  level: number;
  /** The seed decides its rhythm and its mistakes. */
  seed: number;
  planner: Planner;
  /** A search budget in place of the level's own: see `shareBudget`. */
  nodes?: number;
  /** A speed in place of the level's own. It does not change the bot's skill. */
  piecesPerSecond?: number;
}

/** Milliseconds of game time that a planner has, before the bot searches on its own thread. */
const PLANNER_TIMEOUT_MS = 1000;
/** The budget of a search on the bot's own thread, which is small so that no frame is late. */
const INLINE_NODES = 600;
/** After this many of a planner's plans for one piece have become impossible, the bot makes its own. */
const MAX_FAILURES = 2;

interface Key {
  move: Move;
  at: number;
}

/** The placing of one piece. */
interface Task {
  request: SearchRequest;
  askedAt: number;
  /** The game's count of pieces, and its piece and hold, as they must be for the plan to apply. */
  situation: string;
  pieces: number;
  dropAt: number;
  /** How many plans for this piece became impossible while their keys were being pressed. */
  failures: number;
  plan: Plan | null;
  /** The plan's keys that are still to press, once they have been given times. */
  keys: Key[] | null;
}

function situationOf(game: Game): string {
  return `${game.pieces} ${game.piece?.type} ${game.hold} ${game.holdUsed}`;
}

/** Plays a run by ordinary commands, at the pace of its level. */
export class Bot {
  private readonly level: Level;
  private readonly random: Random;
  private task: Task | null = null;
  /** A planner gets no second request before it has answered, so a slow one never builds up a queue. */
  private plannerBusy = false;

  constructor(
    readonly run: Run,
    private readonly options: BotOptions,
  ) {
    const level = levelOf(options.level);
    const { piecesPerSecond = level.piecesPerSecond } = options;
    if (!(piecesPerSecond > 0 && piecesPerSecond <= 1000)) {
      throw new RangeError(
        `A bot plays more than 0 and at most 1,000 pieces a second, not ${piecesPerSecond}`,
      );
    }
    this.level = { ...level, piecesPerSecond };
    this.random = createRandom(options.seed, 3);
  }

  /** Advances the run to `time`, in whole milliseconds, and plays what is due on the way. It never waits. */
  update(time: number): void {
    const { run } = this;
    if (time < run.game.time) return;
    run.advance(run.game.time);
    while (run.game.piece) {
      const { game } = run;
      const task = this.task && this.applies(this.task) ? this.task : this.startTask(0);
      // At the latest, the next key is pressed just before the piece would lock by itself.
      const lastChance = task.request.handling.tucks ? Math.ceil(game.lockAt / 1000) - 1 : NEVER;
      const due = Math.min(this.dueTime(task), lastChance);
      if (due <= game.time) {
        this.act(task, run.game.piece);
        continue;
      }
      const wake = Math.min(due, nextTimerAt(game));
      if (wake > time) break;
      run.advance(wake);
    }
    run.advance(time);
  }

  private applies({ situation, request, askedAt }: Task): boolean {
    const { game } = this.run;
    return (
      askedAt <= game.time &&
      situation === situationOf(game) &&
      request.masks.every((mask, y) => mask === game.well.masks[y])
    );
  }

  private startTask(failures: number): Task {
    const { game } = this.run;
    const { level, random, options } = this;
    const request: SearchRequest = {
      ...searchRequestFor(game, options.level, options.nodes),
      handling: handlingOf(game, level),
      seed: randomBelow(random, MAX_SEED),
    };
    const last = this.task;
    const samePiece = last && last.pieces === game.pieces && last.askedAt <= game.time;
    const duration = (1000 / level.piecesPerSecond) * jitter(random, level.unevenness);
    const task: Task = {
      request,
      askedAt: game.time,
      situation: situationOf(game),
      pieces: game.pieces,
      dropAt: samePiece ? last.dropAt : game.time + duration,
      failures,
      plan: null,
      keys: null,
    };
    this.task = task;
    if (!this.plannerBusy && failures < MAX_FAILURES) this.requestPlan(task);
    else this.planInline(task);
    return task;
  }

  /** If the planner fails, the bot makes a shallower plan for this piece itself, and the match goes on. */
  private requestPlan(task: Task): void {
    try {
      const answer = this.options.planner(task.request);
      if ('moves' in answer) {
        task.plan = answer;
        return;
      }
      this.plannerBusy = true;
      answer
        .then((plan) => {
          task.plan ??= plan;
        })
        .catch(() => this.planInline(task))
        .finally(() => {
          this.plannerBusy = false;
        });
    } catch {
      this.planInline(task);
    }
  }

  private planInline(task: Task): void {
    task.plan ??= planMove({ ...task.request, nodes: Math.min(INLINE_NODES, task.request.nodes) });
  }

  private dueTime(task: Task): number {
    if (!task.plan) return task.askedAt + PLANNER_TIMEOUT_MS;
    task.keys ??= this.timed(task, task.plan.moves);
    return task.keys[0]?.at ?? this.run.game.time;
  }

  private timed({ request, dropAt, failures }: Task, moves: Move[]): Key[] {
    const { game } = this.run;
    const now = game.time;
    // Gravity has already spoiled one plan for this piece, so the next one's keys are pressed at once.
    const steerTime =
      failures > 0 ? 0 : request.handling.grounded ? Number.POSITIVE_INFINITY : timeAboveStack(game);
    const vary = () => jitter(this.random, this.level.unevenness);
    const times = keyTimes(moves.length, { now, steerBy: now + steerTime, dropAt }, vary);
    return moves.map((move, n) => ({ move, at: times[n] }));
  }

  private act(task: Task, piece: Piece): void {
    const { run } = this;
    const { game } = run;
    if (!task.plan || !task.keys) {
      this.planInline(task);
      return;
    }
    if (!this.reroute(task, task.plan, task.keys, piece)) {
      this.startTask(task.failures + 1);
      return;
    }
    const move = task.keys.shift()?.move ?? 'hard';
    if (move === 'sonic' && !fits(game.well.masks, piece, 0, -1)) return;
    run.apply({ type: move, at: game.time, repeat: false });
    if (move === 'hold') task.situation = situationOf(game);
  }

  /** Finds other keys if the piece has fallen away from those planned. Returns false if none lead to the plan's place. */
  private reroute(task: Task, plan: Plan, keys: Key[], piece: Piece): boolean {
    const { game } = this.run;
    const moves = keys.map((key) => key.move);
    if (moves[0] === 'hold') return !game.holdUsed;
    const from = { piece, spin: game.spin };
    const stack = { masks: game.well.masks, height: game.well.height, rules: game.rules };
    // Where every spin counts as full, the corners of a mini are enough.
    const miniWillDo = game.rules.spins === 'allFull' && plan.spin === 'full';
    const goal: Placement = { piece: plan.piece, spin: miniWillDo ? 'mini' : plan.spin };
    if (achieves(follow(stack, from, moves), goal)) return true;
    const route = findRoute(stack, from, goal, handlingOf(game, this.level));
    if (route) task.keys = this.timed({ ...task, failures: 1 }, route);
    return route !== null;
  }
}
