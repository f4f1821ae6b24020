import { signal } from '@preact/signals';
import { searchRequestFor } from '../../bot/index.ts';
import {
  type Cell,
  createGame,
  type Edit,
  type FinesseKey,
  type GameEvent,
  type PaintRefusal,
  type PieceType,
  type Position,
  paintRefusal,
  positionOf,
  Run,
  type Setup,
  setCell,
} from '../../game/index.ts';
import { PlayerInput, type Press } from '../../input/index.ts';
import { pagePlanner } from '../../play/planner.ts';
import { soloReplay, storeGame } from '../../play/replays/storing.ts';
import { randomSeed } from '../../play/setup.ts';
import { WellSession } from '../../play/well-session.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import { recordOf } from '../../storage/index.ts';
import { inform } from '../../ui/notices.tsx';
import { History } from './history.ts';
import { t } from './text.ts';

const HINT_LEVEL = 10;

/**
 * Before Start, edits change the setup. After it they are commands, so the replay has them.
 * Restart goes back to the position of the last Start.
 */
export class PracticeSession extends WellSession {
  run: Run;
  readonly gravity = signal(true);
  readonly held = signal<PieceType | null>(null);
  /** As of the last lock or edit: what undoing the next lock goes back to. */
  private position: Required<Position>;
  readonly fault = signal<readonly FinesseKey[] | null>(null);
  private history = new History<Required<Position>>();
  private strokeRecorded = false;

  constructor(
    shell: PlayEnv,
    private setup: Setup,
    /** Whether a seed or a queue was asked for. If not, each restart deals new bags. */
    private piecesChosen: boolean,
  ) {
    super(shell, [new PlayerInput(shell.preferences.current.peek().controls.solo)]);
    this.run = new Run(setup);
    this.position = positionOf(this.run.game);
    this.presenter.onEvent = (event) => this.note(event);
  }

  get started(): boolean {
    return this.phase.value !== 'lobby';
  }

  override start(): void {
    this.prepare();
  }

  restart(): void {
    if (!this.started) return;
    this.abandon();
    this.phase.value = 'lobby';
    this.history = new History();
    const { board = [], hold = null } = this.setup.position ?? {};
    if (!this.piecesChosen)
      this.setup = { ...this.setup, seed: randomSeed(), position: { board, hold, queue: '' } };
    this.prepare();
  }

  play(): void {
    if (this.started) return;
    this.setup = { ...this.setup, position: positionOf(this.run.game), gravity: this.gravity.peek() };
    this.prepare();
    this.begin([this.run], 0);
  }

  setGravity(on: boolean): void {
    this.gravity.value = on;
    this.command({ type: 'gravity', on });
  }

  /** Changes parts of the position, as one step that can be undone. */
  change(parts: Partial<Position>): void {
    const before = this.currentPosition();
    if (parts.queue !== undefined && !this.started) this.piecesChosen = parts.queue !== '';
    this.history.record(before);
    this.load({ ...before, progress: { ...before.progress, holdUsed: false }, ...parts });
  }

  /** A stroke is undone as a whole. `fresh` starts one. */
  paint(x: number, y: number, cell: Cell, fresh: boolean): PaintRefusal | null {
    if (fresh) this.strokeRecorded = false;
    const before = this.currentPosition();
    const { game } = this.run;
    const refusal = paintRefusal(game, x, y);
    if (refusal || game.well.cells[y][x] === cell) return refusal;
    if (!this.strokeRecorded) this.history.record(before);
    this.strokeRecorded = true;
    if (!this.command({ type: 'paint', x, y, cell })) setCell(game.well, x, y, cell);
    this.position = positionOf(game);
    return null;
  }

  addGarbage(rows: number, hole: number): void {
    const before = this.currentPosition();
    if (this.run.game.piece) {
      this.history.record(before);
      this.run.apply({ type: 'garbage', at: this.run.game.time, rows, hole, from: 0, seen: 0 });
      this.position = positionOf(this.run.game);
    } else {
      this.change({
        progress: { ...before.progress, garbage: [...before.progress.garbage, { rows, hole }] },
      });
    }
  }

  travel(way: 'undo' | 'redo'): void {
    const position = this.history[way](this.currentPosition());
    if (position) this.load(position);
    else this.shell.sound.play('refuse');
  }

  async hint(): Promise<void> {
    const asked = this.position;
    const { piece } = await pagePlanner(searchRequestFor(this.run.game, HINT_LEVEL));
    if (asked === this.position && this.presenter.showing) this.presenter.setHint(0, piece);
  }

  protected override handleUnboundPress(press: Press): boolean {
    if (press.control !== 'KeyH') return false;
    void this.hint();
    return true;
  }

  protected step(): void {
    // At every step, so that each lock is noted before the next one.
    this.presenter.flush();
  }

  protected override abandon(): void {
    const { run } = this;
    if (run.log.length === 0) return;
    const replay = soloReplay(run);
    void storeGame(this.shell, recordOf(run.game, replay.date), replay);
  }

  currentPosition(): Required<Position> {
    this.playTo(this.shell.now());
    return positionOf(this.run.game);
  }

  private prepare(): void {
    this.run = new Run(this.setup);
    this.presenter.showSolo(this.run);
    this.fault.value = null;
    this.moveOn();
  }

  private load(position: Position): void {
    if (!this.command({ type: 'load', position })) this.run.game = createGame({ ...this.setup, position });
    this.moveOn();
  }

  /** False before the first piece, when there is no game to command yet. */
  private command(edit: Edit): boolean {
    if (!this.run.game.piece) return false;
    this.run.apply({ ...edit, at: this.run.game.time });
    this.presenter.flush();
    return true;
  }

  private moveOn(): void {
    this.held.value = this.run.game.hold;
    this.position = positionOf(this.run.game);
    this.presenter.setHint(0, null);
  }

  private note(event: GameEvent): void {
    if (event.type === 'wipe') inform(t('wiped'));
    if (event.type === 'edit') this.presenter.setHint(0, null);
    if (event.type === 'hold') this.held.value = event.held;
    if (event.type !== 'lock') return;
    this.fault.value = event.fault;
    this.history.record(this.position);
    this.moveOn();
  }
}
