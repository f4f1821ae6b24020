import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import {
  type BestMode,
  type EndReason,
  type Game,
  type GameEvent,
  goalOf,
  MODES,
  type Position,
  type Replay,
  Run,
  remaining,
  Tape,
} from '../../game/index.ts';
import { PlayerInput } from '../../input/index.ts';
import type { WellBinding } from '../../play/presenter.ts';
import { openStoredReplay } from '../../play/replays/opening.ts';
import { soloReplay, storeGame } from '../../play/replays/storing.ts';
import { isRanked, setupFor } from '../../play/setup.ts';
import { WellSession } from '../../play/well-session.ts';
import { PanelModel } from '../../play/wells/panel-model.ts';
import type { Options } from '../../shell/options.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import {
  beats,
  bestOf,
  categoryOf,
  type GameRecord,
  type NewRecord,
  recordOf,
  SPLIT_EVERY,
} from '../../storage/index.ts';
import { t } from '../../ui/text/common.ts';

export interface SoloResult {
  game: Game;
  end: EndReason;
  lockTimes: number[];
  ranked: boolean;
  best?: GameRecord;
  isBest: boolean;
  replay: Replay;
}

/** One game, from its countdown until it is stored. */
interface Attempt {
  run: Run;
  self: WellBinding;
  ranked: boolean;
  lockTimes: number[];
  splits: number[];
  best?: GameRecord;
  ghost?: Tape;
}

export interface Rival {
  replay: Replay;
  name: string;
}

export class SoloSession extends WellSession {
  readonly result = signal<SoloResult | null>(null);
  /** Whether a ghost of the best game plays alongside. */
  racing: boolean;
  private attempt: Attempt | null = null;
  /** The stored bests, read once so that a restart costs nothing, and the games of this session. */
  private contenders: Promise<GameRecord[]> | undefined;

  constructor(
    shell: PlayEnv,
    readonly mode: BestMode,
    protected readonly options: Options,
    private readonly position?: Position,
  ) {
    super(shell, [new PlayerInput(shell.preferences.current.peek().controls.solo)]);
    this.racing = options.ghost ? options.ghost === 'on' : shell.preferences.current.peek().general.raceGhost;
    this.presenter.onEvent = (event, binding) => {
      if (binding !== this.attempt?.self) return;
      this.noteSplits(this.attempt, event);
      this.handleEvent(event);
    };
  }

  restart(): void {
    this.abandon();
    const settings = this.shell.preferences.current.peek();
    const setup = setupFor(this.mode, settings, this.options, this.position);
    this.play(new Run(setup), isRanked(setup, this.options), settings.rules.countdown);
  }

  /** What a kind of session adds to the player's panel. */
  hud(): ComponentChildren {
    return null;
  }

  /** Is called with each event of the player's own well. */
  protected handleEvent(_event: GameEvent): void {}

  /** `ranked` is whether the game can set a best. */
  protected play(run: Run, ranked: boolean, countdown: number): void {
    const self = this.presenter.showSolo(run);
    const attempt = { run, self, ranked, lockTimes: [], splits: [] };
    this.attempt = attempt;
    this.result.value = null;
    this.begin([run], countdown);
    void this.findBest(attempt);
  }

  /** The game whose ghost plays alongside. */
  protected async rival(best: GameRecord | undefined): Promise<Rival | null> {
    if (!best || !this.racing) return null;
    const replay = await openStoredReplay(this.shell.library, best.id);
    return replay && { replay, name: t('yourBest') };
  }

  protected step(time: number): void {
    const { attempt } = this;
    attempt?.ghost?.playTo(time);
    if (!attempt?.run.game.end) return;
    this.presenter.flush();
    const { run, ranked, lockTimes, splits, best } = attempt;
    const replay = soloReplay(run);
    const record = recordOf(run.game, replay.date, { ranked, splits });
    this.store(record, replay);
    this.attempt = null;
    this.phase.value = 'over';
    this.result.value = {
      game: run.game,
      end: attempt.run.game.end,
      lockTimes,
      ranked,
      best,
      isBest: beats(record, best),
      replay,
    };
  }

  protected override abandon(): void {
    const { attempt } = this;
    this.attempt = null;
    if (!attempt || attempt.run.game.pieces === 0) return;
    const { run } = attempt;
    const { goal, timeLimit } = MODES[this.mode];
    // Leaving is a fair end to a mode that has none of its own, so that score counts.
    const endless = !goal && !timeLimit;
    if (endless) run.apply({ type: 'forfeit', at: run.game.time });
    const replay = soloReplay(run);
    this.store(recordOf(run.game, replay.date, { ranked: endless && attempt.ranked }), replay);
  }

  private store(record: NewRecord, replay: Replay): void {
    const stored = storeGame(this.shell, record, replay);
    this.contenders = this.contenders?.then(async (records) => records.concat((await stored) ?? []));
  }

  private noteSplits({ run, self, lockTimes, splits, best }: Attempt, event: GameEvent): void {
    if (event.type !== 'lock') return;
    lockTimes.push(event.at);
    if (MODES[this.mode].rankedBy !== 'time') return;
    const done = (goalOf(run.game.setup) ?? 0) - (remaining(run.game) ?? 0);
    if (event.lines === 0 || splits.length >= Math.floor(done / SPLIT_EVERY)) return;
    while (splits.length < Math.floor(done / SPLIT_EVERY)) splits.push(event.at);
    const toBeat = best?.splits[splits.length - 1];
    if (toBeat !== undefined) self.panel.split.value = event.at - toBeat;
  }

  private async findBest(attempt: Attempt): Promise<void> {
    this.contenders ??= this.shell.library.bests();
    const best = bestOf(await this.contenders, categoryOf(attempt.run.game.setup));
    attempt.best = best;
    const rival = await this.rival(best);
    if (!rival || attempt !== this.attempt) return;
    const [{ setup, wells }] = rival.replay.rounds;
    attempt.ghost = new Tape(setup, wells[0]);
    this.presenter.show([
      attempt.self,
      { id: 1, source: attempt.ghost, panel: new PanelModel(setup, rival.name), faded: true },
    ]);
  }
}
