import { createReplay, type MatchMode, writeReplay } from '../../game/index.ts';
import type { ServerEnv } from '../env.ts';
import { sendMessage } from '../peer-group.ts';
import type { Referee } from './referee.ts';
import type { RelayLog } from './relay-log.ts';
import type { Member } from './roster.ts';

/** A longer series is stored in parts, each well within what a replay file holds. */
const MAX_MATCH = { rounds: 100, pieces: 50_000 };

interface Match {
  members: Member[];
  names: string[];
  relayLogs: RelayLog[];
  winners: (number | null)[];
  pieces: number;
}

const sameMembers = (a: Member[], b: Member[]) =>
  a.length === b.length && a.every((member, n) => member === b[n]);

/** Stores a room's matches. A match is a series' rounds for as long as the same players play them. */
export class Recorder {
  private match: Match | null = null;
  private storing = 0;

  constructor(private readonly env: ServerEnv) {}

  get busy(): boolean {
    return this.storing > 0;
  }

  add(referee: Referee, winner: number | null): void {
    const { members, names, round } = referee;
    if (!referee.fair) return;
    // Bots that play each other all week would fill the disk.
    if (members.every(({ level }) => level !== null)) return;
    if (this.match && !sameMembers(this.match.members, members)) this.flush();
    this.match ??= { members, names, relayLogs: [], winners: [], pieces: 0 };
    const { match } = this;
    match.relayLogs.push(referee.relayLog);
    match.winners.push(winner);
    for (const { game } of round.seats) match.pieces += game.pieces;
    if (match.winners.length >= MAX_MATCH.rounds || match.pieces >= MAX_MATCH.pieces) this.flush();
  }

  /** Ends the match. Its players hear whether it was stored. */
  flush(): void {
    const { match } = this;
    this.match = null;
    if (!match) return;
    this.storing++;
    this.store(match)
      .catch(() => {
        for (const { peer } of match.members) sendMessage(peer, { type: 'notice', notice: 'notStored' });
      })
      .finally(() => this.storing--);
  }

  private async store({ members, names, relayLogs, winners }: Match): Promise<void> {
    const rounds = relayLogs.map((relayLog) => relayLog.record());
    const date = this.env.date();
    const { id, ratings } = await this.env.results.addMatch({
      date,
      mode: rounds[0].setup.mode as MatchMode,
      seats: members.map(({ player }, seat) => ({ player, name: names[seat] })),
      winners,
      replay: writeReplay(createReplay(names, rounds, date)),
    });
    for (const [seat, { peer }] of members.entries())
      sendMessage(peer, { type: 'stored', id, rating: ratings.at(seat) ?? null });
  }
}
