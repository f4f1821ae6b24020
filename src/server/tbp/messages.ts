import * as v from 'valibot';
import {
  type Game,
  type Orientation,
  PIECE_TYPES,
  type Piece,
  type PieceType,
  type Point,
  ROWS,
  WIDTH,
} from '../../game/index.ts';

// The messages of the Tetris Bot Protocol, and how its coordinates become ours.

const COMPASS = ['north', 'east', 'south', 'west'] as const;

const SUGGESTED_MOVE = v.object({
  location: v.object({
    type: v.picklist(PIECE_TYPES),
    orientation: v.picklist(COMPASS),
    x: v.pipe(v.number(), v.integer()),
    y: v.pipe(v.number(), v.integer()),
  }),
  spin: v.optional(v.picklist(['none', 'mini', 'full']), 'none'),
});
export type SuggestedMove = v.InferOutput<typeof SUGGESTED_MOVE>;

/** What a bot may send, by type. The protocol asks that other types and unknown fields be ignored. */
export const BOT_MESSAGES = {
  info: v.object({ name: v.string() }),
  ready: v.object({}),
  suggestion: v.object({ moves: v.array(SUGGESTED_MOVE) }),
};
export type BotMessageType = keyof typeof BOT_MESSAGES;
export type BotMessage<Type extends BotMessageType> = v.InferOutput<(typeof BOT_MESSAGES)[Type]>;

export interface StartMessage {
  type: 'start';
  hold: PieceType | null;
  /** The falling piece, and then the previews. */
  queue: PieceType[];
  combo: number;
  back_to_back: boolean;
  /** Rows from the bottom up. */
  board: (string | null)[][];
  randomizer: { type: 'seven_bag'; bag_state: PieceType[] };
}

export type GameMessage =
  | StartMessage
  | { type: 'rules'; randomizer: 'seven_bag' }
  | { type: 'play'; move: SuggestedMove }
  | { type: 'new_piece'; piece: PieceType }
  | { type: 'suggest' | 'stop' | 'quit' };

/** The cell that the protocol calls a piece's centre, measured from the corner of our box. */
// biome-ignore format: a table
const CENTRES: Partial<Record<PieceType, Point[]>> = {
  I: [[1, 2], [2, 2], [2, 1], [1, 1]],
  O: [[0, 0], [0, 1], [1, 1], [1, 0]],
};
const MIDDLE_OF_BOX: Point = [1, 1];

export function pieceOf({ location: { type, orientation: compass, x, y } }: SuggestedMove): Piece {
  const orientation = COMPASS.indexOf(compass) as Orientation;
  const [centreX, centreY] = CENTRES[type]?.[orientation] ?? MIDDLE_OF_BOX;
  return { type, orientation, x: x - centreX, y: y - centreY };
}

/** What is left of the bag after the last preview. It is sorted, so it does not give the order away. */
function bagAfterPreviews({ queue, rules }: Game): PieceType[] {
  const unseen = queue.slice(rules.previews);
  const rest = unseen.slice(0, unseen.length % PIECE_TYPES.length);
  return PIECE_TYPES.filter((type) => rest.length === 0 || rest.includes(type));
}

/** The position of a game in play. Solid rows are left out, because a bot would expect them to clear. */
export function startMessageOf(game: Game): StartMessage {
  const { cells, solid } = game.well;
  const cellAt = (x: number, y: number) => cells[y + solid]?.[x] ?? '.';
  return {
    type: 'start',
    hold: game.hold,
    queue: [...(game.piece ? [game.piece.type] : []), ...game.queue.slice(0, game.rules.previews)],
    combo: game.combo + 1,
    back_to_back: game.streak > 0,
    board: Array.from({ length: ROWS }, (_, y) =>
      Array.from({ length: WIDTH }, (_, x) => (cellAt(x, y) === '.' ? null : cellAt(x, y))),
    ),
    randomizer: { type: 'seven_bag', bag_state: bagAfterPreviews(game) },
  };
}
