// Recorded games for the review's benchmark and tests: a bot's play, with blunders planted by rule and by chance.
import { planFirst, planMove, searchRequestFor } from '../src/bot/index.ts';
import {
  cellsOf,
  createRandom,
  dropDistance,
  FULL_ROW,
  fits,
  isFilled,
  ORIENTATIONS,
  RULE_SETS,
  Run,
  randomBelow,
  recordRound,
  shifted,
  WIDTH,
} from '../src/game/index.ts';

const PIECE_MS = 450;
/** Blunders are at least this many pieces apart, and the opening has none. */
const BLUNDER_GAP = 10;

/** Every place where the falling piece can be dropped straight down, with the empty cells that it newly covers. */
export function straightDrops({ piece, well }) {
  const drops = new Map();
  for (const orientation of ORIENTATIONS) {
    for (let x = -2; x < WIDTH; x++) {
      const high = { ...piece, orientation, x, y: 24 };
      if (!fits(well.masks, high)) continue;
      const landed = shifted(high, 0, -dropDistance(well, high));
      const cells = cellsOf(landed);
      const masks = [...well.masks];
      for (const [x, y] of cells) masks[y] |= 1 << x;
      let covered = 0;
      for (const [x, y] of cells) for (let below = y - 1; !isFilled(masks, x, below); below--) covered++;
      const clears = cells.some(([, y]) => masks[y] === FULL_ROW);
      drops.set(String(cells), { piece: landed, spin: 'none', holds: false, covered, clears });
    }
  }
  return [...drops.values()];
}

/**
 * A blunder is a drop that covers at least `cells` empty cells and clears nothing, where another drop of that piece
 * covers none. One is drawn at random from all such drops. No search or evaluation has a say.
 */
export function drawBlunder(game, random, cells) {
  const drops = straightDrops(game);
  const bad = drops.filter(({ covered, clears }) => covered >= cells && !clears);
  const avoidable = drops.some(({ covered }) => covered === 0);
  return avoidable && bad.length > 0 ? bad[randomBelow(random, bad.length)] : null;
}

/** Plays a well alone. In Versus, random attacks arrive. Returns its record, and the indexes of the planted blunders. */
export function playRecorded({ mode, rules = 'modern', seed, pieces, level = 10, nodes, blunderCells }) {
  const run = new Run({ mode, rules: RULE_SETS[rules], seed, gravity: false });
  const random = createRandom(seed, 9);
  const planted = [];
  run.advance(0);
  while (run.game.pieces < pieces && !run.game.end) {
    const { game } = run;
    const at = game.time + PIECE_MS;
    const request = searchRequestFor(game, level, nodes);
    const due =
      blunderCells && game.pieces - (planted.at(-1) ?? 0) >= BLUNDER_GAP && randomBelow(random, 5) === 0;
    const blunder = due && drawBlunder(game, random, blunderCells);
    const bad = blunder && planFirst(request, [blunder]);
    if (bad) planted.push(game.pieces);
    for (const type of (bad || planMove(request)).moves) run.apply({ type, at, repeat: false });
    if (mode !== 'versus' || randomBelow(random, 10) > 0) continue;
    const [rows, hole] = [1 + randomBelow(random, 5), randomBelow(random, WIDTH)];
    run.apply({ type: 'garbage', at, rows, hole, from: 1, seen: 0 });
  }
  return { round: recordRound([run]), planted };
}
