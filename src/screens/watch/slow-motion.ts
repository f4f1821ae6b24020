import { areOpponents, MODES } from '../../game/index.ts';
import { type ClientRound, RemoteWell } from '../../net/index.ts';

const SPEED = 0.5;
/** Game time shown before and after the moment. */
const BEFORE_MS = 1500;
const AFTER_MS = 350;
const SEARCH_STEP_MS = 100;
export const REPLAY_MS = (BEFORE_MS + AFTER_MS) / SPEED;

/** The end of a round once more, for its winner and its runner-up. */
export class SlowMotion {
  constructor(
    readonly wells: { seat: number; well: RemoteWell }[],
    private readonly from: number,
  ) {}

  /** `elapsed` is real time since it began. */
  playTo(elapsed: number): void {
    for (const { well } of this.wells) well.playTo(Math.floor(this.from + elapsed * SPEED));
  }
}

/** When the winner went ahead for good. */
function lastLeadChange(pair: RemoteWell[], end: number): number {
  const [winner, loser] = pair.map((well) => well.rewound(0));
  let moment = 0;
  for (let time = 0; time <= end; time += SEARCH_STEP_MS) {
    winner.playTo(time);
    loser.playTo(time);
    if (winner.game.score <= loser.game.score) moment = Math.min(end, time + SEARCH_STEP_MS);
  }
  return moment || end;
}

/** Null if the round was joined too late to have seen what decided it. */
export function decidingMoment({ result, wells, header }: ClientRound): SlowMotion | null {
  if (!result) return null;
  // Of a team, the well that lasted longest is shown.
  const [first, ...others] = [...wells.keys()].sort(
    (a, b) => result.places[a] - result.places[b] || wells[b].game.time - wells[a].game.time,
  );
  const seats = [first, others.find((seat) => areOpponents(header.setup.teams, seat, first)) ?? others[0]];
  const pair = seats.map((seat) => wells[seat]).filter((well) => well instanceof RemoteWell);
  if (pair.length < 2) return null;
  const end = pair[1].game.time;
  const moment = MODES[header.setup.mode].rankedBy === 'score' ? lastLeadChange(pair, end) : end;
  const from = Math.max(0, moment - BEFORE_MS);
  const rewound = pair.map((well, n) => ({ seat: seats[n], well: well.rewound(from) }));
  if (rewound.some(({ well }) => well.game.time >= moment)) return null;
  return new SlowMotion(rewound, from);
}
