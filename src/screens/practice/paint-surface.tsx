import { useRef } from 'preact/hooks';
import { type Cell, VISIBLE_ROWS, WIDTH } from '../../game/index.ts';
import { brushFor, cellsBetween } from './brush.ts';

interface PaintSurfaceProps {
  cellAt(x: number, y: number): Cell;
  /** `fresh` is true for the first cell of a stroke. */
  onPaint(x: number, y: number, cell: Cell, fresh: boolean): void;
}

/** Lies over a well. */
export function PaintSurface({ cellAt, onPaint }: PaintSurfaceProps) {
  const stroke = useRef<{ brush: Cell; last: [number, number] } | null>(null);
  const pointAt = (event: PointerEvent & { currentTarget: Element }): [number, number] => {
    // Offsets are measured on the surface itself, so they hold while the camera has it turned.
    const { offsetX, offsetY, currentTarget } = event;
    return [
      Math.floor((offsetX * WIDTH) / currentTarget.clientWidth),
      Math.floor((1 - offsetY / currentTarget.clientHeight) * VISIBLE_ROWS),
    ];
  };
  const inside = ([x, y]: [number, number]) => x >= 0 && x < WIDTH && y >= 0 && y < VISIBLE_ROWS;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a drawing surface; keys and pads set the well through a fumen
    <div
      class="paint-surface"
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        const point = pointAt(event);
        if (!inside(point)) return;
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        stroke.current = { brush: brushFor(cellAt(...point), event.button), last: point };
        onPaint(...point, stroke.current.brush, true);
      }}
      onPointerMove={(event) => {
        if (!stroke.current) return;
        const point = pointAt(event);
        for (const cell of cellsBetween(stroke.current.last, point).filter(inside))
          onPaint(...cell, stroke.current.brush, false);
        stroke.current.last = point;
      }}
      onLostPointerCapture={() => {
        stroke.current = null;
      }}
    />
  );
}
