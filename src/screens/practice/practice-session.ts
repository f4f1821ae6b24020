import { signal } from '@preact/signals';
import { searchRequestFor } from '../../bot/index.ts';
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
  setCell,
  spawnPiece,
} from '../../game/index.ts';
import type { Line } from '../../imports/line.ts';
import { type PlayAction, PlayerInput, type Press } from '../../input/index.ts';
import { pagePlanner } from '../../play/planner.ts';
import { soloReplay, storeGame } from '../../play/replays/storing.ts';
import { WellSession } from '../../play/well-session.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import { recordOf, rulesFrom } from '../../storage/index.ts';
import type { PracticeState, PracticeStep } from '../../storage/practice-state.ts';
import { inform } from '../../ui/notices.tsx';
import { OpenFumen } from './open-fumen.ts';
import { RestartPoint } from './restart-point.ts';
import { Steps } from './steps.ts';
import { t } from './text.ts';

const HINT_LEVEL = 10;
/** How many steps can still be undone after a reload. */
const STORED_STEPS = 200;
/** The keys that turn a fumen's pages. */
const PAGE_KEYS: Record<string, number> = { Comma: -1, PageUp: -1, Period: 1, PageDown: 1 };

function blocksSpawn({ board, queue }: Position): boolean {
  return !fits(createWell(board).masks, spawnPiece(piecesOf(queue)[0] ?? 'T'));
}

/**
 * Before Start, an edit changes the setup, which is what Restart goes back to. After Start it is a command,
 * so that the replay has it.
 */
export class PracticeSession extends WellSession {
  run: Run;
  readonly gravity = signal(true);
  readonly held = signal<PieceType | null>(null);
  readonly fault = signal<readonly FinesseKey[] | null>(null);
  readonly fumen = new OpenFumen();
  private readonly restartPoint: RestartPoint;
  private steps: Steps;
  private strokeRecorded = false;
  /** Where Ctrl is bound for play, a shortcut first takes back what its press did. These are the steps before it. */
  private beforeCtrl: Steps | null = null;

  constructor(
    shell: PlayEnv,
    { steps, fumen, start }: PracticeState,
    /** Is given the state whenever the player may not come back. */
    private readonly onLeave: (state: PracticeState) => void,
  ) {
    super(shell, [new PlayerInput(shell.preferences.current.peek().controls.solo)]);
    this.restartPoint = new RestartPoint(start);
    this.gravity.value = start.setup.gravity ?? true;
    this.run = new Run(start.setup);
    this.steps = new Steps(steps.at(-1) ?? { position: this.restartPoint.position }, steps.slice(0, -1));
    if (fumen) this.fumen.open(fumen.text, fumen.page);
    this.presenter.onEvent = (event) => this.handleEvent(event);
  }

  get started(): boolean {
    return this.phase.value !== 'lobby';
  }

  get line(): Line {
    return this.steps.line(this.currentPosition());
  }

  override start(): void {
    this.waitAt(this.steps.current);
  }

  override interrupt(): void {
    super.interrupt();
    // A phone may discard a hidden page without any further event.
    this.leave();
  }

  restart(): void {
    this.recordStep();
    this.restartPoint.deal();
    this.waitAt({ position: this.restartPoint.position, startsLine: true });
  }

  /** Starts over with an empty well under the player's own rules. Undo brings the position back. */
  reset(): void {
    const rules = rulesFrom(this.shell.preferences.current.peek().rules);
    this.restartPoint.state = {
      setup: { mode: 'practice', rules, seed: 0 },
      ownRules: false,
      piecesChosen: false,
    };
    this.fumen.close();
    this.restart();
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
    if (parts.queue !== undefined && !this.started) this.restartPoint.moveTo(before, parts.queue !== '');
    this.recordStep();
    this.load({ position: { ...before, progress: { ...before.progress, holdUsed: false }, ...parts } });
  }

  /** Throws a FormatError, and then nothing has changed. */
  openFumen(text: string): void {
    this.fumen.open(text);
    this.showPage(this.fumen.index.peek());
  }

