import type { EndReason } from '../engine/events.ts';
import { goalOf, timeLimitOf } from '../engine/figures.ts';
import { hasHandicaps } from '../engine/handicap.ts';
import type { Game, Setup } from '../engine/state.ts';
import { placesOf, winnersOf } from '../match/standings.ts';
import { MODES, type ModeName } from '../rules/modes.ts';
import { isStandard } from '../rules/rule-sets.ts';
import type { RuleSetName } from '../rules/rules.ts';
import { GarbageAudit } from './garbage-audit.ts';
import type { Replay } from './replay.ts';
import { playRounds } from './verify.ts';

/** A way in which a replay is not a standard game of its mode and rule set. */
export type Deviation =
  | 'rules'
  | 'position'
  | 'course'
  | 'goal'
  | 'timeLimit'
  | 'level'
  | 'gravity'
  | 'players'
  | 'handicaps'
  | 'garbage'
  | 'imported';

export interface WellResult {
  lines: number;
  score: number;
  pieces: number;
  time: number;
  level: number;
  end: EndReason | null;
}

/** For a match, the figures at the top are the first player's in the last round. */
export interface Summary extends WellResult {
  mode: ModeName;
  rules: RuleSetName;
  /** Absent for a standard game, and in Practice, where nothing is standard. */
  custom?: Deviation[];
  /** By seat, in a match between teams. */
  teams?: number[];
  /** Only a match has the last three. */
  names?: string[];
  wins?: number[];
  rounds?: (WellResult & { place: number | null })[][];
}

function resultOf({ lines, score, pieces, time, level, end }: Game): WellResult {
  return { lines, score, pieces, time, level, end };
}

function deviationsOf(setup: Setup, wells: number, balancedGarbage: boolean): Deviation[] {
  const mode = MODES[setup.mode];
  if (setup.imported) return ['imported'];
  if (mode.sandbox) return [];
  const found: [Deviation, boolean][] = [
    ['rules', !isStandard(setup.rules)],
    ['position', setup.position !== undefined],
    // A setup brings its own course, so none is standard.
    ['course', setup.course !== undefined],
    ['goal', !setup.course && goalOf(setup) !== (mode.goal?.standard ?? null)],
    ['timeLimit', timeLimitOf(setup) !== mode.timeLimit],
    ['level', mode.levelsRise && (setup.level ?? 1) > 1],
    ['gravity', setup.gravity === false],
    ['players', (setup.players ?? 1) !== wells || (mode.kind === 'match') !== wells > 1],
    ['handicaps', hasHandicaps(setup.handicaps)],
    ['garbage', !balancedGarbage],
  ];
  return found.flatMap(([name, deviates]) => (deviates ? [name] : []));
}

/** A replay's result, from playing it. Throws a FormatError if it does not play as recorded. */
export function summarize(replay: Replay): Summary {
  const { names } = replay;
  const audit = new GarbageAudit();
  const custom = new Set<Deviation>();
  const wins = names.map(() => 0);
  const rounds: NonNullable<Summary['rounds']> = [];
  let summary: Summary | undefined;
  for (const games of playRounds(replay, audit)) {
    const [{ setup }] = games;
    for (const deviation of deviationsOf(setup, games.length, audit.closeRound(games))) custom.add(deviation);
    summary = { mode: setup.mode, rules: setup.rules.name, ...resultOf(games[0]) };
    const places = placesOf(games);
    for (const winner of winnersOf(places ?? [], setup.teams)) wins[winner]++;
    if (setup.teams) summary.teams = setup.teams;
    rounds.push(games.map((game, seat) => ({ place: places?.[seat] ?? null, ...resultOf(game) })));
  }
  if (!summary) throw new RangeError('A replay has at least one round');
  if (custom.size > 0) summary.custom = [...custom];
  return names.length === 1 ? summary : { ...summary, names, wins, rounds };
}
