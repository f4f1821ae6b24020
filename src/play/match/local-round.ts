import { Bot, type BotSpec, type Planner, shareBudget } from '../../bot/index.ts';
import { areOpponents, danger, type Game, MODES, Round, type Setup } from '../../game/index.ts';

/** After a stall, wells catch up in steps of this many milliseconds, so that they still trade garbage. */
const MAX_STEP_MS = 100;

/** Positive if the first well is further from topping out than the second. */
function compareSafety(a: Game, b: Game): number {
  return danger(b) - danger(a) || b.well.height - a.well.height;
}

/** A round on one machine. The first `humans` seats are played by hand, and bots take the rest. */
export class LocalRound {
  readonly round: Round;
  private readonly bots: Bot[];
  private time = 0;

  constructor(
    setup: Setup,
    readonly humans: number,
    specs: readonly BotSpec[],
    planner: Planner,
  ) {
    this.round = new Round(setup, humans + specs.length);
    const nodes = shareBudget(specs);
    this.bots = specs.map(
      (spec, n) =>
        new Bot(this.round.seats[humans + n], {
          ...spec,
          seed: setup.seed ^ (n + 1),
          planner,
          nodes: nodes[n],
        }),
    );
  }

  /** Brings the bots up to `time`, where the humans' seats already are. Returns the places once the round is over. */
  step(time: number): number[] | null {
    const { round, bots } = this;
    let places: number[] | null = null;
    do {
      this.time = Math.min(time, this.time + MAX_STEP_MS);
      for (let n = 0; n < bots.length; n++) bots[n].update(this.time);
      for (let n = 0; n < round.seats.length; n++) {
        const seat = round.seats[n];
        while (seat.inbox.length > 0 && seat.takeAttack(seat.game.time));
      }
      places = round.places();
    } while (!places && this.time < time);
    round.events.length = 0;
    return places;
  }

  /** Whether only bots are left in a round that could go on for minutes. */
  get botsOnly(): boolean {
    const { seats, setup } = this.round;
    return MODES[setup.mode].battle && seats.every((seat) => seat.index >= this.humans || seat.game.end);
  }

  /** The places if the round were cut short now: by score, or by who is further from topping out. Equals share one. */
  placesNow(): number[] {
    const games = this.round.seats.map((seat) => seat.game);
    const lead = (a: Game, b: Game): number => {
      if (MODES[a.setup.mode].rankedBy === 'score') return a.score - b.score;
      return a.end || b.end ? Number(!a.end) - Number(!b.end) || a.time - b.time : compareSafety(a, b);
    };
    return games.map((game) => 1 + games.filter((other) => lead(other, game) > 0).length);
  }

  /** Ends the round now: the bots that are left give up a millisecond apart, the most endangered first. The safest and its team stay. */
  skipToEnd(): void {
    const standing = this.round.seats.filter((seat) => !seat.game.end);
    standing.sort((a, b) => compareSafety(a.game, b.game));
    const safest = standing.at(-1);
    if (!safest) return;
    for (const seat of standing) {
      if (areOpponents(this.round.setup.teams, seat.index, safest.index))
        seat.apply({ type: 'forfeit', at: ++this.time });
    }
    safest.advance(++this.time);
  }
}
