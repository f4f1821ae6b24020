import {
  type Command,
  createReplay,
  FormatError,
  MAX_PLAYERS,
  type Replay,
  type RoundRecord,
  RULE_SETS,
  type Rules,
  Run,
  recordRound,
  type Setup,
  timeLimitOf,
} from '../../game/index.ts';
import { readSourceReplay, type SourceWell } from './file.ts';
import { millisecondsOf, type Options } from './options.ts';
import { firstPieces, Simulation } from './simulation.ts';
import { lastTrustedLock } from './trust.ts';

/** The rules that Take over plays on with: `league`, with those of the file's options that it has too. */
function rulesOf({
  nextcount,
  spinbonuses,
  b2bcharging,
  b2bcharge_at,
  openerphase,
  allclear_b2b,
}: Options): Rules {
  return {
    ...RULE_SETS.league,
    previews: Math.min(6, Math.max(1, nextcount)),
    spins: spinbonuses === 'none' ? 'none' : spinbonuses === 'T-spins' ? 'fullAndMini' : 'allMini',
    surgeFrom: b2bcharging ? b2bcharge_at + 1 : null,
    openerPieces: openerphase,
    perfectExtendsStreak: allclear_b2b > 0,
  };
}

function modeOf(options: Options, players: number): Pick<Setup, 'mode' | 'goal' | 'timeLimit' | 'players'> {
  const { objective_type: type, objective_count: goal, objective_time: timeLimit } = options;
  if (players > 1) return { mode: 'versus', players };
  if (type === 'lines' && goal > 0) return { mode: 'sprint', goal };
  return type === 'timed' && timeLimit > 0 ? { mode: 'blitz', timeLimit } : { mode: 'marathon' };
}

function setupOf(round: readonly SourceWell[], players: number): Setup {
  const [{ options }] = round;
  if (round.some((well) => well.options.seed !== options.seed || well.options.no_szo !== options.no_szo))
    throw new FormatError(
      'unsupported',
      'A TETR.IO round whose players get different pieces is not supported',
    );
  return {
    ...modeOf(options, players),
    rules: rulesOf(options),
    seed: options.seed >>> 0,
    position: { board: [], queue: firstPieces(options), hold: null },
    // The log has every fall and every lock.
    gravity: false,
    imported: { from: 'TETR.IO', trustedUntil: [] },
  };
}

function play(setup: Setup, log: readonly Command[]): Run {
  const run = new Run(setup);
  run.game.judgesFinesse = false;
  // The other game still counts a lock in its last frame, at which our clock would have stopped.
  const latest = (timeLimitOf(setup) ?? Number.POSITIVE_INFINITY) - 1;
  for (const command of log) {
    run.apply(command.at > latest ? { ...command, at: latest } : command);
    run.events.length = 0;
  }
  return run;
}

const LOSSES = new Map<string, 'blockOut' | 'topOut'>([
  ['topout', 'blockOut'],
  ['garbagesmash', 'topOut'],
]);

/** `seated` has the round's wells by seat, with a gap for a player who sat it out. */
function convertRound(seated: readonly (SourceWell | undefined)[]): RoundRecord {
  const round = seated.filter((well) => well !== undefined);
  const setup = setupOf(round, seated.length);
  const seatsByGameId = new Map(round.map((well) => [well.options.gameid, seated.indexOf(well)]));
  const roundEnd = millisecondsOf(Math.max(...round.map(({ frames }) => frames)));
  const trustedUntil: (number | null)[] = seated.map(() => null);

  const runs = seated.map((well, seat) => {
    if (!well) return play(setup, [{ type: 'forfeit', at: 0 }]);
    const { log, locks } = new Simulation(well, seatsByGameId).run();
    let run = play(setup, log);
    if (run.game.pieces !== well.pieces || run.game.lines !== well.lines) {
      run = play(setup, log.slice(0, lastTrustedLock(locks, well, round)?.logLength ?? 0));
      trustedUntil[seat] = run.game.time;
    }
    // The file says who lost, also of a well that was cut short. A winner has to outlast the others.
    const at = Math.max(run.game.time, well.loss === null ? roundEnd : millisecondsOf(well.frames));
    if (well.loss === null) run.advance(at);
    else run.apply({ type: 'lose', at, reason: LOSSES.get(well.loss) ?? 'forfeit' });
    return run;
  });
  const { wells } = recordRound(runs);
  return { setup: { ...setup, imported: { from: 'TETR.IO', trustedUntil } }, wells };
}

/** Turns a `.ttrm` or `.ttr` file into one of our replays. Throws a FormatError that names the cause. */
export function importTetrioReplay(bytes: Uint8Array): Replay {
  const { date, rounds } = readSourceReplay(bytes);
  // The file's order of wells changes from round to round, and our seats do not.
  const namesById = new Map(rounds.flat().map(({ id, name }) => [id, name]));
  if (namesById.size > MAX_PLAYERS)
    throw new FormatError('tooLarge', `The match has more players than the limit of ${MAX_PLAYERS}`);
  if (rounds.some((round) => new Set(round.map(({ id }) => id)).size < round.length))
    throw new FormatError('invalid', 'A player has two wells in one round');
  const ids = [...namesById.keys()];
  const converted = rounds.map((round) =>
    convertRound(ids.map((id) => round.find((well) => well.id === id))),
  );
  return createReplay([...namesById.values()], converted, date);
}
