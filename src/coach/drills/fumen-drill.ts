import {
  cellsOf,
  createWell,
  fits,
  MAX_QUEUE,
  type Piece,
  type Position,
  sameData,
} from '../../game/index.ts';
import { drawingOfCells, drawnBoard } from '../exercises/drawing.ts';
import type { Exercise } from '../exercises/exercise.ts';
import { clearsLines, masksAfter, reach } from '../exercises/route.ts';
import { isSolvable } from '../exercises/solve.ts';
import { type Budget, findTiling } from './tiling.ts';

/** What a drill needs of a fumen's page. */
export interface Page {
  position: Position;
  piece: Piece | null;
  comment: string;
}

export interface FumenRound {
  exercise: Exercise;
  /** What the fumen says at each objective. */
  comments: string[];
}

/** The most positions to search when ordering the pieces of one drawing, and of all the drawings of a fumen. */
const MAX_NODES = { drawing: 500, fumen: 10_000 };
/** A line of more pieces than this is never reordered. */
const MAX_REORDERED = 20;

type PiecePage = Page & { piece: Piece };

const masksOf = ({ position }: Page) => createWell(position.board).masks;

function exerciseOf(board: string[], groups: Piece[][]): Exercise {
  const solution = groups.flat();
  return {
    position: { board, queue: solution.map(({ type }) => type).join(''), hold: null },
    objectives: groups.map((pieces) => ({ kind: 'place', pieces })),
    solution,
  };
}

/** Pages that each place a piece on what the last one left. Their quiz's queue is used if it can play them. */
function roundOfLine(line: PiecePage[]): FumenRound {
  const [{ position }] = line;
  const plain = exerciseOf(
    position.board,
    line.map(({ piece }) => [piece]),
  );
  const isQuiz = position.hold !== null || !position.queue.startsWith(plain.position.queue);
  const exercise = isQuiz && isSolvable({ ...plain, position }) ? { ...plain, position } : plain;
  return { exercise, comments: line.map(({ comment }) => comment) };
}

/** Marks a page's coloured cells as pieces to place. If it only adds to the page before, just the added cells are marked. */
function drawingOfPage({ position: { board } }: Page, before: string[] = []): string {
  const cells = board.join('');
  const earlier = before.join('').padStart(cells.length, '.');
  const onlyAdds = [...earlier].every((cell, n) => cell === '.' || cell === cells[n]);
  const marked = cells.replace(/[^.G]/g, (cell, n) =>
    onlyAdds && earlier[n] !== '.' ? cell : cell.toLowerCase(),
  );
  return marked.replace(/.{10}/g, '$& ');
}

/** A line's pieces in one drawing, in which the rows that they clear stay. */
function drawingOfLine(line: PiecePage[]): string {
  const rows: string[][] = createWell(line[0].position.board).cells;
  let open = rows;
  for (const { piece } of line) {
    for (const [x, y] of cellsOf(piece)) open[y]?.splice(x, 1, piece.type.toLowerCase());
    open = open.filter((row) => row.includes('.'));
  }
  return drawingOfCells(rows);
}

/** A drawing whose marks are the pieces. Those between two clears may go in any order. */
function roundOfDrawing(drawing: string, comment: string, budget: Budget): FumenRound[] {
  const share = { nodes: Math.min(budget.nodes, MAX_NODES.drawing) };
  budget.nodes -= share.nodes;
  const pieces = findTiling(drawing, share);
  budget.nodes += Math.max(0, share.nodes);
  if (!pieces?.length) return [];
  const board = drawnBoard(drawing);
  let { masks } = createWell(board);
  const groups: Piece[][] = [[]];
  for (const piece of pieces) {
    if (clearsLines(masks, piece)) groups.push([piece], []);
    else groups[groups.length - 1].push(piece);
    masks = masksAfter(masks, piece);
  }
  const exercise = exerciseOf(
    board,
    groups.filter((group) => group.length > 0),
  );
  return [{ exercise, comments: exercise.objectives.map(() => comment) }];
}

/** Splits the pages that place a piece wherever one does not start from what the last has left. */
function linesOf(pages: PiecePage[]): PiecePage[][] {
  const lines: PiecePage[][] = [];
  for (const [n, page] of pages.entries()) {
    const last = pages[n - 1];
    const follows = last && sameData(masksAfter(masksOf(last), last.piece), masksOf(page));
    if (follows && lines[lines.length - 1].length < MAX_QUEUE) lines[lines.length - 1].push(page);
    else lines.push([page]);
  }
  return lines;
}

/** Some lines list their pieces in an order that cannot be played. Such a line is reordered, or else those pieces are left out. */
function roundsOfLine(line: PiecePage[], budget: Budget): FumenRound[] {
  const playable = line.filter((page) => reach(masksOf(page), page.piece));
  if (playable.length === line.length) return [roundOfLine(line)];
  const short = line.length <= MAX_REORDERED;
  const reordered = short ? roundOfDrawing(drawingOfLine(line), line[0].comment, budget) : [];
  return reordered.length > 0 ? reordered : linesOf(playable).map(roundOfLine);
}

/** The rounds that a fumen's pages make. A page with nothing that can be played is left out. */
export function fumenRounds(pages: readonly Page[]): FumenRound[] {
  const budget = { nodes: MAX_NODES.fumen };
  const locking = pages.filter((page, n): page is PiecePage => {
    // A piece that the next page does not keep is only shown on its way.
    const kept = n + 1 === pages.length || !sameData(masksOf(pages[n + 1]), masksOf(page));
    return page.piece !== null && kept && fits(masksOf(page), page.piece);
  });
  if (locking.length > 0) return linesOf(locking).flatMap((line) => roundsOfLine(line, budget));
  return pages.flatMap((page, n) =>
    roundOfDrawing(drawingOfPage(page, pages[n - 1]?.position.board), page.comment, budget),
  );
}
