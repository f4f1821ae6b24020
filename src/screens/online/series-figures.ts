import type { ClientRound } from '../../net/index.ts';
import { figuresOfRound, type RoundFigures } from '../../play/match/round-figures.ts';
import { readTabItem, writeTabItem } from '../../shell/tab-storage.ts';
import { nameAmong } from './names.ts';

const KEY = 'stackglow.series-figures';
const MAX_ROUNDS = 100;

interface Kept {
  matchId: string;
  rounds: RoundFigures[];
}

/** The figures of the rounds of a room's series whose end this tab has seen. They last through a reload. */
export class SeriesFigures {
  private kept: Kept | null = JSON.parse(readTabItem(KEY) ?? 'null');

  get rounds(): RoundFigures[] {
    return this.kept?.rounds ?? [];
  }

  /** Takes in a round that has its result. The server repeats a result after a reconnection, and it counts once. */
  add({ header: { matchId, number, players }, wells, result }: ClientRound): void {
    if (!result) return;
    const earlier =
      this.kept?.matchId === matchId ? this.rounds.filter((round) => round.number < number) : [];
    const named = players.map((player) => ({ id: player.id, name: nameAmong(player, players) }));
    const games = wells.map(({ game }) => game);
    const rounds = [...earlier, figuresOfRound(number, named, games, result.places)].slice(-MAX_ROUNDS);
    this.kept = { matchId, rounds };
    writeTabItem(KEY, JSON.stringify(this.kept));
  }
}
