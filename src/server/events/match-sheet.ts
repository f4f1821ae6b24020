import { championOf } from '../../game/index.ts';
import type { Ending, Pair, PlayedRound, RecordedRuling } from '../../net/events/index.ts';
import type { Logged, MatchEntry } from './entries.ts';

export interface Outcome {
  /** The winner's side. */
  side: number;
  ending: Ending;
}

/** All that the log says of one pairing. */
export class MatchSheet {
  wins: Pair<number> = [0, 0];
  rounds: PlayedRound[] = [];
  attempt = 0;
  /** The number of the last entry about it. */
  lastEntry = 0;
  outcome: Outcome | null = null;
  held = false;
  headToHead: Pair<number> = [0, 0];
  call: { date: number; confirmed: Pair<boolean> } | null = null;
  /** `rounds` counts those that this room has reported. */
  room: { id: string; rounds: number } | null = null;

  constructor(
    readonly sides: Pair<number>,
    private readonly series: { firstTo: number; winByTwo: boolean },
    private readonly seedOf: (entrant: number) => number,
  ) {}

  apply(entry: Logged<MatchEntry>): void {
    this.lastEntry = entry.number;
    switch (entry.type) {
      case 'call':
        this.call = { date: entry.date, confirmed: [false, false] };
        this.headToHead = entry.headToHead;
        break;
      case 'confirm':
        if (this.call) this.call.confirmed[entry.side] = true;
        break;
      case 'open':
        this.room = { id: entry.room, rounds: 0 };
        break;
      case 'round':
        // After an undo, a round may belong to a replay that never was, or follow the match's end.
        if (entry.attempt === this.attempt && !this.outcome) this.addRound(entry.round);
        break;
    }
  }

  /** `number` is the ruling's place in the log. */
  rule(action: RecordedRuling['action'], number: number): void {
    this.lastEntry = number;
    switch (action.type) {
      case 'hold':
      case 'release':
        this.held = action.type === 'hold';
        break;
      case 'replay':
        if (action.scope === 'round') break;
        this.rounds = [];
        this.attempt = number;
        this.setScore([0, 0], 'played');
        break;
      case 'correct':
        this.setScore([...action.wins], 'corrected');
        break;
      case 'forfeit':
        this.decide({ side: 1 - this.sides.indexOf(action.entrant), ending: 'forfeit' });
        break;
      case 'noShow': {
        const [first, second] = this.sides.map(this.seedOf);
        if (this.outcome) break;
        if (action.entrants.length > 1) this.decide({ side: first < second ? 0 : 1, ending: 'bothAbsent' });
        else this.decide({ side: 1 - this.sides.indexOf(action.entrants[0]), ending: 'noShow' });
        break;
      }
    }
  }

  /** Gives up the room. The players stay confirmed, so another opens for them at the score as it then stands. */
  closeRoom(): void {
    this.room = null;
  }

  /** Gives up the room and the call, so that the players have to confirm again. */
  dismiss(): void {
    this.room = null;
    this.call = null;
  }

  private addRound(round: PlayedRound): void {
    const wins: Pair<number> = [...this.wins];
    if (round.winner !== null) wins[round.winner]++;
    if (this.room) this.room.rounds++;
    this.rounds = [...this.rounds, round];
    this.setScore(wins, 'played');
  }

  private setScore(wins: Pair<number>, ending: Ending): void {
    const side = championOf({ ...this.series, wins });
    this.wins = wins;
    if (side === null) this.outcome = null;
    else this.decide({ side, ending });
  }

  private decide(outcome: Outcome): void {
    this.outcome = outcome;
    this.dismiss();
  }
}
