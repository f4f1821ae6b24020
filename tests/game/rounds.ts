import { Round, RULE_SETS, waitingRows } from '../../src/game/index.ts';

export const QUADS = ['G.........', ...Array(8).fill('GGGGGGGGG.')];

export function start(players, { rules = 'modern', ...setup } = {}) {
  const position = { board: QUADS, queue: 'IIII', hold: null };
  return new Round(
    { mode: 'versus', rules: RULE_SETS[rules], seed: 1, gravity: false, position, ...setup },
    players,
  );
}

export function press(seat, at, moves) {
  for (const type of moves.split(' ')) seat.apply({ type, at, repeat: false });
}

export const quad = (seat, at = 0) => press(seat, at, 'cw slideRight hard');
export const giveUp = (seat, at) => seat.apply({ type: 'forfeit', at });

export function deliver(round, at) {
  for (const seat of round.seats) while (seat.takeAttack(at));
  return round.seats.map((seat) => waitingRows(seat.game));
}
