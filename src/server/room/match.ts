import {
  isStandard,
  judgeRound,
  type RoundResult,
  seriesStandings,
  winnerOf,
  winsToBeat,
} from '../../game/index.ts';
import type { RoomSettings, Ruling } from '../../net/index.ts';
import type { MatchRecord } from '../database/matches.ts';
import { MatchReplay } from './match-replay.ts';
import type { RelayLog } from './relay-log.ts';
import type { Member } from './roster.ts';

/** Draws and latecomers could keep a series going for ever, so it ends undecided at this many rounds or seats. It takes as many rulings. */
const MAX_MATCH_SIZE = 500;

/** The score and the history of one series. What players see and what is stored both come from here. */
export class Match {
  /** Everyone who has finished a round, in the order of their first one, under the name that they had then. */
  readonly seats: { member: Member; name: string }[] = [];
  private readonly wins = new Map<Member, number>();
  private readonly rounds: { winner: number | null; rated: boolean }[] = [];
  private readonly rulings: Ruling[] = [];
  private readonly replay = new MatchReplay();
  private lastRound: { members: Member[]; places: number[] } = { members: [], places: [] };
  private date = 0;

  /** `founders` are the room's members at the time. */
  constructor(
    readonly id: string,
    readonly settings: Omit<RoomSettings, 'listed'>,
    private readonly founders: readonly Member[],
  ) {}

  get roundsPlayed(): number {
    return this.rounds.length;
  }

  /** Bots that play each other all week would fill the disk, so a match is stored only if a person has played in it. */
  get isWorthStoring(): boolean {
    return this.seats.some(({ member }) => member.level === null);
  }

  winsOf(member: Member): number {
    return this.wins.get(member) ?? 0;
  }

  /** A score means something only while two of those who made it are in the room. Newcomers do not inherit it. */
  canGoOnWith(members: readonly Member[]): boolean {
    const players = this.seats.length > 0 ? this.seats.map(({ member }) => member) : this.founders;
    const fits = Math.max(this.rounds.length, this.seats.length) < MAX_MATCH_SIZE;
    return fits && players.filter((player) => members.includes(player)).length >= 2;
  }

  /** A round is rated between two different people who both agreed to it, under standard rules, in a match of their own. */
  wouldRate(members: readonly Member[], agreed: ReadonlySet<Member>): boolean {
    return (
      members.length === 2 &&
      members.every((member) => member.player !== null && agreed.has(member)) &&
      members[0].player !== members[1].player &&
      this.seats.every(({ member }) => members.includes(member)) &&
      isStandard(this.settings.rules)
    );
  }

  /** Counts a round. `members`, `places` and the result go by the round's seats. */
  addRound(members: Member[], places: number[], rated: boolean, log: RelayLog, date: number): RoundResult {
    const seats = members.map((member) => this.takeSeat(member));
    const wins = members.map((member) => this.winsOf(member));
    const result = judgeRound({ ...this.settings, wins }, places);
    for (const [seat, member] of members.entries()) this.wins.set(member, result.wins[seat]);
    const winner = winnerOf(places);
    this.rounds.push({ winner: winner === null ? null : seats[winner], rated });
    this.replay.add(log, seats);
    this.lastRound = { members, places };
    this.date = date;
    return result;
  }

  /** Records a ruling, and returns whether it changed anything. Only a round can win a series, so it stops one short. */
  correct(member: Member, wins: number): boolean {
    const others = [...this.wins].filter(([other]) => other !== member).map(([, won]) => won);
    const [from, to] = [this.winsOf(member), Math.min(wins, winsToBeat(this.settings, others) - 1)];
    if (from === to || this.rulings.length >= MAX_MATCH_SIZE) return false;
    this.wins.set(member, to);
    const seat = this.seatOf(member);
    if (seat >= 0) this.rulings.push({ afterRound: this.rounds.length, seat, from, to });
    return true;
  }

  /** The replay file of the rounds so far, or null if no file can hold the last one. */
  writeReplay(): string | null {
    return this.replay.write(
      this.seats.map(({ name }) => name),
      this.date,
    );
  }

  /** What the database stores. It is null while there is no replay to go with it. */
  toRecord(): MatchRecord | null {
    const replay = this.writeReplay();
    if (replay === null) return null;
    const places = this.standings();
    const seats = this.seats.map(({ member, name }, seat) => {
      return { player: member.player, name, wins: this.winsOf(member), place: places[seat] };
    });
    const { id, date } = this;
    return {
      id,
      date,
      mode: this.settings.mode,
      seats,
      rounds: [...this.rounds],
      rulings: [...this.rulings],
      replay,
    };
  }

  /** Places by the match's seats. Those who were in the last round come first, so their places are the ones they saw. */
  private standings(): number[] {
    const { members, places } = this.lastRound;
    const gone = this.seats.map(({ member }) => member).filter((member) => !members.includes(member));
    const rank = (group: Member[], lastPlaces: number[]) =>
      seriesStandings(
        group.map((member) => this.winsOf(member)),
        lastPlaces,
      );
    const [ofStayers, ofLeavers] = [
      rank(members, places),
      rank(
        gone,
        gone.map(() => 1),
      ),
    ];
    return this.seats.map(
      ({ member }) => ofStayers[members.indexOf(member)] ?? members.length + ofLeavers[gone.indexOf(member)],
    );
  }

  private seatOf(member: Member): number {
    return this.seats.findIndex((seat) => seat.member === member);
  }

  private takeSeat(member: Member): number {
    if (this.seatOf(member) >= 0) return this.seatOf(member);
    const seat = this.seats.length;
    this.seats.push({ member, name: member.level ? `${member.name} ${member.number}` : member.name });
    // Wins from before a member's first round can only have come from a ruling.
    const wins = this.winsOf(member);
    if (wins > 0) this.rulings.push({ afterRound: this.rounds.length, seat, from: 0, to: wins });
    return seat;
  }
}
