import { signal } from '@preact/signals';
import { MODES, RULE_SETS } from '../../game/index.ts';
import { type RoomEntry, standardSettings } from '../../net/index.ts';
import { t as versus } from '../../play/match/text.ts';
import { identity, seatToken } from '../../shell/identity.ts';
import type { Route } from '../../shell/router.ts';
import { warn } from '../../ui/notices.tsx';
import { t as common } from '../../ui/text/common.ts';
import { keyOf, MAX_KEY_LENGTH } from './route-key.ts';
import { HIDDEN_ROOM, hiddenCode, keepStreamerMode } from './streamer-mode.ts';

/** What is in the online menu's box for a code. It stays until a room is entered, so that a typo can be mended. */
export const codeDraft = signal('');

/** What `#/room/new`, `#/room/quick` or `#/room/CODE` asks of the server. */
export function entryFor(route: Route): RoomEntry {
  const { options, query } = route;
  const key = keyOf(route);
  if (query.has('streamer')) keepStreamerMode(true);
  const player = identity();
  if (key === 'quick') return { type: 'quick', ...player };
  const code = key === HIDDEN_ROOM ? hiddenCode().slice(0, MAX_KEY_LENGTH) : key.toUpperCase();
  if (key !== 'new') return { type: 'join', code, token: seatToken(code), ...player };

  // A public room's code is in the server's list, which would undo streamer mode.
  const listed = !query.has('private') && !query.has('streamer');
  const { teams = [] } = options;
  const settings = {
    ...standardSettings(options.mode ?? 'versus', listed),
    firstTo: options.first ?? 1,
    winByTwo: options.winby === 2,
    teams: teams.length === 1 ? teams[0] : teams.length,
  };
  const rules = options.rules ? RULE_SETS[options.rules] : settings.rules;
  if (rules.attack || !MODES[settings.mode].battle) settings.rules = rules;
  else warn(versus('noAttack', { rules: common(rules.name) }));
  return { type: 'create', settings, ...player };
}
