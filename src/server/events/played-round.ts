import { type RoundRecord, Tape, winnerOf } from '../../game/index.ts';
import type { PlayedRound } from '../../net/events/index.ts';
import type { Referee } from '../room/referee.ts';

/** A game keeps the size of its largest spike but not its time, so the well is played again up to it. */
function timeOfSpike({ setup, wells }: RoundRecord, side: number, rows: number): number {
  const tape = new Tape(setup, wells[side], side);
  for (let time = 0; tape.game.stats.bestSpike < rows && !tape.finished; time += 100) tape.playTo(time);
  return tape.game.stats.spikeAt;
}

/** What an event's log keeps of a round that has been decided. */
export function playedRoundOf({ round, places }: Referee, record: RoundRecord): Omit<PlayedRound, 'replay'> {
  const games = round.seats.map(({ game }) => game);
  const spikes = games.map(({ stats }) => stats.bestSpike);
  const rows = Math.max(...spikes);
  const side = spikes.indexOf(rows);
  return {
    winner: winnerOf(places ?? []),
    duration: Math.min(...games.map(({ time }) => time)),
    spike: rows > 0 ? { side, rows, at: timeOfSpike(record, side, rows) } : null,
  };
}
