import { VISIBLE_ROWS, WIDTH } from '../../game/index.ts';
import type { Rect, Stand } from '../../scene/index.ts';

export type { Rect };

/** Where one player's well, hold and queue go. A `full` box has all the figures, a `compact` one a line of them, a `small` one a name. */
export interface Box {
  size: 'full' | 'compact' | 'small';
  cell: number;
  well: Rect;
  hold?: Rect;
  next?: Rect;
  /** As in the scene's `WellSlot`. */
  stand?: Stand;
  turn?: number;
}

/** A box's parts in cells: the width of hold and next, and the room above and below the well. */
interface Frame {
  size: Box['size'];
  side: number;
  above: number;
  below: number;
}

const WIDE: Frame = { size: 'full', side: 5, above: 3.8, below: 2.2 };
const NARROW: Frame = { ...WIDE, side: 3.2 };
const COMPACT: Frame = { size: 'compact', side: 3.2, above: 2.5, below: 3.5 };
const SMALL: Frame = { size: 'small', side: 0, above: 0.6, below: 3.4 };
/** The left gap holds the garbage meter. */
const GAP = { left: 1.05, right: 0.6, outer: 0.35 };
/** More opponents than this, or smaller cells, are drawn as small wells. */
const MAX_COMPACT = 8;
const MIN_COMPACT_CELL = 9;

/** The share of the height that opponents leave to the corner's buttons. */
const TOP_BAR = 0.06;

/** The share of a narrow area's width that a single opponent gets, where a strip above would cost the large well more. */
const RIVAL_COLUMN = 0.17;

/** No upright phone is this wide, in CSS pixels. */
const PHONE_WIDTH = 480;

const widthOf = ({ side }: Frame) => WIDTH + GAP.left + GAP.right + 2 * (side + GAP.outer);
const heightOf = ({ above, below }: Frame) => VISIBLE_ROWS + above + below;

/** Whether an area is too narrow for two large wells side by side. On an upright phone that includes one that is short. */
export function isNarrow({ width, height }: Rect): boolean {
  const pairShape = (2 * widthOf(NARROW)) / heightOf(NARROW);
  return width < height * (width < PHONE_WIDTH ? pairShape : 1);
}

function boxAt(frame: Frame, left: number, top: number, cell: number, previews: number): Box {
  const { size, side, above } = frame;
  const rect = (x: number, width: number, height: number) => ({
    x: left + x * cell,
    y: top + above * cell,
    width: width * cell,
    height: height * cell,
  });
  const wellX = GAP.outer + side + GAP.left;
  const well = rect(wellX, WIDTH, VISIBLE_ROWS);
  if (side === 0) return { size, cell, well };
  const step = side * 0.6;
  const hold = rect(GAP.outer, side, 1.2 + step);
  return { size, cell, well, hold, next: rect(wellX + WIDTH + GAP.right, side, 1.2 + step * previews) };
}

/** The rows and columns that make `count` boxes largest. */
function bestGrid(frame: Frame, area: Rect, count: number): { columns: number; cell: number } {
  let best = { columns: 1, cell: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const cell = Math.min(area.width / columns / widthOf(frame), area.height / rows / heightOf(frame));
    if (cell > best.cell) best = { columns, cell };
  }
  return best;
}

function grid(
  frame: Frame,
  area: Rect,
  count: number,
  previews: number,
  { columns, cell } = bestGrid(frame, area, count),
): Box[] {
  const width = widthOf(frame) * cell;
  const height = heightOf(frame) * cell;
  const top = area.y + (area.height - Math.ceil(count / columns) * height) / 2;
  return Array.from({ length: count }, (_, n) => {
    const row = Math.floor(n / columns);
    const inRow = Math.min(columns, count - row * columns);
    const left = area.x + (area.width - inRow * width) / 2 + (n % columns) * width;
    return boxAt(frame, left, top + row * height, cell, previews);
  });
}

function fitLeads(area: Rect, leads: number, scale: number) {
  const frame = bestGrid(WIDE, area, leads).cell >= 0.9 * bestGrid(NARROW, area, leads).cell ? WIDE : NARROW;
  const { columns, cell } = bestGrid(frame, area, leads);
  return { frame, columns, cell: cell * scale };
}

/** Makes boxes of one size for `count` opponents, and fills the areas with them in order. */
function crowd(areas: Rect[], count: number, previews: number, maxCell: number): Box[] {
  const each = Math.ceil(count / areas.length);
  const roomy = count <= MAX_COMPACT && bestGrid(COMPACT, areas[0], each).cell >= MIN_COMPACT_CELL;
  const frame = roomy ? COMPACT : SMALL;
  const { columns, cell } = bestGrid(frame, areas[0], each);
  const fit = { columns, cell: Math.min(cell, maxCell) };
  return areas.flatMap((area, n) =>
    grid(frame, area, Math.max(0, Math.min(each, count - n * each)), previews, fit),
  );
}

/**
 * A box for each of `count` players. The first `leads` get full boxes in the middle, and the rest go around them.
 * The full boxes have `scale` times the largest size that fits.
 */
export function layOut(area: Rect, count: number, leads: number, previews: number, scale = 1): Box[] {
  if (count === 0) return [];
  if (leads === 0) return crowd([area], count, previews, Infinity);
  const others = count - leads;
  if (others <= 0) {
    const { frame, ...fit } = fitLeads(area, count, scale);
    return grid(frame, area, count, previews, fit);
  }

  const { x, y, width, height } = area;
  if (width < height * 1.1 || (count === 2 && isNarrow(area))) {
    const strip = height * (others > MAX_COMPACT ? 0.3 : 0.2);
    const column = width * RIVAL_COLUMN;
    const above = {
      lead: { x, y: y + strip, width, height: height - strip },
      rest: { x, y, width, height: strip },
    };
    const beside = {
      lead: { x, y, width: width - column, height },
      rest: { x: x + width - column, y, width: column, height },
    };
    const cellIn = ({ lead }: typeof above) => fitLeads(lead, leads, 1).cell;
    const { lead, rest } = count === 2 && cellIn(beside) > cellIn(above) ? beside : above;
    return [...layOut(lead, leads, leads, previews, scale), ...crowd([rest], others, previews, Infinity)];
  }
  const share = Math.min(0.72, (others > MAX_COMPACT ? 0.42 : 0.5) * leads);
  const middle = { x: x + (width * (1 - share)) / 2, y, width: width * share, height };
  const { frame, ...fit } = fitLeads(middle, leads, scale);
  const flank = (width - fit.columns * widthOf(frame) * fit.cell) / 2;
  const flanks = [x + width - flank, x].map((left) => ({
    x: left,
    y: y + TOP_BAR * height,
    width: flank,
    height: (1 - TOP_BAR) * height,
  }));
  return [...grid(frame, middle, leads, previews, fit), ...crowd(flanks, others, previews, fit.cell * 0.7)];
}
