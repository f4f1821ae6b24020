import { signal } from '@preact/signals';
import {
  type EndReason,
  type Game,
  type GameEvent,
  goalOf,
  MODES,
  type Position,
  type Replay,
  Run,
  remaining,
  type SoloMode,
  Tape,
} from '../../game/index.ts';
import { PlayerInput } from '../../input/index.ts';
import type { WellBinding } from '../../play/presenter.ts';
import { keepGame, soloReplay } from '../../play/replays/keeping.ts';
import { Session } from '../../play/session.ts';
import { isRanked, setupFor } from '../../play/setup.ts';
import { PanelModel } from '../../play/wells/panel-model.ts';
import type { Options } from '../../shell/options.ts';
import type { Shell } from '../../shell/shell.ts';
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

/** One game, from its countdown until it is kept. */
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

export class SoloSession extends Session {
  readonly result = signal<SoloResult | null>(null);
  /** Whether a ghost of the best game plays alongside. */
  racing: boolean;
  private attempt: Attempt | null = null;
  /** The history, read once so that a restart costs nothing, and the games of this session. */
  private history: Promise<GameRecord[]> | undefined;

  constructor(
    shell: Shell,
    readonly mode: SoloMode,
    private readonly options: Options,
    private readonly position?: Position,
  ) {
    super(shell, [new PlayerInput(shell.preferences.current.peek().controls.solo)]);
    this.racing = options.ghost ? options.ghost === 'on' : shell.preferences.current.peek().general.raceGhost;
    this.presenter.onEvent = (event, performer) => {
      if (performer === this.attempt?.self) this.note(this.attempt, event);
    };
  }

  restart(): void {
    this.abandon();
    const settings = this.shell.preferences.current.peek();
    const setup = setupFor(this.mode, settings, this.options, this.position);
    this.play(new Run(setup), isRanked(setup, this.options), settings.rules.countdown);
  }

  /** `ranked` is whether the game can set a best. */
  protected play(run: Run, ranked: boolean, countdown: number): void {
    const { setup } = run.game;
    const self = { id: 0, source: run, panel: new PanelModel(setup, '', true), near: true };
    const attempt = { run, self, ranked, lockTimes: [], splits: [] };
    this.attempt = attempt;
    this.result.value = null;
    this.presenter.show([self]);
    this.begin([run], countdown);
    void this.findBest(attempt);
  }

  /** The game whose ghost plays alongside. */
  protected async rival(best: GameRecord | undefined): Promise<Rival | null> {
    if (!best || !this.racing) return null;
    const replay = await import('../../play/replays/stored.ts').then(
      ({ storedReplay }) => storedReplay(this.shell.library, best.id),
      () => null,
    );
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
    this.keep(record, replay);
    this.attempt = null;
    this.halt('over');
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

  protected abandon(): void {
    const { attempt } = this;
    this.attempt = null;
    if (!attempt || attempt.run.game.pieces === 0) return;
    const { run } = attempt;
    const { goal, timeLimit } = MODES[this.mode];
    // Leaving is a fair end to a mode that has none of its own, so that score counts.
    const endless = !goal && !timeLimit;
    if (endless) run.apply({ type: 'forfeit', at: run.game.time });
    const replay = soloReplay(run);
    this.keep(recordOf(run.game, replay.date, { ranked: endless && attempt.ranked }), replay);
  }

  private keep(record: NewRecord, replay: Replay): void {
    const kept = keepGame(this.shell, record, replay);
    this.history = this.history?.then(async (records) => records.concat((await kept) ?? []));
  }

  private note({ run, self, lockTimes, splits, best }: Attempt, event: GameEvent): void {
    if (event.type !== 'lock') return;
    lockTimes.push(event.at);
    const done = (goalOf(run.game.setup) ?? 0) - (remaining(run.game) ?? 0);
    if (event.lines === 0 || splits.length >= Math.floor(done / SPLIT_EVERY)) return;
    while (splits.length < Math.floor(done / SPLIT_EVERY)) splits.push(event.at);
    const toBeat = best?.splits[splits.length - 1];
    if (toBeat !== undefined) self.panel.split.value = event.at - toBeat;
  }

  private async findBest(attempt: Attempt): Promise<void> {
    this.history ??= this.shell.library.records();
    const best = bestOf(await this.history, categoryOf(attempt.run.game.setup));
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
