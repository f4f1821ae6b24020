import { hash } from 'node:crypto';
import {
  championOf,
  isStandard,
  type RoundResult,
  seriesStandings,
  type Teams,
  winnerOf,
  winsToBeat,
} from '../../game/index.ts';
import type { RoomSettings, Ruling } from '../../net/index.ts';
import type { MatchRecord, RoundOfMatch } from '../database/matches.ts';
import { MatchReplay } from './match-replay.ts';
import type { RelayLog } from './relay-log.ts';
import { countSides, isRoomBot, type Member } from './roster.ts';

/** Draws and latecomers could keep a series going for ever, so it ends undecided at this many rounds or seats. It takes as many rulings. */
const MAX_MATCH_SIZE = 500;

type MatchSettings = Omit<RoomSettings, 'listed'>;

export function matchSettingsOf({ mode, rules, firstTo, winByTwo, teams }: RoomSettings): MatchSettings {
  return { mode, rules, firstTo, winByTwo, teams };
}

/** A forfeit that a host has `awarded` moves no rating, or a host could award themselves rated wins. */
export type ForfeitKind = 'awarded' | 'conceded';

/** What has a score: a team's number, or without teams a member. */
type Side = number | Member;

/** A player of the match, with the name and the team that they had in their first round. */
interface MatchSeat {
  member: Member;
  name: string;
  team: number | null;
  forfeited: boolean;
}

function botRatingOf(member: Member): number | undefined {
  return isRoomBot(member) ? member.rating?.rating : undefined;
}

/** The score and the history of one series. What players see and what is stored both come from here. */
export class Match {
  /** Everyone who has finished a round, in the order of their first one. */
  readonly seats: MatchSeat[] = [];
  private readonly wins = new Map<Side, number>();
  private readonly rounds: RoundOfMatch[] = [];
  private readonly rulings: Ruling[] = [];
  /** The forfeits that no round has counted yet. */
  private readonly newForfeits = new Map<Member, ForfeitKind>();
  private readonly replay = new MatchReplay();
  private lastRound: { members: Member[]; places: number[] } = { members: [], places: [] };
  private date = 0;

  /** `founders` are the room's players at the time. */
  constructor(
    readonly id: string,
    readonly settings: MatchSettings,
    private readonly founders: readonly Member[],
  ) {}

  /** What spectators are told. With the real id they could fetch the replay ahead of the spectator delay. */
  get publicId(): string {
    return hash('sha256', this.id).slice(0, this.id.length);
  }

  get roundsPlayed(): number {
    return this.rounds.length;
  }

  /** Bots that play each other all week would fill the disk, so a match is stored only if a person has played in it. */
  get isWorthStoring(): boolean {
    return this.seats.some(({ member }) => member.level === null);
  }

  winsOf(member: Member): number {
    return this.wins.get(this.sideOf(member)) ?? 0;
  }

  /** `winsOf` as the score stands now. */
  copyScore(): (member: Member) => number {
    const wins = new Map(this.wins);
    return (member) => wins.get(this.sideOf(member)) ?? 0;
  }

  /** A score means something only while two of the sides that made it still play. Newcomers do not inherit it. */
  canGoOnWith(players: readonly Member[]): boolean {
    const makers = this.seats.length > 0 ? this.seats.map(({ member }) => member) : this.founders;
    const fits = Math.max(this.rounds.length, this.seats.length) < MAX_MATCH_SIZE;
    return fits && countSides(makers.filter((maker) => players.includes(maker))) >= 2;
  }

  /** A round is rated between two different players with ratings who both agreed to it, under standard rules, in a match of their own. */
  wouldRate(members: readonly Member[], agreed: ReadonlySet<Member>): boolean {
    return (
      members.length === 2 &&
      members.every((member) => (member.player !== null || botRatingOf(member)) && agreed.has(member)) &&
      members[0].player !== members[1].player &&
      this.seats.every(({ member }) => members.includes(member)) &&
      isStandard(this.settings.rules) &&
      !this.hasAwardedForfeit
    );
  }

  hasForfeited(member: Member): boolean {
    return this.newForfeits.has(member) || this.seats[this.seatOf(member)]?.forfeited === true;
  }

  /** Notes that one of `players` has lost the series. Returns false if that would leave nobody to win it. */
  forfeit(member: Member, players: readonly Member[], kind: ForfeitKind): boolean {
    const contenders = players.filter((player) => !this.hasForfeited(player));
    if (!contenders.includes(member) || countSides(contenders) < 2) return false;
    this.newForfeits.set(member, kind);
    return true;
  }

  takeBackNewForfeits(): void {
    this.newForfeits.clear();
  }

