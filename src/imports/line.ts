import {
  advance,
  apply,
  boardOf,
  createGame,
  type GameEvent,
  nextTimerAt,
  type Piece,
  type Position,
  positionOf,
  type Setup,
  type WellRecord,
} from '../game/index.ts';

/** A line of play: each piece with the board that it was placed on, and where that led. */
export interface Line {
  placements: { board: string[]; piece: Piece }[];
  end: Position;
}

const CHANGES_BOARD: GameEvent['type'][] = ['lock', 'rise', 'edit', 'wipe'];

/** Plays a recorded well one timer or command at a time, so that it sees the board before every lock. */
export function lineOf(setup: Setup, { log, time }: WellRecord): Line {
  const game = createGame(setup);
  game.judgesFinesse = false;
  const placements: Line['placements'] = [];
  let board = boardOf(game.well);
  const collect = (events: GameEvent[]) => {
    for (const event of events) if (event.type === 'lock') placements.push({ board, piece: event.piece });
    if (events.some(({ type }) => CHANGES_BOARD.includes(type))) board = boardOf(game.well);
  };
  const playTo = (until: number) => {
    while (!game.end && nextTimerAt(game) <= until) collect(advance(game, nextTimerAt(game)));
  };
  for (const command of log) {
    playTo(command.at);
    collect(apply(game, command));
  }
  playTo(time);
  return { placements, end: positionOf(game) };
}
