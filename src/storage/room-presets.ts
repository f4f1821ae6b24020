import * as v from 'valibot';
import {
  checkHeader,
  MATCH_MODES,
  MAX_FIRST_TO,
  parseJsonFile,
  RulesSchema,
  validate,
  wholeNumber,
  writeJson,
} from '../game/index.ts';
import type { Format } from './local-item.ts';

const FORMAT = 'stackglow-room-presets';
const VERSION = 1;
const MAX_BYTES = 200_000;
export const MAX_PRESETS = 20;

const PresetSchema = v.object({
  name: v.pipe(v.string(), v.nonEmpty()),
  mode: v.picklist(MATCH_MODES),
  rules: RulesSchema,
  firstTo: wholeNumber(1, MAX_FIRST_TO),
  winByTwo: v.boolean(),
});

/** How a room plays, under a name that its host chose. */
export type RoomPreset = v.InferOutput<typeof PresetSchema>;

export const ROOM_PRESETS: Format<RoomPreset[]> = {
  fresh: () => [],
  read(bytes) {
    const data = parseJsonFile(bytes, MAX_BYTES);
    checkHeader(data, FORMAT, VERSION);
    return validate(v.object({ presets: v.array(PresetSchema) }), data).presets;
  },
  write: (presets) => writeJson({ format: FORMAT, version: VERSION, presets }),
};

/** The list with `preset` at its end, or in the place of its namesake. Null if the list has no room for it. */
export function withPreset(presets: readonly RoomPreset[], preset: RoomPreset): RoomPreset[] | null {
  const index = presets.findIndex(({ name }) => name === preset.name);
  if (index >= 0) return presets.with(index, preset);
  return presets.length < MAX_PRESETS ? [...presets, preset] : null;
}
