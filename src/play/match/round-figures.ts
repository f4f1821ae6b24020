import { CURVE_STEP_MS, type Game, MAX_CURVE_STEPS, piecesPlayed } from '../../game/index.ts';

/** What one player did in a round, or in all the rounds of a match. */
export interface Counts {
  time: number;
  pieces: number;
  lines: number;
  score: number;
  sent: number;
  stats: Pick<Game['stats'], 'attack' | 'received' | 'cancelled' | 'dug' | 'bestSpike'>;
}

export interface PlayerFigures {
  /** The same in every round of a match, although a room's seats may change. */
  id: number;
  name: string;
  team?: number;
  place: number;
  counts: Counts;
  /** As in `MatchStats`. */
  curve: number[];
}

/** What is kept of a finished round for the match's results. It is plain data. */
export interface RoundFigures {
  number: number;
  /** By seat. */
  players: PlayerFigures[];
}

type Player = Pick<PlayerFigures, 'id' | 'name'>;

/** The lists go by seat. */
export function figuresOfRound(
  number: number,
  players: readonly Player[],
  games: readonly Game[],
  places: readonly number[],
): RoundFigures {
  const figuresOf = ({ id, name }: Player, seat: number): PlayerFigures => {
    const game = games[seat];
    const { time, lines, score, rowsSent } = game;
    const { attack, received, cancelled, dug, bestSpike, curve } = game.stats;
    const stats = { attack, received, cancelled, dug, bestSpike };
    const counts = { time, pieces: piecesPlayed(game), lines, score, sent: rowsSent, stats };
    return { id, name, team: game.setup.teams?.[seat], place: places[seat], counts, curve: [...curve] };
  };
  return { number, players: players.map(figuresOf) };
}

export function playerIn(round: RoundFigures, id: number): PlayerFigures | undefined {
  return round.players.find((player) => player.id === id);
}

/** A player's counts over the rounds that they played. A rate that is made from these weighs each round by its length. */
export function totalOf(rounds: readonly RoundFigures[], id: number): Counts {
  const played = rounds.flatMap((round) => playerIn(round, id)?.counts ?? []);
  const sum = (read: (counts: Counts) => number) => played.reduce((sum, counts) => sum + read(counts), 0);
  return {
    time: sum(({ time }) => time),
    pieces: sum(({ pieces }) => pieces),
    lines: sum(({ lines }) => lines),
    score: sum(({ score }) => score),
    sent: sum(({ sent }) => sent),
    stats: {
      attack: sum(({ stats }) => stats.attack),
      received: sum(({ stats }) => stats.received),
      cancelled: sum(({ stats }) => stats.cancelled),
      dug: sum(({ stats }) => stats.dug),
      bestSpike: Math.max(0, ...played.map(({ stats }) => stats.bestSpike)),
    },
  };
}

/** The players' curves from "go" on one axis of milliseconds. A curve is null after its player went out. */
export function curvesOf(players: readonly PlayerFigures[]): {
  times: number[];
  curves: (number | null)[][];
} {
  const stepsOf = ({ counts, curve }: PlayerFigures) =>
    Math.min(MAX_CURVE_STEPS, Math.max(1, curve.length, Math.ceil(counts.time / CURVE_STEP_MS)));
  const times = Array.from({ length: Math.max(...players.map(stepsOf)) + 1 }, (_, n) => n * CURVE_STEP_MS);
  const curves = players.map((player) =>
    times.map((_, n) => {
      if (n > stepsOf(player)) return null;
      return player.curve[Math.min(n, player.curve.length) - 1] ?? 0;
    }),
  );
  return { times, curves };
}
