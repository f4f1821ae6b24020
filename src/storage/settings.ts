import * as v from 'valibot';
import themes from '../../assets/themes.json';
import {
  ATTACK_TABLE_NAMES,
  byPieceType,
  HandicapSchema,
  MATCH_MODES,
  MAX_FIRST_TO,
  MAX_GOAL,
  MAX_PLAYERS,
  MAX_START_LEVEL,
  MAX_TEAMS,
  type PieceType,
  RECIPIENTS,
  RULE_SET_NAMES,
  SCORINGS,
  SPIN_RULES,
  TARGETINGS,
  wholeNumber,
} from '../game/index.ts';
import {
  ACTIONS,
  type Bindings,
  DEFAULT_HANDLING,
  DEFAULT_PLACE,
  KEY_PRESETS,
  MAX_CONTROLS_PER_ACTION,
  ORIENTATIONS,
  PAD_PRESET,
  SPLIT_KEYS,
  TOUCH_BUTTONS,
} from '../input/index.ts';

// Every field has a default, so a new setting is one line here and needs no migration.

export const PALETTES = {
  vivid: { I: '#14d2f5', O: '#ffc61f', T: '#a845ff', S: '#35dc62', Z: '#ff3358', J: '#2f6bff', L: '#ff7d1a' },
  soft: { I: '#a55eea', O: '#fc5c65', T: '#26de81', S: '#45aaf2', Z: '#4b7bec', J: '#fed330', L: '#fd9644' },
} satisfies Record<string, Record<PieceType, string>>;

export const LANGUAGES = ['en', 'zh'] as const;
export const CAMERAS = ['dynamic', 'fixed'] as const;
export const QUALITIES = ['low', 'medium', 'high'] as const;
export const HUD_FIGURES = ['score', 'level', 'lines', 'pieces', 'pps', 'attack', 'apm', 'vs'] as const;
export type HudFigure = (typeof HUD_FIGURES)[number];
/** More figures than this would run into the captions. */
export const MAX_HUD_FIGURES = 5;
export const THEME_IDS = themes.map((theme) => theme.id);
export const TRACK_CHOICES = ['theme', ...themes.map((theme) => theme.music), 'off'];

/** The minimum and maximum of each number, for the schema and for the controls that set it. */
export const RANGES = {
  das: [0, 500],
  arr: [0, 200],
  dasCut: [0, 500],
  softDrop: [1, 100],
  touchSize: [60, 180],
  wellSize: [50, 100],
  goal: [1, MAX_GOAL],
  startLevel: [1, MAX_START_LEVEL],
  fallTime: [0, 5000],
  lockTime: [10, 5000],
  lockResets: [0, 100],
  previews: [1, 6],
  countdown: [0, 10_000],
  captionTime: [0, 5000],
  bots: [1, MAX_PLAYERS - 1],
  botLevel: [1, 10],
  botSpeed: [0.1, 8],
  firstTo: [1, MAX_FIRST_TO],
} satisfies Record<string, [number, number]>;

const ranged = (name: keyof typeof RANGES) => wholeNumber(...RANGES[name]);
const number = (name: keyof typeof RANGES, fallback: number) => v.optional(ranged(name), fallback);
const share = (fallback: number) => v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), fallback);
const flag = (fallback: boolean) => v.optional(v.boolean(), fallback);
/** Null leaves the value to the rule set. */
const override = <Schema extends v.GenericSchema>(schema: Schema) => v.optional(v.nullable(schema), null);

const KEY_CODE = v.regex(
  /^(?![A-Z]{4})[A-Z]\w{1,31}$/,
  'Expected the code of a key, such as KeyZ or ArrowLeft',
);
const PAD_CONTROL = v.regex(
  /^(button\d+|axis\d+[+-]|hat(Up|Down|Left|Right))$/,
  'Expected a pad control, such as button0 or axis1+',
);

function bindings(preset: Bindings, spelling: typeof KEY_CODE | typeof PAD_CONTROL) {
  const controls = v.pipe(v.array(v.pipe(v.string(), spelling)), v.maxLength(MAX_CONTROLS_PER_ACTION));
  return v.optional(v.object(v.entriesFromList(ACTIONS, controls)), preset);
}

const profile = (keys: Bindings) =>
  v.optional(
    v.object({
      keys: bindings(keys, KEY_CODE),
      pad: bindings(PAD_PRESET, PAD_CONTROL),
      handling: v.optional(
        v.object({
          das: number('das', DEFAULT_HANDLING.das),
          arr: number('arr', DEFAULT_HANDLING.arr),
          dasCut: number('dasCut', DEFAULT_HANDLING.dasCut),
          softDrop: v.optional(
            v.union([ranged('softDrop'), v.literal('instant')]),
            DEFAULT_HANDLING.softDrop,
          ),
          dasCancel: flag(DEFAULT_HANDLING.dasCancel),
          softDropFirst: flag(DEFAULT_HANDLING.softDropFirst),
          turnAtSpawn: flag(DEFAULT_HANDLING.turnAtSpawn),
          holdAtSpawn: flag(DEFAULT_HANDLING.holdAtSpawn),
          dropGuard: flag(DEFAULT_HANDLING.dropGuard),
        }),
        {},
      ),
      rumble: share(0.7),
    }),
    {},
  );

