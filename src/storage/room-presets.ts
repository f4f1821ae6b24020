import * as v from 'valibot';
import { MATCH_MODES, MAX_FIRST_TO, RulesSchema, wholeNumber } from '../game/index.ts';
import { jsonFormat } from './json-format.ts';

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

export const ROOM_PRESETS = jsonFormat<RoomPreset[]>({
  name: 'stackglow-room-presets',
  version: 1,
  maxBytes: 200_000,
  schema: v.array(PresetSchema),
  field: 'presets',
  fresh: () => [],
});

/** The list with `preset` at its end, or in the place of its namesake. Null if the list has no room for it. */
export function withPreset(presets: readonly RoomPreset[], preset: RoomPreset): RoomPreset[] | null {
  const index = presets.findIndex(({ name }) => name === preset.name);
  if (index >= 0) return presets.with(index, preset);
  return presets.length < MAX_PRESETS ? [...presets, preset] : null;
}
