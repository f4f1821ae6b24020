import { MODES } from '../rules/modes.ts';
import { completeRules } from '../rules/rules.ts';
import { boardOf, createWell } from '../rules/well.ts';
import { HANDICAP } from './handicap.ts';
import { withMatchStats } from './match-stats.ts';
import type { Game, Setup } from './state.ts';

/** A game as JSON text, without its setup, which whoever restores it already has. */
export type Snapshot = string;

/** Snapshots of engine version 1 lack these counts, and those of `MatchStats`. */
type LaterCounts = 'rowsSent' | 'inheritedPieces' | 'rescuesUsed' | 'handicap' | 'attackRemainder';
type Saved = Omit<Game, 'setup' | 'rules' | 'mode' | 'well' | LaterCounts> &
  Partial<Pick<Game, LaterCounts>> & { well: string[] };

export function saveSnapshot(game: Game): Snapshot {
  return JSON.stringify({
    ...game,
    setup: undefined,
    rules: undefined,
    mode: undefined,
    well: boardOf(game.well),
  });
}

/** This trusts its input: a snapshot comes from this engine, never from a player. */
export function restoreSnapshot(setup: Setup, snapshot: Snapshot): Game {
  const saved: Saved = JSON.parse(snapshot);
  const {
    rowsSent = 0,
    inheritedPieces = 0,
    rescuesUsed = 0,
    handicap = HANDICAP.none,
    attackRemainder = 0,
  } = saved;
  const rules = completeRules(setup.rules);
  return {
    setup,
    rules,
    mode: MODES[setup.mode],
    ...saved,
    well: createWell(saved.well),
    stats: withMatchStats(saved.stats),
    rowsSent,
    inheritedPieces,
    rescuesUsed,
    handicap,
    attackRemainder,
  };
}

export function cloneGame(game: Game): Game {
  return restoreSnapshot(game.setup, saveSnapshot(game));
}