const offset = v.optional(v.pipe(v.number(), v.minValue(-1), v.maxValue(1)), 0);
const TouchPlace = v.optional(
  v.object({ x: offset, y: offset, size: number('touchSize', DEFAULT_PLACE.size) }),
  {},
);
const TouchPlaces = v.optional(v.object(v.entriesFromList(TOUCH_BUTTONS, TouchPlace)), {});

/** From the top down. Null is a place that is left empty. */
const figures = (fallback: HudFigure[]) =>
  v.optional(v.pipe(v.array(v.nullable(v.picklist(HUD_FIGURES))), v.maxLength(MAX_HUD_FIGURES)), fallback);

const Color = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i, 'Expected a colour such as #14d2f5'));

export const SettingsSchema = v.object({
  /** `left` and `right` are the two players at one screen. */
  controls: v.optional(
    v.object({
      solo: profile(KEY_PRESETS.standard),
      left: profile(SPLIT_KEYS.left),
      right: profile(SPLIT_KEYS.right),
    }),
    {},
  ),
  rules: v.optional(
    v.object({
      set: v.optional(v.picklist(RULE_SET_NAMES), 'modern'),
      sprintLines: number('goal', 40),
      digRows: number('goal', 18),
      startLevel: number('startLevel', 1),
      fallTime: override(ranged('fallTime')),
      lockTime: override(ranged('lockTime')),
      lockResets: override(v.union([ranged('lockResets'), v.literal('unlimited')])),
      previews: override(ranged('previews')),
      spins: override(v.picklist(SPIN_RULES)),
      scoring: override(v.picklist(SCORINGS)),
      attack: override(v.picklist(ATTACK_TABLE_NAMES)),
      sendTo: override(v.picklist(RECIPIENTS)),
      cancels: override(v.boolean()),
      countdown: number('countdown', 3000),
      captionTime: number('captionTime', 1500),
    }),
    {},
  ),
  look: v.optional(
    v.object({
      theme: v.optional(v.picklist(THEME_IDS), THEME_IDS[0]),
      colors: v.optional(v.object(byPieceType(() => Color)), PALETTES.vivid),
      wellSize: number('wellSize', 100),
      wellOpacity: share(0.95),
      grid: share(0.5),
      ghostOpacity: share(0.6),
      quality: v.optional(v.picklist(['auto', ...QUALITIES]), 'auto'),
      camera: v.optional(v.picklist(CAMERAS), 'dynamic'),
      material: v.optional(v.picklist(['world', ...THEME_IDS]), 'world'),
      shake: share(0.6),
      particles: share(1),
      flat: flag(false),
      patterns: flag(false),
      marathonWorlds: flag(false),
      randomTitle: flag(false),
    }),
    {},
  ),
  hud: v.optional(
    v.object({
      solo: figures(['score', 'level', 'lines', 'pieces']),
      versus: figures(['apm', 'pps', 'vs', 'attack', 'lines']),
    }),
    {},
  ),
  sound: v.optional(
    v.object({
      master: share(0.8),
      music: share(0.7),
      effects: share(0.9),
      track: v.optional(v.picklist(TRACK_CHOICES), 'theme'),
      plainEffects: flag(false),
    }),
    {},
  ),
  general: v.optional(
    v.object({
      language: v.optional(v.picklist(['auto', ...LANGUAGES]), 'auto'),
      touch: v.optional(v.picklist(['both', 'buttons', 'gestures']), 'both'),
      touchLayout: v.optional(v.object(v.entriesFromList(ORIENTATIONS, TouchPlaces)), {}),
      raceGhost: flag(false),
    }),
    {},
  ),
  /** The last choices on the Versus screen. */
  match: v.optional(
    v.object({
      mode: v.optional(v.picklist(MATCH_MODES), 'versus'),
      humans: v.optional(v.picklist([1, 2]), 1),
      bots: v.optional(wholeNumber(0, RANGES.bots[1]), 1),
      level: number('botLevel', 3),
      /** Pieces a second, or null for the level's own. */
      botSpeed: override(v.pipe(v.number(), v.minValue(RANGES.botSpeed[0]), v.maxValue(RANGES.botSpeed[1]))),
      firstTo: number('firstTo', 1),
      winByTwo: flag(false),
      targeting: v.optional(v.picklist(TARGETINGS), 'random'),
      /** How many teams there are. With fewer than two, every player is on their own. */
      teams: v.optional(wholeNumber(0, MAX_TEAMS), 0),
      /** The size of the first player's team, or null for an even share. */
      ownTeamSize: override(wholeNumber(1, RANGES.bots[1])),
      together: flag(true),
      /** Of the first player, the second, and the bots. */
      handicaps: v.optional(v.tuple([HandicapSchema, HandicapSchema, HandicapSchema]), [100, 100, 100]),
    }),
    {},
  ),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;
export type ProfileName = keyof Settings['controls'];

export function defaultSettings(): Settings {
  return v.parse(SettingsSchema, {});
}

/** Other games count handling in frames of this length. */
export const FRAME_MS = 1000 / 60;
