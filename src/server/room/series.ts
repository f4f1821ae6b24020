import { winnerOf } from '../../game/index.ts';
import { COUNTDOWN, INTERMISSION, type RoomSettings, type RoomState } from '../../net/index.ts';
import type { ServerEnv } from '../env.ts';
import type { PeerGroup } from '../peer-group.ts';
import { Recorder } from './recorder.ts';
import { Referee } from './referee.ts';
import { type Member, personOf, type Roster } from './roster.ts';

/** A room's rounds, one after another until somebody has won enough of them. */
export class Series {
  phase: RoomState['phase'] = 'lobby';
  /** Of the running round, or of the last one. */
  referee: Referee | null = null;
  /** Of the last round that has a result. */
  finished: Referee | null = null;
  /** When the pause after the last result ends. */
  nextRoundAt = 0;
  /** Whether the server is stopping, so that no other round starts. */
  draining = false;
  readonly recorder: Recorder;
  private played = 0;
  /** After a referee's ruling, the next start goes on with the score as it stands. */
  private resumes = false;
  /** Numbers both rounds and epochs, so that a batch from an earlier round is out of date too. */
  private lastSerial = 0;

  constructor(
    private readonly roster: Roster,
    private readonly peers: PeerGroup,
    private readonly env: ServerEnv,
    private readonly onChange: () => void,
  ) {
    this.recorder = new Recorder(env);
  }

  drain(): void {
    this.draining = true;
    if (this.phase === 'intermission') this.enter('lobby');
  }

  start(settings: RoomSettings): void {
    if (this.draining) return;
    const resumes = this.resumes && this.roster.members.every(({ wins }) => wins < settings.firstTo);
    this.resumes = false;
    this.roster.startSeries(resumes);
    if (!resumes) this.played = 0;
    this.startRound(settings);
  }

  /** Back to the lobby. A round that is running counts for nobody. */
  abort(): void {
    if (this.phase === 'lobby') return;
    if (this.phase === 'round') this.referee = null;
    this.resumes = true;
    this.enter('lobby');
  }

  /** Only a round can win a series, so a corrected score stops short of that. */
  correct(member: Member, wins: number, { firstTo }: RoomSettings): void {
    member.wins = Math.min(wins, firstTo - 1);
    if (this.phase === 'lobby') this.resumes = true;
  }

  /** A round that is running is given up, and counts for nobody. */
  startRound({ mode, rules }: RoomSettings): void {
    if (this.draining) return;
    const { peers, env } = this;
    const members = [...this.roster.members];
    const header = {
      id: ++this.lastSerial,
      number: this.played + 1,
      setup: { mode, rules, seed: env.randomSeed(), players: members.length },
      startsAt: env.now() + COUNTDOWN,
      players: members.map(personOf),
    };
    this.referee = new Referee({
      header,
      members,
      peers,
      secret: env.randomSeed(),
      planner: env.planner,
      crowded: env.crowded,
      newEpoch: () => ++this.lastSerial,
      onStall: this.onChange,
    });
    this.enter('round');
    this.referee.open();
  }

  tick(settings: RoomSettings): void {
    const now = this.env.now();
    if (this.phase === 'round' && this.referee) {
      this.referee.tick(now);
      const places = this.referee.places();
      if (places) this.finishRound(this.referee, places, settings.firstTo);
    } else if (this.phase === 'intermission' && now >= this.nextRoundAt) {
      if (this.roster.members.length >= 2) this.startRound(settings);
      else this.enter('lobby');
    }
  }

  private finishRound(referee: Referee, places: number[], firstTo: number): void {
    const winner = winnerOf(places);
    if (winner !== null) referee.members[winner].wins++;
    const wins = referee.members.map((member) => member.wins);
    const champion = winner !== null && wins[winner] >= firstTo ? winner : null;
    // A single round may end in a draw. A longer series plays on.
    const continues = champion === null && firstTo > 1 && this.roster.members.length >= 2 && !this.draining;
    this.played++;
    this.nextRoundAt = this.env.now() + INTERMISSION;
    this.finished = referee;
    this.recorder.add(referee, winner);
    this.enter(continues ? 'intermission' : 'lobby');
    referee.finish({ places, wins, champion, continues });
  }

  private enter(phase: RoomState['phase']): void {
    this.phase = phase;
    if (phase === 'lobby') this.recorder.flush();
    this.onChange();
  }
}
