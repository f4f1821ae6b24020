import { signal } from '@preact/signals';
import {
  type Cell,
  createWell,
  type Edit,
  type FinesseKey,
  fits,
  type GameEvent,
  type PaintRefusal,
  type PieceType,
  type Position,
  paintRefusal,
  piecesOf,
  positionOf,
  Run,
  type Setup,
  setCell,
  spawnPiece,
} from '../../game/index.ts';
import { type PlayAction, PlayerInput, type Press } from '../../input/index.ts';
import { soloReplay, storeGame } from '../../play/replays/storing.ts';
import { WellSession } from '../../play/well-session.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import { recordOf } from '../../storage/index.ts';
import type { PracticeStep } from '../../storage/practice-state.ts';
import { inform } from '../../ui/notices.tsx';
import { Steps } from './steps.ts';
import { t } from './text.ts';

function blocksSpawn({ board, queue }: Position): boolean {
  return !fits(createWell(board).masks, spawnPiece(piecesOf(queue)[0] ?? 'T'));
}

/**
 * A well that can be edited and played, with Undo. Before Start an edit changes the game's setup.
 * After Start it is a command, so that the replay has it.
 */
export abstract class SandboxSession extends WellSession {
  run: Run;
  readonly gravity = signal(true);
  readonly held = signal<PieceType | null>(null);
  readonly fault = signal<readonly FinesseKey[] | null>(null);
  protected steps: Steps;
  private strokeRecorded = false;
  /** Where Ctrl is bound for play, a shortcut first takes back what its press did. These are the steps before it. */
  private beforeCtrl: Steps | null = null;

  constructor(shell: PlayEnv, setup: Setup, steps: PracticeStep[]) {
    super(shell, [new PlayerInput(shell.preferences.current.peek().controls.solo)]);
    this.gravity.value = setup.gravity ?? true;
    this.run = new Run(setup);
    this.steps = new Steps(steps.at(-1) ?? { position: positionOf(this.run.game) }, steps.slice(0, -1));
    this.presenter.onEvent = (event) => this.handleEvent(event);
  }

  /** The rules and seed that each game is played with. */
  protected abstract get setup(): Setup;

  /** The player has set up a position while the game waits for Start. */
  protected abstract handleSetUp(position: Position): void;

  /** The well has a new position, by whatever means. */
  protected abstract handleStep(position: Position): void;

  /** The falling piece has been swapped with the hold. */
  protected abstract handleHold(): void;

  get started(): boolean {
    return this.phase.value !== 'lobby';
  }

  override start(): void {
    this.waitAt(this.steps.current);
  }

  play(): void {
    if (!this.started) this.startAt(this.steps.current);
  }

  setGravity(on: boolean): void {
    this.gravity.value = on;
    this.command({ type: 'gravity', on });
  }

  /** Changes parts of the position, as one step that can be undone. */
  change(parts: Partial<Position>): void {
    const before = this.currentPosition();
    this.recordStep();
    this.load({ position: { ...before, progress: { ...before.progress, holdUsed: false }, ...parts } });
  }

  /** A stroke is undone as a whole. `fresh` starts one. */
  paint(x: number, y: number, cell: Cell, fresh: boolean): PaintRefusal | null {
    if (fresh) this.strokeRecorded = false;
    this.playTo(this.shell.now());
    const { game } = this.run;
    const refusal = paintRefusal(game, x, y);
    if (refusal || game.well.cells[y][x] === cell) return refusal;
    if (!this.strokeRecorded) this.recordStep();
    this.strokeRecorded = true;
    if (!this.command({ type: 'paint', x, y, cell })) setCell(game.well, x, y, cell);
    this.arriveAt({});
    this.finishEdit();
    return null;
  }

  addGarbage(rows: number, hole: number): void {
    const { progress } = this.currentPosition();
    if (this.run.game.piece) {
      this.recordStep();
      this.run.apply({ type: 'garbage', at: this.run.game.time, rows, hole, from: 0, seen: 0 });
      this.arriveAt({});
    } else {
      this.change({ progress: { ...progress, garbage: [...progress.garbage, { rows, hole }] } });
    }
  }

  travel(direction: 'undo' | 'redo'): void {
    const restored = this.beforeCtrl;
    this.beforeCtrl = null;
    const present = restored?.current.position ?? this.currentPosition();
    this.steps = restored ?? this.steps;
    const step = this.steps.travel(direction, present);
    if (!step) this.shell.sound.play('refuse');
    if (step || restored) this.load(step ?? this.steps.current);
  }

  currentPosition(): Required<Position> {
    this.playTo(this.shell.now());
    return positionOf(this.run.game);
  }

  protected override handlePlayAction(press: Press, action: PlayAction): boolean {
    const isCtrl = /^(Control|Meta)/.test(press.control);
    if (isCtrl || press.down)
      this.beforeCtrl = isCtrl && press.down ? this.steps.copy(this.currentPosition()) : null;
    return super.handlePlayAction(press, action);
  }

  protected step(): void {
    // Events are read at every step, so that each lock is recorded before the next one happens.
    this.presenter.flush();
  }

  protected storeReplay(): void {
    if (this.run.log.length === 0) return;
    const replay = soloReplay(this.run);
    void storeGame(this.shell, recordOf(this.run.game, replay.date), replay);
  }

  protected recordStep(): void {
    this.steps.record(this.currentPosition());
  }

  /** Ends the game in play, if there is one, and shows a step until Start is pressed. */
  protected waitAt(step: PracticeStep): void {
    this.storeReplay();
    this.phase.value = 'lobby';
    this.showRun(step);
  }

  protected load(step: PracticeStep): void {
    const { position } = step;
    // In play, a position with no room for its piece would be wiped at once.
    if (!this.started || blocksSpawn(position)) this.waitAt(step);
    else if (this.command({ type: 'load', position })) this.arriveAt(step);
    else this.startAt(step);
    this.finishEdit();
  }

  private startAt(step: PracticeStep): void {
    this.showRun(step);
    this.begin([this.run], 0);
  }

  private showRun(step: PracticeStep): void {
    this.run = new Run({ ...this.setup, position: step.position, gravity: this.gravity.peek() });
    this.presenter.showSolo(this.run);
    this.fault.value = null;
    this.arriveAt(step);
  }

  /** False before the first piece, when there is no game to command yet. */
  private command(edit: Edit): boolean {
    if (!this.run.game.piece) return false;
    this.run.apply({ ...edit, at: this.run.game.time });
    this.presenter.flush();
    return true;
  }

  private finishEdit(): void {
    if (!this.started) this.handleSetUp(this.steps.current.position);
  }

  private arriveAt(step: Omit<PracticeStep, 'position'>): void {
    this.held.value = this.run.game.hold;
    this.steps.current = { ...step, position: positionOf(this.run.game) };
    this.handleStep(this.steps.current.position);
  }

  private handleEvent(event: GameEvent): void {
    if (event.type === 'hold') {
      this.held.value = event.held;
      this.handleHold();
    } else if (event.type === 'lock') {
      this.fault.value = event.fault;
      this.steps.record();
      this.arriveAt({ placed: event.piece });
    } else if (event.type === 'wipe') {
      inform(t('wiped'));
      // A lock has recorded its own step. A well can also be full at Start, or for the piece out of the hold.
      if (this.steps.current.position.board.length === 0) return;
      this.steps.record();
      this.arriveAt({});
    }
  }
}
