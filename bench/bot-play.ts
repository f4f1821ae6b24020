// Games between bots on a made-up clock, for the bot's benchmark and its tuning.
import { Bot, planFor, planMove, reachablePlacements, searchRequestFor } from '../src/bot/index.ts';
import {
  apply,
  cellsOf,
  createGame,
  createRandom,
  FULL_ROW,
  Round,
  RULE_SETS,
  Run,
  randomBelow,
  WIDTH,
} from '../src/game/index.ts';

const TICK = 50;

/** CPU milliseconds that this process has used. */
export function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Plays alone at level-1 gravity. It is quick enough for 1,000 pieces to end before sudden death scales attack. */
export function playAlone(player, seed, pieces, rules = RULE_SETS.modern) {
  const run = new Run({ mode: 'versus', rules, seed });
  const bot = new Bot(run, { seed, ...player, piecesPerSecond: 10 });
  for (let time = 0; run.game.pieces < pieces && !run.game.end; time += 10) {
    bot.update(time);
    run.events.length = 0;
  }
  return run.game;
}

/** The rows of the attacks that `playUnderFire` draws from, and the pieces between two of them on average. */
const FIRE = { rows: [1, 1, 2, 2, 4, 4, 5, 5, 6, 8, 12], piecesApart: 6 };
/** The rows of attack that a lost well costs. */
const LOSS = 30;

/**
 * Plays alone, with no clock, while random attacks arrive. Returns its attack less its losses and the stack
 * that it ends with. That tells two players apart in far fewer pieces than who wins a round does.
 */
export function playUnderFire({ weights, nodes }, seed, pieces, rules) {
  const random = createRandom(seed, 7);
  const start = (piece) => createGame({ mode: 'versus', rules, seed: seed + piece, gravity: false });
  let game = start(0);
  let result = 0;
  for (let piece = 1; piece <= pieces; piece++) {
    const at = game.time + 333;
    const { moves } = planMove({ ...searchRequestFor(game, 10, nodes), weights });
    for (const type of moves) apply(game, { type, at, repeat: false });
    if (game.end) {
      result += game.stats.attack - LOSS;
      game = start(piece);
    }
    if (randomBelow(random, FIRE.piecesApart) > 0) continue;
    const rows = FIRE.rows[randomBelow(random, FIRE.rows.length)];
    apply(game, { type: 'garbage', at: game.time, rows, hole: randomBelow(random, WIDTH), from: 1, seen: 0 });
  }
  return result + game.stats.attack - game.well.height;
}

/** Plays a Versus round until it has a result or reaches `until`. */
export function playRound(players, seed, options = {}) {
  const { rules = RULE_SETS.modern, until = Infinity, handleEvent, onTick } = options;
  const round = new Round({ mode: 'versus', rules, seed }, players.length);
  const bots = round.seats.map((seat, n) => new Bot(seat, { seed: seed * 100 + n, ...players[n] }));
  for (let time = 0; time <= until && !round.places(); time += TICK) {
    for (const bot of bots) bot.update(time);
    for (const seat of round.seats) {
      while (seat.takeAttack(time));
      for (const event of seat.events) handleEvent?.(seat.index, event);
      seat.events.length = 0;
    }
    round.events.length = 0;
    onTick?.(round, time);
  }
  return round;
}

/** Pierre Dellacherie's six features, with their usual weights. */
function dellacherie(masks, piece) {
  const cells = cellsOf(piece);
  const placed = [...masks];
  for (const [x, y] of cells) placed[y] |= 1 << x;
  const rows = placed.filter((row) => row !== FULL_ROW);
  const eroded = (placed.length - rows.length) * cells.filter(([, y]) => placed[y] === FULL_ROW).length;
  const filled = (x, y) => x < 0 || x >= WIDTH || y < 0 || (rows[y] & (1 << x)) !== 0;
  let cost = (cells[0][1] + cells[3][1]) / 2 - eroded;
  for (let x = 0; x < WIDTH; x++) {
    for (let y = 24, covered = false, wellDepth = 0; y >= 0; y--) {
      const here = filled(x, y);
      if (here !== filled(x - 1, y)) cost++;
      if (x === WIDTH - 1 && !here) cost++;
      if (here !== filled(x, y - 1)) cost++;
      if (covered && !here) cost += 4;
      wellDepth = !here && filled(x - 1, y) && filled(x + 1, y) ? wellDepth + 1 : 0;
      cost += wellDepth;
      covered ||= here;
    }
  }
  return cost;
}

/** The baseline: it takes the best place for the falling piece, with no hold and no look at the previews. */
export function greedy(request) {
  const { masks, piece, handling, rules } = request;
  const choices = reachablePlacements(masks, piece.type, { from: piece, grounded: handling.grounded, rules })
    .map((goal) => ({ goal, cost: dellacherie(masks, goal.piece) }))
    .sort((a, b) => a.cost - b.cost);
  for (const { goal } of choices) {
    const plan = planFor(request, goal);
    if (plan) return plan;
  }
  throw new Error('The baseline found no way to any placement');
}
