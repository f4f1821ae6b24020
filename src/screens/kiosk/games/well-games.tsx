import {
  createReplay,
  isLoss,
  type MatchMode,
  MODES,
  type ModeName,
  positionOf,
  RULE_SETS,
  Run,
  recordRound,
  type Setup,
  winnerOf,
  writeReplay,
} from '../../../game/index.ts';
import { PlayerInput, type Profile } from '../../../input/index.ts';
import { markOf } from '../../../net/arcade/venue.ts';
import { verdictOf } from '../../../play/match/match-bar.tsx';
import { type MatchPlan, MatchSession } from '../../../play/match/match-session.ts';
import { t as versus } from '../../../play/match/text.ts';
import { t as results } from '../../../play/results/text.ts';
import { CountedWells } from '../../../play/session-view.tsx';
import { randomSeed } from '../../../play/setup.ts';
import { WellSession } from '../../../play/well-session.ts';
import type { PlayEnv } from '../../../shell/play-env.ts';
import { t as common } from '../../../ui/text/common.ts';
import { t } from '../text.ts';
import type { KioskGame, Outcome } from './game.ts';

const COUNTDOWN_MS = 3000;

export function setupOf(mode: ModeName): Setup {
  return { mode, rules: RULE_SETS[MODES[mode].defaultRules], seed: randomSeed() };
}

function wellsOf({ shell, presenter }: WellSession) {
  return (
    <div class="play">
      <CountedWells shell={shell} presenter={presenter} />
    </div>
  );
}

export class SoloGame extends WellSession implements KioskGame {
  protected run: Run;

  constructor(
    shell: PlayEnv,
    setup: Setup,
    profile: Profile,
    private readonly limit: number,
  ) {
    super(shell, [new PlayerInput(profile)]);
    this.run = new Run(setup);
  }

  get timeLeft(): number {
    return this.limit - this.time;
  }

  get outcome(): Outcome | null {
    const { run } = this;
    const { game } = run;
    if (this.phase.peek() !== 'over') return null;
    const end = game.end ?? 'time';
    return {
      headline: isLoss(end) ? t('gameOver') : results(end === 'goal' ? end : 'time'),
      marks: [markOf(game.setup.mode, game)],
      replay: () => writeReplay(createReplay([common('you')], [recordRound([run])], Date.now())),
    };
  }

  /** A race, or a game against the clock, cannot be continued. */
  get canContinue(): boolean {
    const { mode, end } = this.run.game;
    return mode.rankedBy === 'score' && mode.timeLimit === null && end !== 'goal';
  }

  /** Goes on in an empty well, with the score, the lines and the level as they were, and with a new time limit. */
  continue(): void {
    const { game } = this.run;
    const { progress, ...position } = positionOf(game);
    this.run = new Run({
      ...game.setup,
      position: { ...position, board: [], progress: { ...progress, combo: -1, streak: 0, holdUsed: false } },
    });
    this.restart();
  }

  restart(): void {
    const { run } = this;
    this.presenter.showSolo(run);
    this.begin([run], COUNTDOWN_MS);
  }

  view() {
    return wellsOf(this);
  }

  protected step(time: number): void {
    if (this.run.game.end || time >= this.limit) this.phase.value = 'over';
  }
}

export class MatchGame extends MatchSession implements KioskGame {
  private reachedLimit = false;

  constructor(
    shell: PlayEnv,
    plan: MatchPlan,
    private readonly limit: number,
  ) {
    super(shell, plan);
  }

  get timeLeft(): number {
    return this.limit - this.time;
  }

  get watching(): boolean {
    return this.presenter.placed.peek().every(({ panel, source }) => !panel.self || source.game.end);
  }

  get outcome(): Outcome | null {
    const result = this.result.peek();
    if (!result?.places) return null;
    const { names, places, games } = result;
    const humans = this.plan.humans.length;
    const { rankedBy } = MODES[games[0].setup.mode];
    const by = rankedBy === 'score' ? 'score' : 'stack';
    return {
      headline: verdictOf({ names, places, self: humans === 1 ? 0 : undefined }),
      reason: this.reachedLimit ? t(`${by}${winnerOf(places) === null ? 'Level' : 'Decides'}`) : undefined,
      marks: games.slice(0, humans).map((game) => markOf(game.setup.mode, game)),
      replay: () => writeReplay(result.replay),
      losers: rankedBy === 'place' ? [...places.keys()].filter((seat) => places[seat] > 1) : [],
    };
  }

  view() {
    return wellsOf(this);
  }

  protected override step(time: number): void {
    super.step(time);
    if (!this.local || time < this.limit) return;
    this.reachedLimit = true;
    this.finishRound(this.local, this.local.placesNow());
  }
}

export function matchPlan(mode: MatchMode, humans: Profile[], botLevels: number[]): MatchPlan {
  const people = humans.map((_, n) =>
    humans.length > 1 ? versus('player', { number: n + 1 }) : common('you'),
  );
  return {
    setup: () => setupOf(mode),
    humans,
    botLevels,
    names: [...people, ...botLevels.map((level) => versus('onlyBot', { level }))],
    firstTo: 1,
    targeting: 'random',
    countdown: humans.length > 0 ? COUNTDOWN_MS : 0,
  };
}
