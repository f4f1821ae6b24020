import { MAX_PLAYERS, MODES, type Position } from '../../game/index.ts';
import type { Options } from '../../shell/options.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import { type ProfileName, recordOf, rulesFrom } from '../../storage/index.ts';
import { warn } from '../../ui/notices.tsx';
import { t as common } from '../../ui/text/common.ts';
import { storeGame } from '../replays/storing.ts';
import { setupFor } from '../setup.ts';
import { lineUpOf, seatsFor } from './line-up.ts';
import type { MatchPlan } from './match-session.ts';
import { t } from './text.ts';

export function profilesFor(humans: number): ProfileName[] {
  return humans === 2 ? ['left', 'right'] : ['solo'];
}

/** The match that a link's options describe. Without any, it is one round of Versus against one bot. */
export function planFor(shell: PlayEnv, options: Options, position?: Position): MatchPlan {
  const settings = shell.preferences.current.peek();
  const { players = 1, first = 1, level = settings.match.level, mode = 'versus' } = options;
  const { battle } = MODES[mode];
  const teams = (battle && options.teams) || [];
  // Teams with sizes say how many play, and a number of teams only how many must.
  const wanted = teams.length > 1 ? 0 : players + (options.bots ?? 0);
  const seats = Math.min(MAX_PLAYERS, Math.max(2, wanted, seatsFor(teams)));
  const bots = seats - players;
  const lineUp = battle ? lineUpOf(options, seats) : {};
  if (!battle && (options.teams || options.handicap)) warn(t('versusOnly'));
  let rules = rulesFrom(
    settings.rules,
    options.rules ?? (mode === 'duel' ? MODES.duel.defaultRules : undefined),
  );
  if (battle && !rules.attack) {
    warn(t('noAttack', { rules: common(rules.name) }));
    rules = rulesFrom(settings.rules, MODES[mode].defaultRules);
  }
  const humans = players === 2 ? [1, 2].map((number) => t('player', { number })) : [common('you')];
  const botNames = Array.from({ length: bots }, (_, n) =>
    bots === 1 ? t('onlyBot', { level }) : t('bot', { number: n + 1 }),
  );
  return {
    setup: () => ({ ...setupFor(mode, settings, options, position), rules, ...lineUp }),
    humans: profilesFor(players).map((name) => settings.controls[name]),
    botLevels: botNames.map(() => level),
    botSpeed: options.pps,
    names: [...humans, ...botNames],
    firstTo: first,
    winByTwo: options.winby === 2,
    teams: lineUp.teams,
    targeting: settings.match.targeting,
    countdown: settings.rules.countdown,
    store: ({ games, places, final, replay }) =>
      storeGame(shell, recordOf(games[0], replay.date, { place: final ? places?.[0] : undefined }), replay),
  };
}
