import { useEffect, useRef } from 'preact/hooks';
import { cellsOf, type Game, VISIBLE_ROWS, WIDTH, waitingRows } from '../../../game/index.ts';
import { dialServer } from '../../../net/index.ts';
import { RoomFollower } from '../../../play/spectating/room-follower.ts';
import { OWN_SERVER } from '../../../shell/own-server.ts';

const PAINT_EVERY_MS = 125;
const CELL = 12;
/** In cells: the meter before each well, and the gap between the two. */
const [METER, GAP] = [0.6, 1];
const WELL_SPAN = METER + WIDTH + GAP;

function paintWell(
  context: CanvasRenderingContext2D,
  game: Game,
  left: number,
  colors: CSSStyleDeclaration,
): void {
  const fill = (color: string, x: number, y: number, width: number, height: number) => {
    context.fillStyle = color;
    context.fillRect(
      (left + x) * CELL,
      (VISIBLE_ROWS - y - height) * CELL,
      width * CELL - 1,
      height * CELL - 1,
    );
  };
  const colorOf = (cell: string) => colors.getPropertyValue(`--piece-${cell}`) || '#6a7390';
  context.globalAlpha = game.end ? 0.45 : 1;
  fill('#03040e', METER, 0, WIDTH, VISIBLE_ROWS);
  const waiting = waitingRows(game);
  if (waiting > 0) fill('#ff293d', 0, 0, METER * 0.8, waiting);
  for (let y = 0; y < Math.min(game.well.height, VISIBLE_ROWS); y++)
    for (const [x, cell] of game.well.cells[y].entries())
      if (cell !== '.') fill(colorOf(cell), METER + x, y, 1, 1);
  if (game.piece)
    for (const [x, y] of cellsOf(game.piece)) fill(colorOf(game.piece.type), METER + x, y, 1, 1);
}

/** A match's two wells as flat cells, without the delay. It holds a socket only while it is in sight. */
export function LiveWells({ watchKey, secret }: { watchKey: string; secret: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const colors = document.documentElement.style;
    const now = () => performance.now();
    const follower = new RoomFollower(watchKey, { dial: dialServer(OWN_SERVER), now, token: secret });
    let inSight = false;
    const observer = new IntersectionObserver((entries) => {
      inSight = entries[entries.length - 1].isIntersecting;
    });
    observer.observe(context.canvas);
    const timer = setInterval(() => {
      if (!inSight || document.hidden) return follower.stop();
      follower.update(false);
      const wells = follower.client?.round?.wells;
      if (!wells) return;
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      for (const [seat, { game, events }] of wells.entries()) {
        events.length = 0;
        game.judgesFinesse = false;
        paintWell(context, game, seat * WELL_SPAN, colors);
      }
      context.canvas.dataset.pieces = wells.map(({ game }) => game.pieces).join();
    }, PAINT_EVERY_MS);
    return () => {
      clearInterval(timer);
      observer.disconnect();
      follower.stop();
    };
  }, [watchKey, secret]);
  return (
    <canvas
      ref={canvas}
      width={Math.round((2 * WELL_SPAN - GAP + METER) * CELL)}
      height={VISIBLE_ROWS * CELL}
    />
  );
}
