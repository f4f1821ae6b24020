import { isDeepStrictEqual } from 'node:util';
import { hasHandicaps, MODES, type RoundResult, type Setup } from '../../game/index.ts';
import { COUNTDOWN, INTERMISSION, type RoomSettings, type RoomState } from '../../net/index.ts';
import type { ServerEnv } from '../env.ts';
import { type PeerGroup, sendMessage } from '../peer-group.ts';
import { type ForfeitKind, Match, matchSettingsOf } from './match.ts';
import type { MatchRecorder } from './recorder.ts';
import { Referee } from './referee.ts';
import { infoOf, type Member, type Roster } from './roster.ts';

/** How long a result waits for the database. After that it is announced with a notice that it is not stored yet. */
export const RESULT_STORE_TIMEOUT_MS = 3000;

/** A round that is decided, and that is being stored before anybody is told. */
interface HeldResult {
  match: Match;
  referee: Referee;
  result: RoundResult;
  winsBefore(member: Member): number;
  announceBy: number;
}

/** The teams and handicaps of a round, where it has any. */
function lineUpOf({ settings }: Match, players: readonly Member[]): Pick<Setup, 'teams' | 'handicaps'> {
  const handicaps = players.map(({ handicap }) => handicap);
  return {
    ...(settings.teams > 0 && { teams: players.map(({ team }) => team ?? 0) }),
    ...(MODES[settings.mode].battle && hasHandicaps(handicaps) && { handicaps }),
  };
}

/** Runs a room's series: it starts each round, stores its result, announces it, and decides what comes next. */
export class SeriesRunner {
  phase: RoomState['phase'] = 'lobby';
  /** The round on show: the running one, or the last one while its result stands. */
  referee: Referee | null = null;
  /** The match of the last round that had a result. */
  lastPlayed: Match | null = null;
  /** When the pause after the last result ends. */
  nextRoundAt = 0;
  /** Whether the server is stopping, so that no other round starts. */
  draining = false;
  /** While it is set, the pause between two rounds goes on. */
  paused = false;
  /** The rounds that the series had in another room. */
  earlierRounds = 0;
  /** The series that is running, or that the next start goes on with. */
  private match: Match | null = null;
  private held: HeldResult | null = null;
  /** The members who agreed to the last start. */
  private agreed = new Set<Member>();
  /** Numbers both rounds and epochs, so that a batch from an earlier round is out of date too. */
  private lastSerial = 0;

  constructor(
    private readonly roster: Roster,
    private readonly peers: PeerGroup,
    private readonly env: ServerEnv,
    readonly recorder: MatchRecorder,
    private readonly onChange: () => void,
  ) {}

  /** Whether a round is decided and not yet announced. It is too late then to abort it or to change its score. */
  get isHoldingResult(): boolean {
    return this.held !== null;
  }

  /** A member's score in the open series, as far as it has been announced. */
  winsOf(member: Member): number {
    return this.held?.winsBefore(member) ?? this.match?.winsOf(member) ?? 0;
  }

  drain(): void {
    this.draining = true;
    if (this.phase === 'intermission') this.abort();
  }

  start(settings: RoomSettings, countdown = COUNTDOWN): void {
    if (this.draining) return;
    this.agreed = this.roster.takeAgreement();
    this.startRound(settings, countdown);
  }

  /** Starts the next round. A round that is running is given up, and counts for nobody. */
  startRound(settings: RoomSettings, countdown = COUNTDOWN): void {
    if (this.draining) return;
    const { peers, env } = this;
    const match = this.openMatch(settings);
    const members = this.roster.players;
    const { mode, rules, firstTo, winByTwo } = match.settings;
    const lineUp = lineUpOf(match, members);
    const header = {
      id: ++this.lastSerial,
      matchId: match.publicId,
      number: this.earlierRounds + match.roundsPlayed + 1,
      setup: { mode, rules, seed: env.randomSeed(), players: members.length, ...lineUp },
      firstTo,
      winByTwo,
      rated: !lineUp.handicaps && match.wouldRate(members, this.agreed),
      startsAt: env.now() + countdown,
      players: members.map(infoOf),
    };
    this.referee = new Referee({
      header,
      members,
      wins: members.map((member) => match.winsOf(member)),
      peers,
      secret: env.randomSeed(),
      planner: env.planner,
      crowded: env.crowded,
      newEpoch: () => ++this.lastSerial,
      onStall: this.onChange,
    });
    this.enter('round');
    this.referee.open();
    for (const member of members) if (match.hasForfeited(member)) this.referee.forfeit(member, env.now());
  }

