import * as v from 'valibot';
import { ORIENTATIONS, PIECE_TYPES, PositionSchema, SetupSchema, wholeNumber } from '../game/index.ts';
import type { OnStorageError } from './errors.ts';
import { jsonFormat } from './json-format.ts';
import { LocalItem } from './local-item.ts';

const KEY = 'stackglow.practice';

const coordinate = wholeNumber(-10, 100);
export const PieceSchema = v.object({
  type: v.picklist(PIECE_TYPES),
  orientation: v.picklist(ORIENTATIONS),
  x: coordinate,
  y: coordinate,
});

const StepSchema = v.object({
  position: PositionSchema,
  /** The piece whose lock led to this position. */
  placed: v.optional(PieceSchema),
  /** True after a restart or a fumen's page, where a new line of play begins. */
  startsLine: v.optional(v.boolean()),
});
/** A position that Undo and Redo can reach. */
export type PracticeStep = v.InferOutput<typeof StepSchema>;

const StateSchema = v.object({
  /** What Restart goes back to. */
  start: v.object({
    setup: SetupSchema,
    /** Whether the rules came with a link or a replay. Otherwise they follow the player's settings. */
    ownRules: v.boolean(),
    /** Whether a seed or a queue was asked for. If not, each restart deals new bags. */
    piecesChosen: v.boolean(),
  }),
  /** Oldest first. The last is where the player stands. */
  steps: v.array(StepSchema),
  /** The fumen that is open, and the page from 0. */
  fumen: v.optional(v.object({ text: v.string(), page: wholeNumber(0) })),
  findsClears: v.optional(v.boolean()),
});
export type PracticeState = v.InferOutput<typeof StateSchema>;

const STATE_FORMAT = jsonFormat<PracticeState | null>({
  name: 'stackglow-practice',
  version: 1,
  maxBytes: 5_000_000,
  schema: StateSchema,
  fresh: () => null,
});

/** Practice as it was left. It is in sessionStorage, so that each tab has a position of its own. */
export function storedPractice(onError: OnStorageError): LocalItem<PracticeState | null> {
  return new LocalItem(KEY, STATE_FORMAT, onError, () => sessionStorage);
}
