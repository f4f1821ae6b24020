import { RULE_DEFAULTS } from './index.ts';

// The first release exported its inner helpers too. They keep working, but are undocumented and gain nothing new.
export {
  /** @deprecated */ addBag,
  /** @deprecated */ attackOf,
  /** @deprecated */ ByteReader,
  /** @deprecated */ ByteWriter,
  /** @deprecated */ byPieceType,
  /** @deprecated */ CLEAR_KINDS,
  /** @deprecated */ checkHeader,
  /** @deprecated */ checkSize,
  /** @deprecated */ checkVersion,
  /** @deprecated */ clearFullRows,
  /** @deprecated */ createRandom,
  /** @deprecated */ decodeBase64,
  /** @deprecated */ EditSchema,
  /** @deprecated */ enteringPiece,
  /** @deprecated */ entryAt,
  /** @deprecated */ FULL_ROW,
  /** @deprecated */ HASH_START,
  /** @deprecated */ isFilled,
  /** @deprecated */ isPieceType,
  /** @deprecated */ judgeSpin,
  /** @deprecated */ kicksOf,
  /** @deprecated */ MAX_ATTACK,
  /** @deprecated */ MAX_FIRST_TO,
  /** @deprecated */ MAX_GOAL,
  /** @deprecated */ MAX_QUEUE,
  /** @deprecated */ MAX_START_LEVEL,
  /** @deprecated */ MAX_WAITING_ATTACKS,
  /** @deprecated */ mixHash,
  /** @deprecated */ NEVER,
  /** @deprecated */ ORIENTATIONS,
  /** @deprecated */ orientationAfter,
  /** @deprecated */ PositionSchema,
  /** @deprecated */ paintRefusal,
  /** @deprecated */ parseJson,
  /** @deprecated */ parseJsonFile,
  /** @deprecated */ piecesOf,
  /** @deprecated */ place,
  /** @deprecated */ placeAmong,
  /** @deprecated */ RECIPIENTS,
  /** @deprecated */ RulesSchema,
  /** @deprecated */ raiseRow,
  /** @deprecated */ randomBelow,
  /** @deprecated */ randomFraction,
  /** @deprecated */ readCommands,
  /** @deprecated */ SCORINGS,
  /** @deprecated */ SetupSchema,
  /** @deprecated */ SHAPES,
  /** @deprecated */ SPIN_RULES,
  /** @deprecated */ setCell,
  /** @deprecated */ shapeFits,
  /** @deprecated */ shapeOf,
  /** @deprecated */ shapesOf,
  /** @deprecated */ spinAfter,
  /** @deprecated */ streakAfter,
  /** @deprecated */ validate,
  /** @deprecated */ wholeNumber,
  /** @deprecated */ writeCommands,
  /** @deprecated */ writeJson,
} from './index.ts';

/** @deprecated Read `game.rules.garbageCap`. */
export const GARBAGE_CAP = RULE_DEFAULTS.garbageCap;

/** @deprecated Read `game.rules.garbageDelay`. */
export const GARBAGE_DELAY = RULE_DEFAULTS.garbageDelay;

const { from, step, solidRowsFrom, solidRowEvery } = RULE_DEFAULTS.suddenDeath;

/** @deprecated Read `game.rules.suddenDeath` and `game.rules.battleLockResets`. */
export const SUDDEN_DEATH = {
  from,
  step,
  solidRowsFrom,
  solidRowEvery,
  lockResets: RULE_DEFAULTS.battleLockResets,
};