  /** Returns to the lobby and keeps the score. A round that is running counts for nobody. */
  abort(): void {
    if (this.phase === 'lobby') return;
    this.referee = null;
    this.match?.takeBackNewForfeits();
    this.enter('lobby');
  }

  /**
   * Makes a player lose the running series: their well forfeits in this round and in every later one. Between two
   * rounds the next starts at once. Returns false if they are not playing a series, or nobody would be left to win it.
   */
  forfeit(member: Member, settings: RoomSettings, kind: ForfeitKind): boolean {
    const { match, referee, phase } = this;
    if (!match || !referee || phase === 'lobby' || this.held) return false;
    if (!match.forfeit(member, phase === 'round' ? referee.members : this.roster.players, kind)) return false;
    if (phase === 'round') referee.forfeit(member, this.env.now());
    else this.startRound(settings);
    return true;
  }

  /** Sets a member's score, and returns whether that changed it. After a series, it sets the score of the next. */
  correct(member: Member, wins: number, settings: RoomSettings): boolean {
    const match = this.phase === 'round' && this.match ? this.match : this.openMatch(settings);
    if (!match.correct(member, wins)) return false;
    this.recorder.save(match);
    if (this.phase !== 'lobby') this.referee?.setWins(this.referee.members.map((each) => match.winsOf(each)));
    return true;
  }

  /** A score belongs to the mode, the rules, the teams and the way to win under which it was made. */
  handleSettings(settings: RoomSettings): void {
    if (!isDeepStrictEqual(this.match?.settings, matchSettingsOf(settings))) this.match = null;
  }

  handleTeamChange(member: Member): void {
    if (this.match?.seats.some((seat) => seat.member === member)) this.match = null;
    this.endIfUnplayable();
  }

  /** Call it when a member is off the roster. Returns whether that has ended a series between two of its rounds. */
  handleLeave(member: Member): boolean {
    if (this.phase === 'round') this.referee?.forfeit(member, this.env.now());
    return this.endIfUnplayable();
  }

  /** Between two rounds, this ends a series that has lost too many players. Returns whether one had begun. */
  endIfUnplayable(): boolean {
    const { match } = this;
    if (this.phase === 'round' || !match || match.canGoOnWith(this.roster.players)) return false;
    this.match = null;
    this.abort();
    return match.roundsPlayed > 0;
  }

  tick(settings: RoomSettings): void {
    const now = this.env.now();
    const { referee, match } = this;
    this.recorder.retry(now);
    if (this.phase === 'intermission' && now >= this.nextRoundAt && !this.paused) this.startRound(settings);
    else if (this.phase === 'round' && referee && match && !this.held) {
      referee.tick(now);
      if (referee.places) this.hold(match, referee, referee.places);
    }
    const { held } = this;
    if (held && (now >= held.announceBy || this.recorder.statusOf(held.match) !== 'writing'))
      this.announce(held);
  }

  private openMatch(settings: RoomSettings): Match {
    const { players } = this.roster;
    if (!this.match?.canGoOnWith(players))
      this.match = new Match(this.env.newEntryId(), matchSettingsOf(settings), players);
    return this.match;
  }

  private hold(match: Match, referee: Referee, places: number[]): void {
    const { members, header, relayLog } = referee;
    const winsBefore = match.copyScore();
    const result = match.addRound(members, places, header.rated, relayLog, this.env.date());
    this.held = { match, referee, result, winsBefore, announceBy: this.env.now() + RESULT_STORE_TIMEOUT_MS };
    this.recorder.save(match, referee);
  }

  private announce({ match, referee, result }: HeldResult): void {
    const continues = result.continues && !this.draining && match.canGoOnWith(this.roster.players);
    this.held = null;
    this.lastPlayed = match;
    if (!continues) this.match = null;
    this.nextRoundAt = this.env.now() + INTERMISSION;
    this.enter(continues ? 'intermission' : 'lobby');
    // The notice goes first, so that nobody learns the result without it.
    if (this.recorder.statusOf(match) !== 'stored') {
      for (const { peer } of referee.members) sendMessage(peer, { type: 'notice', notice: 'notStored' });
    }
    referee.finish({ ...result, continues });
  }

  private enter(phase: RoomState['phase']): void {
    this.phase = phase;
    // A player can leave in the moment before the host aborts the round.
    if (phase === 'lobby' && !this.match?.canGoOnWith(this.roster.players)) this.match = null;
    this.onChange();
  }
}
