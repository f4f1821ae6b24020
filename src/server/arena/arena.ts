import { Round, RULE_SETS, type RuleSetName, type Seat, winnerOf } from '../../game/index.ts';
import type { PlayerSpec } from '../flags.ts';
import { BotFault } from '../tbp/bot-program.ts';
import { winInterval } from './interval.ts';
import { type ArenaPlayer, playerOf } from './players.ts';

export interface ArenaOptions {
  rounds: number;
  rules: RuleSetName;
  think: number;
  seed: number;
}

/** Both players place a piece this often in game time, so that only their skill differs. */
const PIECE_MS = 500;

type ForfeitListener = (seat: number, reason: string) => void;

async function takeTurn(player: ArenaPlayer, seat: Seat, onForfeit: ForfeitListener): Promise<void> {
  if (seat.game.end) return;
  try {
    await player.placePiece(seat);
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    seat.apply({ type: 'forfeit', at: seat.game.time });
    onForfeit(seat.index, error.message);
    await player.quit();
  }
}

/** Plays a round to its end, and returns the winner's seat, or null for a draw. */
async function playRound(round: Round, players: ArenaPlayer[], onForfeit: ForfeitListener) {
  for (let time = 0; ; time += PIECE_MS) {
    for (const seat of round.seats) seat.advance(time);
    const places = round.places();
    if (places) return winnerOf(places);
    await Promise.all(round.seats.map((seat) => takeTurn(players[seat.index], seat, onForfeit)));
    for (const seat of round.seats) while (seat.takeAttack(time));
  }
}

/** Plays two bots against each other, and prints the result. */
export async function arena(
  specs: PlayerSpec[],
  { rounds, rules, think, seed }: ArenaOptions,
): Promise<void> {
  // Only an exit ends the outside bots, which a signal to this process does not reach.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  const names = specs.map(({ text }) => text);
  const players = specs.map((spec) => playerOf(spec, think));
  const wins = [0, 0];
  const forfeits: { round: number; player: number; reason: string }[] = [];
  for (let number = 1; number <= rounds; number++) {
    const setup = {
      mode: 'versus',
      rules: RULE_SETS[rules],
      seed: (seed + number) >>> 0,
      gravity: false,
    } as const;
    const winner = await playRound(new Round(setup, 2), players, (player, reason) => {
      forfeits.push({ round: number, player, reason });
      console.error(`${names[player]} forfeits round ${number}: it ${reason}`);
    });
    if (winner !== null) wins[winner]++;
    if (process.stderr.isTTY) console.error(`After round ${number} of ${rounds}: ${wins.join('–')}`);
  }
  await Promise.all(players.map((player) => player.quit()));
  const decided = wins[0] + wins[1];
  const result = { players: names, rules, rounds, wins, draws: rounds - decided };
  console.log(JSON.stringify({ ...result, interval: winInterval(wins[0], decided), forfeits }));
}
