import type { PlayAction } from './bindings.ts';

/** Distances are in cells, and speeds in cells a second. */
const TAP_DISTANCE = 0.4;
const TAP_MS = 300;
const FLICK_DISTANCE = 1.5;
const FLICK_SPEED = 25;
const FLICK_WINDOW_MS = 100;

interface Point {
  x: number;
  y: number;
  time: number;
}

/**
 * One finger's stroke, in cells with y downward. Dragging moves or soft drops a cell at a time,
 * a tap turns, a flick down hard drops, and a stroke up holds.
 */
export class Stroke {
  private readonly path: Point[];
  /** Where the finger was when it last moved the piece. */
  private readonly anchor: Point;
  private dragged = false;

  constructor(
    private readonly start: Point,
    private readonly tapTurn: 'cw' | 'ccw',
  ) {
    this.path = [start];
    this.anchor = { ...start };
  }

  move(to: Point): PlayAction[] {
    this.path.push(to);
    const { anchor, start } = this;
    if (Math.hypot(to.x - start.x, to.y - start.y) > TAP_DISTANCE) this.dragged = true;
    const columns = Math.trunc(to.x - anchor.x);
    const rows = Math.trunc(to.y - anchor.y);
    if (columns === 0 && rows === 0) return [];
    // One axis at a time, so that a slanted flick does not shift the piece on its way down.
    const sideways = Math.abs(to.x - anchor.x) > Math.abs(to.y - anchor.y);
    anchor.x = sideways ? anchor.x + columns : to.x;
    anchor.y = sideways ? to.y : anchor.y + rows;
    if (sideways) return Array.from({ length: Math.abs(columns) }, () => (columns < 0 ? 'left' : 'right'));
    return Array.from({ length: Math.max(0, rows) }, () => 'soft');
  }

  end(at: Point): PlayAction[] {
    if (!this.dragged) return at.time - this.start.time <= TAP_MS ? [this.tapTurn] : [];
    const from = this.path.findLast((point) => at.time - point.time >= FLICK_WINDOW_MS) ?? this.start;
    const fall = at.y - from.y;
    const speed = (fall * 1000) / Math.max(1, at.time - from.time);
    if (fall >= FLICK_DISTANCE && speed >= FLICK_SPEED && fall > Math.abs(at.x - from.x)) return ['hard'];
    const rise = this.start.y - at.y;
    return rise >= FLICK_DISTANCE && rise > Math.abs(at.x - this.start.x) ? ['hold'] : [];
  }
}
