import { MODES, RULE_SETS } from '../../game/index.ts';
import { type RoomEntry, standardSettings } from '../../net/index.ts';
import { t as versus } from '../../play/match/text.ts';
import { identity, seatToken } from '../../shell/identity.ts';
import type { Route } from '../../shell/router.ts';
import { warn } from '../../ui/notices.tsx';
import { t as common } from '../../ui/text/common.ts';
import { HIDDEN_ROOM, hiddenCode, keepStreamerMode } from './streamer-mode.ts';

/** Longer than any code or key, so that a mangled link is an unknown room and not a malformed request. */
const LONGEST_KEY = 32;

/** The server of this page. */
export const OWN_SERVER = new URL('.', location.href).href;

/** The join code or the watch key of a route. */
export function keyOf({ argument }: Route): string {
  return argument.slice(0, LONGEST_KEY).replace(/\/$/, '');
}

/** What `#/room/new`, `#/room/quick` or `#/room/CODE` asks of the server. */
export function entryFor(route: Route): RoomEntry {
  const { options, query } = route;
  const key = keyOf(route);
  if (query.has('streamer')) keepStreamerMode(true);
  const player = identity();
  if (key === 'quick') return { type: 'quick', ...player };
  const code = key === HIDDEN_ROOM ? hiddenCode() : key.toUpperCase();
  if (key !== 'new') return { type: 'join', code, token: seatToken(code), ...player };

  const settings = {
    ...standardSettings(options.mode ?? 'versus', !query.has('private')),
    firstTo: options.first ?? 1,
  };
  const rules = options.rules ? RULE_SETS[options.rules] : settings.rules;
  if (rules.attack || !MODES[settings.mode].battle) settings.rules = rules;
  else warn(versus('noAttack', { rules: common(rules.name) }));
  return { type: 'create', settings, ...player };
}