  /** Sets up a page of the open fumen, which Restart then goes back to. */
  showPage(index: number): void {
    const page = this.fumen.pages.peek()[index];
    if (!page) return;
    this.fumen.index.value = index;
    const { board, queue, hold } = page.position;
    this.recordStep();
    if (queue || hold) this.restartPoint.moveTo(page.position, true);
    else this.restartPoint.moveTo({ ...this.currentPosition(), board, progress: undefined });
    const step = { position: this.restartPoint.position, startsLine: true };
    // A player who is reading pages does not want pieces to fall meanwhile.
    if (this.started && this.fumen.pages.peek().length === 1) this.load(step);
    else this.waitAt(step);
  }

  closeFumen(): void {
    this.fumen.close();
    this.presenter.setHint(0, null);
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
    this.moveRestartPoint();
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

  travel(way: 'undo' | 'redo'): void {
    const restored = this.beforeCtrl;
    this.beforeCtrl = null;
    const present = restored?.current.position ?? this.currentPosition();
    this.steps = restored ?? this.steps;
    const step = this.steps.travel(way, present);
    if (!step) this.shell.sound.play('refuse');
    if (step || restored) this.load(step ?? this.steps.current);
  }

  async hint(): Promise<void> {
    const asked = this.steps.current;
    const { piece } = await pagePlanner(searchRequestFor(this.run.game, HINT_LEVEL));
    if (asked === this.steps.current && this.presenter.showing) this.presenter.setHint(0, piece);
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

  protected override handleUnboundPress({ control }: Press): boolean {
    const pages = PAGE_KEYS[control];
    if (pages && this.fumen.pages.peek().length > 1) this.showPage(this.fumen.index.peek() + pages);
    else if (control === 'KeyH') void this.hint();
    else return false;
    return true;
  }

  protected step(): void {
    // Events are read at every step, so that each lock is recorded before the next one happens.
    this.presenter.flush();
  }

  protected override abandon(): void {
    this.leave();
    this.storeReplay();
  }

  private leave(): void {
    const { state, setup } = this.restartPoint;
    this.onLeave({
      start: { ...state, setup: { ...setup, gravity: this.gravity.peek() } },
      steps: this.steps.list(this.currentPosition()).slice(-STORED_STEPS),
      fumen: this.fumen.state,
    });
  }

  private storeReplay(): void {
    if (this.run.log.length === 0) return;
    const replay = soloReplay(this.run);
    void storeGame(this.shell, recordOf(this.run.game, replay.date), replay);
  }

  private recordStep(): void {
    this.steps.record(this.currentPosition());
  }

  /** Ends the game in play, if there is one, and shows a step until Start is pressed. */
  private waitAt(step: PracticeStep): void {
    this.storeReplay();
    this.phase.value = 'lobby';
    this.showRun(step);
  }

  private startAt(step: PracticeStep): void {
    this.showRun(step);
    this.begin([this.run], 0);
  }

  private showRun(step: PracticeStep): void {
    this.run = new Run({ ...this.restartPoint.setup, position: step.position, gravity: this.gravity.peek() });
    this.presenter.showSolo(this.run);
    this.fault.value = null;
    this.arriveAt(step);
  }

  private load(step: PracticeStep): void {
    const { position } = step;
    // In play, a position with no room for its piece would be wiped at once.
    if (!this.started || blocksSpawn(position)) this.waitAt(step);
    else if (this.command({ type: 'load', position })) this.arriveAt(step);
    else this.startAt(step);
    this.moveRestartPoint();
  }

  /** False before the first piece, when there is no game to command yet. */
  private command(edit: Edit): boolean {
    if (!this.run.game.piece) return false;
    this.run.apply({ ...edit, at: this.run.game.time });
    this.presenter.flush();
    return true;
  }

  private moveRestartPoint(): void {
    if (!this.started) this.restartPoint.moveTo(this.steps.current.position);
  }

  private arriveAt(step: Omit<PracticeStep, 'position'>): void {
    this.held.value = this.run.game.hold;
    this.steps.current = { ...step, position: positionOf(this.run.game) };
    this.presenter.setHint(0, this.fumen.follow(this.steps.current.position.board));
  }

  private handleEvent(event: GameEvent): void {
    if (event.type === 'hold') this.held.value = event.held;
    if (event.type === 'lock') {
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
