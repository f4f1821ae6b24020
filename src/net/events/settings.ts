import * as v from 'valibot';
import { MAX_FIRST_TO, MODES, RULE_SETS, RulesSchema, wholeNumber } from '../../game/index.ts';
import { MAX_SPECTATOR_DELAY } from '../limits.ts';
import { textSchema } from '../requests.ts';
import { MAX_ENTRANTS, MAX_EVENT_NAME_LENGTH, MIN_ENTRANTS, NO_SHOW_SECONDS } from './limits.ts';

export const EVENT_FORMATS = ['single', 'double', 'round-robin'] as const;
export type EventFormat = (typeof EVENT_FORMATS)[number];

/** `manual` keeps the order of the list, which the desk can change. */
export const SEEDINGS = ['rating', 'qualifier', 'random', 'manual'] as const;
export type Seeding = (typeof SEEDINGS)[number];

export const EventSettingsSchema = v.object({
  name: textSchema(MAX_EVENT_NAME_LENGTH),
  format: v.picklist(EVENT_FORMATS),
  seeding: v.picklist(SEEDINGS),
  rules: v.pipe(
    RulesSchema,
    v.check(({ attack }) => attack !== null, 'An event needs rules with attack'),
  ),
  firstTo: wholeNumber(1, MAX_FIRST_TO),
  /** A round robin has no final. */
  finalFirstTo: wholeNumber(1, MAX_FIRST_TO),
  winByTwo: v.boolean(),
  /** The event starts by itself once so many are checked in. */
  startAt: v.nullable(wholeNumber(MIN_ENTRANTS, MAX_ENTRANTS)),
  /** Without it, a player can only take a name that the desk has listed. */
  openSignUp: v.boolean(),
  /** While it is on, signing up also checks a player in. */
  openCheckIn: v.boolean(),
  noShowSeconds: wholeNumber(NO_SHOW_SECONDS.min, NO_SHOW_SECONDS.max),
  /** How many matches may run side by side, for a venue with few machines. */
  matchesAtOnce: wholeNumber(1, MAX_ENTRANTS / 2),
  /** The spectator delay, in seconds. */
  delay: wholeNumber(0, MAX_SPECTATOR_DELAY),
  /** Whether the event is in the server's list. */
  listed: v.boolean(),
});
export type EventSettings = v.InferOutput<typeof EventSettingsSchema>;

/** The other settings decide the bracket and its results, so they are fixed at the start. */
export const RUNNING_SETTINGS: readonly (keyof EventSettings)[] = [
  'name',
  'noShowSeconds',
  'matchesAtOnce',
  'delay',
  'listed',
];

/** A final is one round longer than the other matches, unless the organiser says otherwise. */
export function eventSettings(chosen: Partial<EventSettings> = {}): EventSettings {
  const { firstTo = 2 } = chosen;
  return {
    name: 'Stackglow Open',
    format: 'single',
    seeding: 'rating',
    rules: RULE_SETS[MODES.versus.defaultRules],
    firstTo,
    finalFirstTo: Math.min(firstTo + 1, MAX_FIRST_TO),
    winByTwo: false,
    startAt: null,
    openSignUp: true,
    openCheckIn: true,
    noShowSeconds: 120,
    matchesAtOnce: MAX_ENTRANTS / 2,
    delay: 0,
    listed: true,
    ...chosen,
  };
}