  /** Counts a round. `members`, `places` and the result go by the round's seats. */
  addRound(members: Member[], places: number[], rated: boolean, log: RelayLog, date: number): RoundResult {
    const seats = members.map((member) => this.takeSeat(member));
    const winner = winnerOf(places, this.teamsOf(members));
    const isGivenUp = winner !== null && this.newForfeits.size > 0 && !this.newForfeits.has(members[winner]);
    const rest = isGivenUp && rated && { countsAs: this.settings.firstTo - this.winsOf(members[winner]) };
    if (winner !== null) this.wins.set(this.sideOf(members[winner]), this.winsOf(members[winner]) + 1);
    this.rounds.push({
      winner: winner === null ? null : seats[winner],
      rated: rated && !this.hasAwardedForfeit,
      ...rest,
    });
    for (const seat of this.seats) seat.forfeited = this.hasForfeited(seat.member);
    this.newForfeits.clear();
    this.replay.add(log, seats);
    this.lastRound = { members, places };
    this.date = date;
    return this.judge(members, places);
  }

  /** Records a ruling, and returns whether it changed anything. Only a round can win a series, so it stops one short. */
  correct(member: Member, wins: number): boolean {
    const side = this.sideOf(member);
    const others = [...this.wins].filter(([other]) => other !== side).map(([, won]) => won);
    const [from, to] = [this.winsOf(member), Math.min(wins, winsToBeat(this.settings, others) - 1)];
    if (from === to || this.rulings.length >= MAX_MATCH_SIZE) return false;
    this.wins.set(side, to);
    for (const [seat, { member }] of this.seats.entries()) {
      if (this.sideOf(member) === side) this.rulings.push({ afterRound: this.rounds.length, seat, from, to });
    }
    return true;
  }

  /** The replay file of the rounds so far, or null if no file can hold the last one. */
  writeReplay(): string | null {
    return this.replay.write(this.seats, this.date);
  }

  /** What the database stores. It is null while there is no replay to go with it. */
  toRecord(): MatchRecord | null {
    const replay = this.writeReplay();
    if (replay === null) return null;
    const places = this.standings();
    const seats = this.seats.map(({ member, name, team, forfeited }) => {
      const place = places.get(this.sideOf(member)) ?? 1;
      return {
        player: member.player,
        name,
        wins: this.winsOf(member),
        place,
        team,
        forfeited,
        botRating: botRatingOf(member),
      };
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

  private get hasAwardedForfeit(): boolean {
    return [...this.newForfeits.values()].includes('awarded');
  }

  /** Where the series stands among these members. A side whose members have all forfeited comes last, whatever its score. */
  private judge(members: Member[], places: number[]): RoundResult {
    const teams = this.teamsOf(members);
    const contenders = members.filter((member) => !this.seats[this.seatOf(member)].forfeited);
    const sides = new Set(contenders.map((member) => this.sideOf(member)));
    const wins = members.map((member) => this.winsOf(member));
    const counted = members.map((member, seat) => (sides.has(this.sideOf(member)) ? wins[seat] : -1));
    const standings = seriesStandings(counted, places, teams);
    const champion =
      sides.size === 1 ? standings.indexOf(1) : championOf({ ...this.settings, teams, wins: counted });
    const continues = champion === null && this.settings.firstTo > 1 && sides.size > 1;
    return { places: [...places], wins, standings, champion, continues };
  }

  /** Each side's place. Those that were in the last round come first, so their places are the ones they saw. */
  private standings(): Map<Side, number> {
    const standings = new Map<Side, number>();
    const rank = (members: Member[], lastPlaces: number[]) => {
      const ahead = standings.size;
      for (const [seat, place] of this.judge(members, lastPlaces).standings.entries())
        standings.set(this.sideOf(members[seat]), ahead + place);
    };
    rank(this.lastRound.members, this.lastRound.places);
    const gone = this.seats
      .map(({ member }) => member)
      .filter((member) => !standings.has(this.sideOf(member)));
    rank(
      gone,
      gone.map(() => 1),
    );
    return standings;
  }

  /** A member may change teams once the match is over, and perhaps not stored yet. */
  private sideOf(member: Member): Side {
    if (this.settings.teams === 0) return member;
    return (this.seats[this.seatOf(member)] ?? member).team ?? member;
  }

  private teamsOf(members: readonly Member[]): Teams {
    return this.settings.teams > 0
      ? members.map((member) => this.seats[this.seatOf(member)].team ?? 0)
      : undefined;
  }

  private seatOf(member: Member): number {
    return this.seats.findIndex((seat) => seat.member === member);
  }

  private takeSeat(member: Member): number {
    if (this.seatOf(member) >= 0) return this.seatOf(member);
    const seat = this.seats.length;
    const name = member.level && !member.rating ? `${member.name} ${member.number}` : member.name;
    this.seats.push({ member, name, team: member.team, forfeited: false });
    // Wins from before a member's first round that their team did not play for can only have come from a ruling.
    const side = this.sideOf(member);
    const from = this.rounds.filter(
      ({ winner }) => winner !== null && this.sideOf(this.seats[winner].member) === side,
    ).length;
    const to = this.winsOf(member);
    if (from !== to) this.rulings.push({ afterRound: this.rounds.length, seat, from, to });
    return seat;
  }
}
