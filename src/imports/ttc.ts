import * as v from 'valibot';
import { FormatError, parseJsonFile, validate } from '../game/index.ts';
import { ACTIONS, type Bindings, type Handling, MAX_CONTROLS_PER_ACTION } from '../input/index.ts';
import { FRAME_MS, MAX_SETTINGS_BYTES, RANGES, type Settings } from '../storage/index.ts';
import { INSTANT_SOFT_DROP } from './tetrio/limits.ts';
import { KEY_CODES, TTC_ACTIONS, TTC_PRESETS } from './ttc-keys.ts';

// A `.ttc` file holds a TETR.IO player's settings. Older files lack fields, and numbers may be written as strings.

const Numeric = v.optional(
  v.pipe(
    v.union(
      [
        v.number(),
        v.pipe(v.string(), v.trim(), v.regex(/^\d*\.?\d+$/, 'Expected a number'), v.transform(Number)),
      ],
      'Expected a number',
    ),
    v.minValue(0),
  ),
);
const Flag = v.optional(v.boolean());
const AtSpawn = v.optional(v.picklist(['off', 'hold', 'tap']));
const Keys = v.optional(v.array(v.nullable(v.string())));
const section = <Entries extends v.ObjectEntries>(entries: Entries) => v.optional(v.object(entries));

const TtcSchema = v.object({
  controls: section({
    style: v.optional(v.picklist(['custom', ...TTC_PRESETS.keys()])),
    custom: section(v.entriesFromList(Object.keys(TTC_ACTIONS), Keys)),
  }),
  handling: section({
    das: Numeric,
    arr: Numeric,
    dcd: Numeric,
    sdf: Numeric,
    safelock: Flag,
    cancel: Flag,
    may20g: Flag,
    irs: AtSpawn,
    ihs: AtSpawn,
  }),
  volume: section({ music: Numeric, sfx: Numeric }),
  video: section({ particles: Numeric, shakiness: Numeric, shadowopacity: Numeric }),
});
type Ttc = v.InferOutput<typeof TtcSchema>;

export interface TtcImport {
  settings: Settings;
  /** The fields and keys of the file that have no counterpart here, such as `video.zoom`. */
  skipped: string[];
  /** The fields whose values lay outside our range, and were set to its nearest end. */
  clamped: string[];
}

const Fields = v.record(v.string(), v.unknown());

/** The paths of the fields of `given` that `read` lacks. */
function unreadPaths(given: unknown, read: unknown): string[] {
  if (Array.isArray(given) || !v.is(Fields, given) || !v.is(Fields, read)) return [];
  return Object.keys(given).flatMap((key) =>
    Object.hasOwn(read, key) ? unreadPaths(given[key], read[key]).map((path) => `${key}.${path}`) : [key],
  );
}

/** An action that the file does not name keeps those of its keys that the file has no use for. */
function keysFrom({ controls }: Ttc, present: Bindings, skipped: string[]): Bindings {
  const lists: Record<string, (string | null)[] | undefined> =
    TTC_PRESETS.get(controls?.style ?? 'custom') ?? controls?.custom ?? {};
  const taken = new Set<string>();
  const named: Partial<Bindings> = {};
  for (const [name, action] of Object.entries(TTC_ACTIONS)) {
    if (!lists[name]) continue;
    const bound: string[] = [];
    for (const key of lists[name].map((each) => each?.trim().toUpperCase() ?? '').filter(Boolean)) {
      const codes = KEY_CODES.get(key) ?? [];
      const free = codes.filter((code) => !taken.has(code)).slice(0, MAX_CONTROLS_PER_ACTION - bound.length);
      if (free.length === 0 && !codes.some((code) => bound.includes(code)))
        skipped.push(`controls.custom.${name}: ${key}`);
      for (const code of free) taken.add(code);
      bound.push(...free);
    }
    named[action] = bound;
  }
  const keys = { ...present };
  for (const action of ACTIONS)
    keys[action] = named[action] ?? present[action].filter((key) => !taken.has(key));
  return keys;
}

/** Lays a `.ttc` file over the player's settings. Throws a FormatError that names the cause. */
export function importTtc(bytes: Uint8Array, present: Settings): TtcImport {
  const data = parseJsonFile(bytes, MAX_SETTINGS_BYTES);
  const file = validate(TtcSchema, data);
  if (!file.controls && !file.handling && !file.volume)
    throw new FormatError(
      'wrongKind',
      'The file has no controls, handling or volume, so it is not a .ttc file',
    );
  const skipped = unreadPaths(data, file);
  const clamped: string[] = [];
  const within = (path: string, value: number, [min, max]: readonly [number, number]) => {
    if (value < min || value > max) clamped.push(path);
    return Math.min(max, Math.max(min, value));
  };
  const share = (path: string, value: number | undefined, kept: number) =>
    value === undefined ? kept : within(path, value, [0, 1]);

  const { controls, sound, look } = present;
  const { handling = {}, volume = {}, video = {} } = file;
  const ours = controls.solo.handling;
  const time = (name: 'das' | 'arr' | 'dasCut', field: 'das' | 'arr' | 'dcd') => {
    const frames = handling[field];
    return frames === undefined
      ? ours[name]
      : within(`handling.${field}`, Math.round(frames * FRAME_MS), RANGES[name]);
  };
  const softDrop = (factor: number): Handling['softDrop'] =>
    factor >= INSTANT_SOFT_DROP ? 'instant' : within('handling.sdf', Math.round(factor), RANGES.softDrop);
  const solo = {
    ...controls.solo,
    keys: keysFrom(file, controls.solo.keys, skipped),
    handling: {
      ...ours,
      das: time('das', 'das'),
      arr: time('arr', 'arr'),
      dasCut: time('dasCut', 'dcd'),
      softDrop: handling.sdf === undefined ? ours.softDrop : softDrop(handling.sdf),
      dasCancel: handling.cancel ?? ours.dasCancel,
      softDropFirst: handling.may20g ?? ours.softDropFirst,
      dropGuard: handling.safelock ?? ours.dropGuard,
      // `tap` buffers presses made between two pieces, and here there is no such gap.
      turnAtSpawn: handling.irs ? handling.irs === 'hold' : ours.turnAtSpawn,
      holdAtSpawn: handling.ihs ? handling.ihs === 'hold' : ours.holdAtSpawn,
    },
  };
  const settings = {
    ...present,
    controls: { ...controls, solo },
    sound: {
      ...sound,
      music: share('volume.music', volume.music, sound.music),
      effects: share('volume.sfx', volume.sfx, sound.effects),
    },
    look: {
      ...look,
      particles: share('video.particles', video.particles, look.particles),
      shake: share('video.shakiness', video.shakiness, look.shake),
      ghostOpacity: share('video.shadowopacity', video.shadowopacity, look.ghostOpacity),
    },
  };
  return { settings, skipped, clamped };
}
